"""The moves that a computer avoids when its partner is a person."""

from rules.whouaaa import turn
from rules.whouaaa.box import ALL_HOUSES
from rules.whouaaa.computer.steady import Rated
from rules.whouaaa.moves import Draw, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State

LEAST_GAIN = 0.15  # Houses that the shortcut or the appetite must gain over every other move.


def acceptable_moves(state: State, ranking: list[Rated]) -> list[Rated]:
    """Leave out moves that hurt the partner, or spend the shortcut or appetite for little.

    At least one move remains, and the order is kept.
    """
    harmless = [rated for rated in ranking if not _hurts_partner(state, rated.move)] or ranking
    ordinary = [rated for rated in harmless if not isinstance(rated.move, Shortcut | Swallow)]
    if not ordinary:
        return harmless
    needed = ordinary[0].worth + LEAST_GAIN
    return [rated for rated in harmless if rated in ordinary or rated.worth >= needed]


def _hurts_partner(state: State, move: WhouaaaMove) -> bool:
    partner = 1 - move.seat
    if isinstance(move, Shortcut):
        covered = state.cells[move.cell]
        return covered is not None and covered.colour == partner
    if isinstance(move, Draw):
        return False
    after, _ = turn.apply(state, move)
    return (
        after.score < ALL_HOUSES
        and bool(turn.open_cells(state, partner))
        and not turn.open_cells(after, partner)
    )
