"""A turn as three questions: what, where, which way. Picture and buttons both show these."""

from dataclasses import dataclass
from string import ascii_uppercase

from rules.whouaaa import dead_ends, roads, turn
from rules.whouaaa.box import Tile
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow
from rules.whouaaa.state import State

POOL_LETTERS = ascii_uppercase
WAYS = ("🐸", "🐷", "🦊", "🐼")  # A small child can name them, and they show on any button.
SHORTCUT = "🌈"
DEAD_END = "🚧"
HOUSE = "🏠"


@dataclass(frozen=True)
class What:
    """🎲 draws, a letter takes that tile of the pool, 🌈 takes the shortcut."""

    draw: bool
    pool: bool
    shortcut: bool
    building: tuple[int, ...] = ()  # The places of the pool's tiles that can build a house.

    @property
    def blocked(self) -> bool:
        return self.shortcut and not (self.draw or self.pool)


@dataclass(frozen=True)
class Where:
    """The cells carry markers 1, 2... in this order; 😋 swallows the tile."""

    tile: Tile | None  # None is the shortcut.
    cells: tuple[int, ...]
    swallow: bool = False
    costly: tuple[int, ...] = ()  # Cells where the shortcut would cover a settler.
    place: int | None = None  # In the pool, if the tile comes from there.
    dead_ends: tuple[int, ...] = ()  # Cells that block a last road, however the tile is turned.
    building: tuple[int, ...] = ()  # Cells where some way of turning the tile builds a house.
    swallow_builds: bool = False


@dataclass(frozen=True)
class WhichWay:
    """Each set of exits is previewed under the mark at the same place in WAYS."""

    tile: Tile
    cell: int
    exits: tuple[int, ...]
    dead_ends: tuple[int, ...] = ()  # Those of the exits that block a last road.
    building: tuple[int, ...] = ()  # Those that build a house.


Question = What | Where | WhichWay


def first_question(state: State) -> Question | None:
    """A finished game has no question."""
    if state.over:
        return None
    if state.drawn:
        return where(state, state.drawn)
    moves = turn.legal_moves(state)
    kinds = {type(move) for move in moves}
    building = [
        place
        for place, tile in enumerate(state.pool)
        if any(_builds(state, m) for m in moves if isinstance(m, Lay | Swallow) and m.tile == tile)
    ]
    return What(Draw in kinds, bool(kinds & {Lay, Swallow}), Shortcut in kinds, tuple(building))


def _builds(state: State, move: Lay | Swallow) -> bool:
    """Only a seat with a settler in hand or on the planet can build, which spares most tries."""
    if not state.ships[move.seat].houses:
        return False
    if move.tile.colour == move.seat:
        return True
    if not any(tile and tile.kind == "path" and tile.colour == move.seat for tile in state.cells):
        return False
    return turn.apply(state, move)[0].score > state.score


def can_go_back(state: State, question: Question) -> bool:
    """A draw is final."""
    return isinstance(question, WhichWay) or (isinstance(question, Where) and not state.drawn)


def where(state: State, tile: Tile, letter: str = "") -> Where:
    """`letter` tells identical tiles of the pool apart; without it, the first is taken."""
    spots = roads.placements(state.cells, turn.reach(state), tile)
    cells = tuple(dict.fromkeys(cell for cell, _ in spots))
    pool = () if state.drawn else state.pool
    places = {POOL_LETTERS[place]: place for place, held in enumerate(pool) if held == tile}
    place = places.get(letter, min(places.values(), default=None))
    blocking = dead_ends.avoidable(state)
    safe = {cell for cell, exits in spots if Lay(state.seat, tile, cell, exits) not in blocking}
    swallow = turn.can_swallow(state, tile)
    building = {cell for cell, exits in spots if _builds(state, Lay(state.seat, tile, cell, exits))}
    return Where(
        tile,
        cells,
        swallow=swallow,
        place=place,
        dead_ends=tuple(cell for cell in cells if cell not in safe),
        building=tuple(cell for cell in cells if cell in building),
        swallow_builds=swallow and bool(cells) and _builds(state, Swallow(state.seat, tile)),
    )


def where_shortcut(state: State) -> Where:
    cells = roads.shortcut_targets(state.cells, turn.reach(state))
    costly = [cell for cell in cells if (path := state.cells[cell]) and path.colour is not None]
    blocking = dead_ends.avoidable(state)
    useless = [cell for cell in cells if Shortcut(state.seat, cell) in blocking]
    return Where(None, tuple(cells), costly=tuple(costly), dead_ends=tuple(useless))


def which_way(state: State, tile: Tile, cell: int) -> WhichWay:
    spots = roads.placements(state.cells, turn.reach(state), tile)
    moves = [Lay(state.seat, tile, cell, exits) for spot, exits in spots if spot == cell]
    if tile.colour == state.seat and len({turn.apply(state, move)[0].cells for move in moves}) == 1:
        moves = moves[:1]  # A house covers the tile at once, so its way makes no difference.
    blocking = dead_ends.avoidable(state)
    return WhichWay(
        tile,
        cell,
        exits=tuple(move.exits for move in moves),
        dead_ends=tuple(move.exits for move in moves if move in blocking),
        building=tuple(move.exits for move in moves if _builds(state, move)),
    )
