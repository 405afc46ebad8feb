"""What a hint can say of a move. No claim depends on the order of the pile."""

from collections.abc import Sequence
from math import inf

from rules.claims import Claim
from rules.whouaaa import roads, turn
from rules.whouaaa.box import BLUE, YELLOW, Obstacle
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State


class MoveClaim(Claim, frozen=True):
    def holds(self, state: State, moves: Sequence[WhouaaaMove]) -> bool:
        (move,) = moves
        return self.is_true(state, move, turn.apply(state, move)[0])

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        raise NotImplementedError


# Drawing


class MayFindSettler(MoveClaim, frozen=True):
    settlers: int  # These are of the player's own colour.
    tiles: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        counted = sum(tile.colour == move.seat for tile in state.pile), len(state.pile)
        return isinstance(move, Draw) and counted == (self.settlers, self.tiles)


class MayFindObstacle(MoveClaim, frozen=True):
    obstacles: int
    tiles: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        counted = sum(tile.kind != "path" for tile in state.pile), len(state.pile)
        return isinstance(move, Draw) and counted == (self.obstacles, self.tiles)


class KeepsPool(MoveClaim, frozen=True):
    tiles: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        return isinstance(move, Draw) and len(after.pool) == self.tiles


class TileCanWait(MoveClaim, frozen=True):
    """The move takes a tile that a draw would leave in the pool."""

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        return isinstance(move, Lay) and move.tile in state.pool and not state.drawn


# Houses


class Builds(MoveClaim, frozen=True):
    houses: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        return not isinstance(move, Draw) and after.score - state.score == self.houses


class EndsGame(MoveClaim, frozen=True):
    houses: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        return after.over and after.score == self.houses


class LinksSettlers(MoveClaim, frozen=True):
    seat: int
    settlers: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        linked = set(roads.settlers(after.cells, _reach(after, self.seat), self.seat))
        new = linked.difference(_reach(state, self.seat).network)
        return len(new) == self.settlers <= after.ships[self.seat].houses and not after.over


class Strands(MoveClaim, frozen=True):
    """So many settlers then have no road to their ship."""

    settlers: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        stranded = [
            cell
            for cell, tile in enumerate(after.cells)
            if tile and tile.kind == "path" and tile.colour is not None
            if cell not in _reach(after, tile.colour).network
        ]
        return len(stranded) == self.settlers


# Roads


class Approaches(MoveClaim, frozen=True):
    """The two ships' roads come closer, and so many tiles could join them. With 0, they meet."""

    tiles: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        return _tiles_apart(state) > _tiles_apart(after) == self.tiles


class StaysApart(MoveClaim, frozen=True):
    than: WhouaaaMove

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        return _tiles_apart(after) > _tiles_apart(turn.apply(state, self.than)[0])


class Unblocks(MoveClaim, frozen=True):
    seat: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        return bool(turn.open_cells(after, self.seat)) and not turn.open_cells(state, self.seat)


class LeavesRoom(MoveClaim, frozen=True):
    cells: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        return len(turn.open_cells(after, move.seat)) == self.cells and not after.over


class LeavesMostRoom(MoveClaim, frozen=True):
    """No other way to lay this tile leaves more open cells."""

    cells: int

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        if not (isinstance(move, Lay) and LeavesRoom(self.cells).is_true(state, move, after)):
            return False
        lays = [each for each in turn.legal_moves(state) if isinstance(each, Lay)]
        ends = [turn.apply(state, lay)[0] for lay in lays if lay.tile == move.tile]
        return len(ends) > 1 and all(len(turn.open_cells(e, move.seat)) <= self.cells for e in ends)


class Cramps(MoveClaim, frozen=True):
    seat: int
    cells: int
    rather: int  # The other move leaves so many.
    than: WhouaaaMove

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        otherwise, _ = turn.apply(state, self.than)
        left, rather = (len(turn.open_cells(each, self.seat)) for each in (after, otherwise))
        return self.cells == left < rather == self.rather


# Powers


class Swallows(MoveClaim, frozen=True):
    obstacle: Obstacle

    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        is_swallowed = isinstance(move, Swallow) and move.tile.kind == self.obstacle
        return is_swallowed and after.cells.count(None) == state.cells.count(None)


class PassesNextTile(MoveClaim, frozen=True):
    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        partner_can_take = turn.open_cells(after, 1 - move.seat) and not after.over
        return isinstance(move, Shortcut) and bool(partner_can_take)


class SpendsPower(MoveClaim, frozen=True):
    def is_true(self, state: State, move: WhouaaaMove, after: State) -> bool:
        had, has = state.ships[move.seat], after.ships[move.seat]
        return (had.shortcut, had.hungry) != (has.shortcut, has.hungry)


def _reach(state: State, seat: int) -> roads.Reach:
    return roads.explore(state.planet, state.cells, seat)


def _tiles_apart(state: State) -> float:
    """Counts the empty cells on the shortest way between the two ships' roads."""
    yellow, blue = _reach(state, YELLOW), _reach(state, BLUE)
    if set(yellow.network) & set(blue.network):
        return 0
    beside = roads.neighbours(state.planet.columns, state.planet.rows)
    reached, goal = set(yellow.open_cells(state.cells)), blue.open_cells(state.cells)
    for tiles in range(1, len(state.cells)):
        if reached.intersection(goal):
            return tiles
        reached |= {
            cell for here in reached for _, cell, _ in beside[here] if not state.cells[cell]
        }
    return inf
