"""The expert: play steady's few best moves to the end, each on the same guessed piles."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules import chance
from rules.whouaaa import turn
from rules.whouaaa.box import ALL_HOUSES
from rules.whouaaa.computer import steady
from rules.whouaaa.computer.steady import Rated
from rules.whouaaa.moves import WhouaaaMove
from rules.whouaaa.state import State

CANDIDATES = 4
MOST_HOUSES_BEHIND = 0.6  # A move that steady rates further below its favourite is not tried.
PILES_PER_ROUND = (8, 8, 8)  # After each round, the better half of the rivals go on, if they lead.
LEAD_TO_BEAT = 1  # In houses over all piles. A rival's lead up to this is taken for noise.


def choose(view: State, ranking: Sequence[Rated], seed: int) -> WhouaaaMove:
    favourite, *rivals = _candidates(ranking)
    houses = dict.fromkeys([favourite, *rivals], 0)
    for number, piles in enumerate(PILES_PER_ROUND):
        if not rivals:
            break
        futures = [_guess_pile(view, seed, f"future-{number}-{n}") for n in range(piles)]
        houses[favourite] += _total_houses(futures, favourite)
        if houses[favourite] == ALL_HOUSES * sum(PILES_PER_ROUND[: number + 1]):
            break  # Nothing can do better.
        for rival in rivals:
            houses[rival] += _total_houses(futures, rival)
        rivals = sorted(rivals, key=houses.__getitem__, reverse=True)[: (len(rivals) + 1) // 2]
        rivals = [rival for rival in rivals if houses[rival] > houses[favourite]]
    if rivals and houses[rivals[0]] > houses[favourite] + LEAD_TO_BEAT:
        return rivals[0]
    return favourite


def _candidates(ranking: Sequence[Rated]) -> list[WhouaaaMove]:
    """Moves of exactly equal worth are mostly mirror images: one stands for all."""
    distinct: dict[float, WhouaaaMove] = {}
    for move, worth in ranking:
        if worth >= ranking[0].worth - MOST_HOUSES_BEHIND:
            distinct.setdefault(worth, move)
    return list(distinct.values())[:CANDIDATES]


def _guess_pile(view: State, seed: int, stream: str) -> State:
    return replace(view, pile=chance.shuffled(view.pile, seed, stream))


def _total_houses(futures: Sequence[State], move: WhouaaaMove) -> int:
    # Late in a game, many guesses are the same pile.
    distinct = {future.pile: future for future in futures}
    scores = {pile: _play_out(future, move) for pile, future in distinct.items()}
    return sum(scores[future.pile] for future in futures)


def _play_out(state: State, move: WhouaaaMove) -> int:
    state, _ = turn.apply(state, move)
    while not state.over:
        state, _ = turn.apply(state, steady.rank(state)[0].move)
    return state.score
