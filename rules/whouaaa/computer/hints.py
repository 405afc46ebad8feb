"""Why a move is good: the most telling claim about it, and about the next best."""

from rules.claims import Claim
from rules.computer import Advice
from rules.whouaaa import claims, turn
from rules.whouaaa.computer.bitboard import Bitboard
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State

AMPLE_ROOM = 5  # With so many open cells, one more is no reason to prefer a move.


def explain(
    state: State, move: WhouaaaMove, other: WhouaaaMove | None = None
) -> Advice[WhouaaaMove]:
    why = _why_draw(state) if isinstance(move, Draw) else _why_play(state, move)
    next_best = None
    if other and (why_not := _why_not(state, move, other)):
        next_best = Advice([other], claims=[why_not])
    return Advice([move], claims=[why] if why else [], next_best=next_best)


def _why_draw(state: State) -> Claim:
    settlers = sum(tile.colour == state.seat for tile in state.pile)
    if settlers and state.ships[state.seat].houses:
        return claims.MayFindSettler(settlers, len(state.pile))
    return claims.KeepsPool(len(state.pool))


def _why_play(state: State, move: WhouaaaMove) -> Claim | None:
    seat, partner = move.seat, 1 - move.seat
    after, _ = turn.apply(state, move)
    if houses := after.score - state.score:
        return claims.Builds(houses)
    if after.over:
        return claims.EndsGame(after.score)

    old, new = Bitboard.of(state), Bitboard.of(after)
    old_gap, gap = old.gap_between_ships(), new.gap_between_ships()
    if gap == 0 and old_gap != 0:
        return claims.Approaches(0)
    for owner in seat, partner:
        linked = (new.settlers[owner] & new.networks[owner] & ~old.networks[owner]).bit_count()
        if 0 < linked <= after.ships[owner].houses:
            return claims.LinksSettlers(owner, linked)
    if isinstance(move, Swallow):
        return claims.Swallows(state.box.appetites[seat])
    for owner in seat, partner:
        if new.open_cells(owner) and not old.open_cells(owner):
            return claims.Unblocks(owner)
    if gap and (old_gap is None or gap < old_gap):
        return claims.Approaches(gap)
    room = new.open_cells(seat).bit_count()
    if isinstance(move, Shortcut) and room <= old.open_cells(seat).bit_count():
        return claims.PassesNextTile() if new.open_cells(partner) else None
    if not room:
        return None
    most = claims.LeavesMostRoom(room)
    return most if most.holds(state, [move]) else claims.LeavesRoom(room)


def _why_not(state: State, move: WhouaaaMove, other: WhouaaaMove) -> Claim | None:
    """Finds the most telling way in which the other move does worse."""
    if isinstance(other, Draw):
        obstacles = sum(tile.kind != "path" for tile in state.pile)
        return claims.MayFindObstacle(obstacles, len(state.pile)) if obstacles else None
    if not isinstance(move, Draw) and (claim := _falls_short(state, move, other)):
        return claim
    if isinstance(other, Shortcut | Swallow) and type(other) is not type(move):
        return claims.SpendsPower()
    is_seeking = isinstance(move, Draw) and isinstance(_why_draw(state), claims.MayFindSettler)
    return claims.TileCanWait() if is_seeking and isinstance(other, Lay) else None


def _falls_short(state: State, move: WhouaaaMove, other: WhouaaaMove) -> Claim | None:
    (good, _), (worse, _) = turn.apply(state, move), turn.apply(state, other)
    if worse.score < good.score:
        return claims.Builds(worse.score - state.score)
    if good.over:
        return None
    if worse.over:
        return claims.EndsGame(worse.score)
    ahead, behind = Bitboard.of(good), Bitboard.of(worse)
    if _stranded(behind) > _stranded(ahead):
        return claims.Strands(_stranded(behind))
    gap, other_gap = ahead.gap_between_ships(), behind.gap_between_ships()
    if gap is not None and (other_gap is None or other_gap > gap):
        return claims.StaysApart(than=move)
    for owner in move.seat, 1 - move.seat:
        room, rather = (board.open_cells(owner).bit_count() for board in (behind, ahead))
        if room < min(rather, AMPLE_ROOM):
            return claims.Cramps(owner, room, rather, than=move)
    return None


def _stranded(board: Bitboard) -> int:
    """Counts the settlers that no road links to their ship."""
    pairs = zip(board.settlers, board.networks, strict=True)
    return sum((settlers & ~network).bit_count() for settlers, network in pairs)
