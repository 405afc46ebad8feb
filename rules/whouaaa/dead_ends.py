"""The moves that leave a ship with no road to carry on, which often ends the game."""

from rules.whouaaa import turn
from rules.whouaaa.events import Stuck
from rules.whouaaa.moves import WhouaaaMove
from rules.whouaaa.state import State


def avoidable(state: State) -> set[WhouaaaMove]:
    """Finds the moves that leave a ship blocked, when another legal move would not."""
    seat, partner = state.seat, 1 - state.seat
    # A move fills one cell at most, so a ship with two open cells is safe.
    at_risk = [seat] if len(turn.open_cells(state, seat)) <= 1 else []
    if len(turn.open_cells(state, partner)) == 1:
        at_risk.append(partner)
    found: set[WhouaaaMove] = set()
    for ship in at_risk:
        moves = turn.legal_moves(state)
        blocking = [move for move in moves if _blocks(state, move, ship)]
        if len(blocking) < len(moves):
            found.update(blocking)
    return found


def _blocks(state: State, move: WhouaaaMove, ship: int) -> bool:
    after, events = turn.apply(state, move)
    if after.over and not isinstance(events[-1], Stuck):
        return False  # After the last house or the last tile, no road is needed.
    return not turn.open_cells(after, ship)
