"""The expert: play steady's few best moves to the end, each on the same guessed piles."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from rules import chance
from rules.search import future_seed, race
from rules.whouaaa import turn
from rules.whouaaa.box import ALL_HOUSES, Tile
from rules.whouaaa.computer import steady
from rules.whouaaa.computer.steady import Rated
from rules.whouaaa.moves import WhouaaaMove
from rules.whouaaa.state import State

CANDIDATES = 4
MOST_HOUSES_BEHIND = 0.6  # A move that steady rates further below its favourite is not tried.
BUDGET = 64  # Playouts.
TRUST = 6  # Playouts that steady's rating is as good as.
NEGLIGIBLE = 0.1  # Houses.
PROOF = 8  # A favourite that builds every house on this many piles needs no race.


def rank(view: State, ranking: Sequence[Rated], seed: int) -> list[WhouaaaMove]:
    """Steady's few best moves, in the order that playouts put them."""

    @cache  # Late in a game, many guesses are the same pile.
    def houses(move: WhouaaaMove, pile: tuple[Tile, ...]) -> int:
        return play_out(replace(view, pile=pile), [move])

    def playout(move: WhouaaaMove, number: int) -> int:
        return houses(move, chance.shuffled(view.pile, future_seed(seed, number), "pile"))

    opinions = candidates(ranking)
    favourite = ranking[0].move
    if len(opinions) == 1 or all(playout(favourite, n) == ALL_HOUSES for n in range(PROOF)):
        return list(opinions)
    return [move for move, _ in race(opinions, playout, BUDGET, trust=TRUST, negligible=NEGLIGIBLE)]


def candidates(ranking: Sequence[Rated]) -> dict[WhouaaaMove, float]:
    """Moves of exactly equal worth are mostly mirror images: one stands for all."""
    distinct: dict[float, WhouaaaMove] = {}
    for move, worth in ranking:
        if worth >= ranking[0].worth - MOST_HOUSES_BEHIND and len(distinct) < CANDIDATES:
            distinct.setdefault(worth, move)
    return {move: worth for worth, move in distinct.items()}


def play_out(state: State, moves: Sequence[WhouaaaMove]) -> int:
    for move in moves:
        state, _ = turn.apply(state, move)
    while not state.over:
        state, _ = turn.apply(state, steady.rank(state)[0].move)
    return state.score
