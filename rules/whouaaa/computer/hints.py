"""Why a move is good: the most telling thing that is true of it, and of the next best."""

from rules.computer import Advice, Reason
from rules.whouaaa import turn
from rules.whouaaa.computer.bitboard import Bitboard
from rules.whouaaa.moves import Draw, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State


def explain(
    state: State, move: WhouaaaMove, other: WhouaaaMove | None = None
) -> Advice[WhouaaaMove]:
    reason, facts = _why_draw(state) if isinstance(move, Draw) else _why_play(state, move)
    next_best = Advice([other], *_why_not(state, move, other)) if other else None
    return Advice([move], reason, facts, next_best=next_best)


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


def _why_not(state: State, move: WhouaaaMove, other: WhouaaaMove) -> Reason:
    """Finds the most telling way in which the other move does worse."""
    if isinstance(other, Draw):
        obstacles = sum(tile.kind != "path" for tile in state.pile)
        return ("risky", {"obstacles": obstacles}) if obstacles else ("unknown", {})
    if not isinstance(move, Draw) and (reason := _falls_short(state, move, other)):
        return reason
    if isinstance(other, Shortcut | Swallow) and type(other) is not type(move):
        return "once", {}
    if isinstance(move, Draw):
        return "can-wait", {}
    return "close", {}


def _falls_short(state: State, move: WhouaaaMove, other: WhouaaaMove) -> Reason | None:
    seat, partner = move.seat, 1 - move.seat
    (good, _), (worse, _) = turn.apply(state, move), turn.apply(state, other)
    if worse.score < good.score:
        return "fewer-houses", {"houses": worse.score - state.score}
    if good.over:
        return None
    if worse.over:
        return "ends", {}
    ahead, behind = Bitboard.of(good), Bitboard.of(worse)
    if _stranded(behind) > _stranded(ahead):
        return "strands", {"settlers": _stranded(behind)}
    gap, other_gap = ahead.gap_between_ships(), behind.gap_between_ships()
    if gap is not None and (other_gap is None or other_gap > gap):
        return "apart", {}
    for reason, owner in (("cramps", seat), ("cramps-partner", partner)):
        places = behind.open_cells(owner).bit_count()
        if places < ahead.open_cells(owner).bit_count():
            return reason, {"places": places}
    return None


def _stranded(board: Bitboard) -> int:
    """Counts the settlers that no road links to their ship."""
    pairs = zip(board.settlers, board.networks, strict=True)
    return sum((settlers & ~network).bit_count() for settlers, network in pairs)
