"""The expert: play steady's few best moves to the end, each on the same guessed piles."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules import chance
from rules.whouaaa import turn
from rules.whouaaa.box import HOUSES
from rules.whouaaa.computer import steady
from rules.whouaaa.computer.steady import Rated
from rules.whouaaa.moves import WhouaaaMove
from rules.whouaaa.state import State

CANDIDATES = 4
WINDOW = 0.6  # Moves that steady rates this many houses below its favourite are not tried.
ROUNDS = (8, 8, 8)  # Guessed piles in each. The better half of the rivals go on, if they lead.
DOUBT = 1  # Houses, over all piles, by which a rival must beat the favourite: less is noise.


def choose(view: State, ranking: Sequence[Rated], seed: int) -> WhouaaaMove:
    favourite, *rivals = _candidates(ranking)
    houses = dict.fromkeys([favourite, *rivals], 0)
    for number, piles in enumerate(ROUNDS):
        if not rivals:
            break
        futures = [_guess(view, seed, f"future-{number}-{n}") for n in range(piles)]
        houses[favourite] += _total(futures, favourite)
        if houses[favourite] == 2 * HOUSES * sum(ROUNDS[: number + 1]):
            break  # Nothing can do better.
        for rival in rivals:
            houses[rival] += _total(futures, rival)
        rivals = sorted(rivals, key=houses.__getitem__, reverse=True)[: (len(rivals) + 1) // 2]
        rivals = [rival for rival in rivals if houses[rival] > houses[favourite]]
    return rivals[0] if rivals and houses[rivals[0]] > houses[favourite] + DOUBT else favourite


def _candidates(ranking: Sequence[Rated]) -> list[WhouaaaMove]:
    """Moves of exactly equal worth are mostly mirror images: one stands for all."""
    distinct: dict[float, WhouaaaMove] = {}
    for move, worth in ranking:
        if worth >= ranking[0].worth - WINDOW:
            distinct.setdefault(worth, move)
    return list(distinct.values())[:CANDIDATES]


def _guess(view: State, seed: int, stream: str) -> State:
    return replace(view, pile=chance.shuffled(view.pile, seed, stream))


def _total(futures: Sequence[State], move: WhouaaaMove) -> int:
    # Late in a game, many guesses are the same pile.
    scores = {
        pile: _play_out(future, move) for pile, future in {f.pile: f for f in futures}.items()
    }
    return sum(scores[future.pile] for future in futures)


def _play_out(state: State, move: WhouaaaMove) -> int:
    state, _ = turn.apply(state, move)
    while not state.over:
        state, _ = turn.apply(state, steady.rank(state)[0].move)
    return state.score
