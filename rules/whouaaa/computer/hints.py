"""Why a move is good: the most telling thing that is true of it."""

from rules.computer import Advice
from rules.whouaaa import turn
from rules.whouaaa.computer.bitboard import Bitboard
from rules.whouaaa.moves import Draw, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State

Reason = tuple[str, dict[str, int | str]]


def explain(state: State, move: WhouaaaMove) -> Advice[WhouaaaMove]:
    reason, facts = _why_draw(state) if isinstance(move, Draw) else _why_play(state, move)
    return Advice([move], reason, facts)


def _why_draw(state: State) -> Reason:
    if settlers := sum(tile.colour == state.seat for tile in state.pile):
        return "seek", {"settlers": settlers}
    return "draw", {"tiles": len(state.pile)}


def _why_play(state: State, move: WhouaaaMove) -> Reason:
    seat, partner = move.seat, 1 - move.seat
    after, _ = turn.apply(state, move)
    if houses := after.score - state.score:
        return "build", {"houses": houses}
    if after.over:
        return "finish", {}

    old, new = Bitboard.of(state), Bitboard.of(after)
    old_gap, gap = old.gap_between_ships(), new.gap_between_ships()
    if gap == 0 and old_gap != 0:
        return "join", {}
    for reason, owner in (("reach", seat), ("help", partner)):
        linked = new.settlers[owner] & new.networks[owner] & ~old.networks[owner]
        if linked and after.ships[owner].houses:
            return reason, {"settlers": linked.bit_count()}
    if isinstance(move, Swallow):
        return "swallow", {"obstacle": move.tile.kind}
    places = new.open_cells(seat).bit_count()
    if places and not old.open_cells(seat):
        return "unblock", {}
    if gap and (old_gap is None or gap < old_gap):
        return "approach", {"tiles": gap}
    if isinstance(move, Shortcut) and places <= old.open_cells(seat).bit_count():
        return "wait", {}
    return ("room", {"places": places}) if places else ("continue", {})
