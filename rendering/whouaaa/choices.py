"""A turn as three questions: what, where, which way. Picture and buttons both show these."""

from dataclasses import dataclass
from string import ascii_uppercase

from rules.whouaaa import roads, turn
from rules.whouaaa.box import Tile
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow
from rules.whouaaa.state import State

POOL_LETTERS = ascii_uppercase
WAYS = ("🔴", "🟦", "🔶", "💚")  # Four shapes, and not only four colours.


@dataclass(frozen=True)
class What:
    """🎲 draws, a letter takes that tile of the pool, ➕ takes the shortcut."""

    draw: bool
    pool: bool
    shortcut: bool


@dataclass(frozen=True)
class Where:
    """The cells carry markers 1, 2... in this order; 😋 swallows the tile."""

    tile: Tile | None  # None is the shortcut.
    cells: tuple[int, ...]
    swallow: bool = False
    costly: tuple[int, ...] = ()  # Cells where the shortcut would cover a settler.
    place: int | None = None  # In the pool, if the tile comes from there.


@dataclass(frozen=True)
class WhichWay:
    """Each set of exits is previewed under the mark at the same place in WAYS."""

    tile: Tile
    cell: int
    exits: tuple[int, ...]


Question = What | Where | WhichWay


def first_question(state: State) -> Question | None:
    """None once the game is over."""
    if state.over:
        return None
    if state.drawn:
        return where(state, state.drawn)
    kinds = {type(move) for move in turn.legal_moves(state)}
    return What(draw=Draw in kinds, pool=bool(kinds & {Lay, Swallow}), shortcut=Shortcut in kinds)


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
    return Where(tile, cells, swallow=turn.can_swallow(state, tile), place=place)


def where_shortcut(state: State) -> Where:
    cells = roads.shortcut_targets(state.cells, turn.reach(state))
    costly = [cell for cell in cells if (path := state.cells[cell]) and path.colour is not None]
    return Where(None, tuple(cells), costly=tuple(costly))


def which_way(state: State, tile: Tile, cell: int) -> WhichWay:
    spots = roads.placements(state.cells, turn.reach(state), tile)
    return WhichWay(tile, cell, tuple(exits for spot, exits in spots if spot == cell))
