"""With a person as partner, some good moves are no fun to sit across from."""

from rules.whouaaa import roads, turn
from rules.whouaaa.box import HOUSES
from rules.whouaaa.computer.steady import Rated
from rules.whouaaa.moves import Draw, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State

MATTERS = 0.15  # Houses that the shortcut or the appetite must gain over every other move.


def polite(state: State, ranking: list[Rated]) -> list[Rated]:
    """The moves that remain, in the same order: always at least one."""
    kind = [rated for rated in ranking if not _hurts_partner(state, rated.move)] or ranking
    plain = [rated for rated in kind if not isinstance(rated.move, Shortcut | Swallow)]
    if not plain:
        return kind
    return [rated for rated in kind if rated in plain or rated.worth >= plain[0].worth + MATTERS]


def _hurts_partner(state: State, move: WhouaaaMove) -> bool:
    partner = 1 - move.seat
    if isinstance(move, Shortcut):
        covered = state.cells[move.cell]
        return covered is not None and covered.colour == partner
    if isinstance(move, Draw):
        return False
    after, _ = turn.apply(state, move)
    return after.score < 2 * HOUSES and _has_way(state, partner) and not _has_way(after, partner)


def _has_way(state: State, seat: int) -> bool:
    return bool(roads.explore(state.planet, state.cells, seat).open_cells(state.cells))
