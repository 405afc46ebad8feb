"""The steady player: try every move once, and keep the one that promises the most houses."""

from collections import Counter
from math import fsum
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from rules.bags import minus
from rules.whouaaa import turn
from rules.whouaaa.box import BLUE, YELLOW, Tile
from rules.whouaaa.computer.bitboard import Bitboard
from rules.whouaaa.computer.prospects import Stock, prospects
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State

DRAW_WORTH = 0.25  # What an unknown tile adds to the position. Trying each is 3 times slower.


class Rated(NamedTuple):
    move: WhouaaaMove
    worth: float  # Houses that it builds, and that should follow.


def rank(state: State) -> list[Rated]:
    """Sorts the legal moves, best first. The order of the pile plays no part."""
    board, stock = Bitboard.of(state), _stock(state)
    rated = [Rated(move, _worth(state, board, stock, move)) for move in turn.legal_moves(state)]
    return sorted(rated, key=attrgetter("worth"), reverse=True)


def _stock(state: State) -> Stock:
    tiles = (*state.pile, *state.pool, *([state.drawn] if state.drawn else []))
    colours = [tile.colour for tile in tiles]
    return Stock(
        houses=[ship.houses for ship in state.ships],
        settlers=[colours.count(YELLOW), colours.count(BLUE)],
        shortcuts=[ship.shortcut for ship in state.ships],
        appetites=sum(ship.hungry for ship in state.ships),
        tiles=len(tiles),
        spare=sum(tile.colour is None for tile in state.pool),
    )


def _worth(state: State, board: Bitboard, stock: Stock, move: WhouaaaMove) -> float:
    if isinstance(move, Draw) and board.open_cells(move.seat).bit_count() == 1:
        return _worth_of_drawing(state)  # Worth the time here: an obstacle could end the game.
    seat = move.seat
    board = board.copy()
    houses, settlers, shortcuts, appetites, tiles, spare = stock
    if isinstance(move, Shortcut):
        board.lay_crossroads(1 << move.cell)
        shortcuts = _subtract(shortcuts, seat, 1)
        return prospects(board, stock._replace(shortcuts=shortcuts), 1 - seat)

    if isinstance(move, Lay):
        board.lay(1 << move.cell, move.exits, move.tile.colour)
        board.link()
    elif isinstance(move, Swallow):
        appetites -= 1
    if not isinstance(move, Draw):
        tiles -= 1
        if move.tile.colour is not None:
            settlers = _subtract(settlers, move.tile.colour, 1)
        elif not state.drawn:
            spare -= 1
    if isinstance(move, Lay) and move.tile.kind != "path":
        spare += _spare_spotted(state.pile)
    if built := board.build(seat, houses[seat]):
        houses = _subtract(houses, seat, built)
    after = Stock(houses, settlers, shortcuts, appetites, tiles, spare)
    worth = built + prospects(board, after, 1 - seat)
    return worth + DRAW_WORTH if isinstance(move, Draw) else worth


def _worth_of_drawing(state: State) -> float:
    """Averages the best move's worth over the tiles that may be drawn."""
    worths = []
    for tile, count in Counter(state.pile).items():
        best = rank(replace(state, drawn=tile, pile=minus(state.pile, [tile])))[0]
        worths.append(count * best.worth)
    return fsum(worths) / len(state.pile)


def _spare_spotted(pile: tuple[Tile, ...]) -> float:
    """Estimates the chance that an obstacle turns up a tile without a settler."""
    if not pile:
        return 0
    return 1 - (sum(tile.colour is not None for tile in pile) / len(pile)) ** turn.TILES_SPOTTED


def _subtract(counts: list[int], seat: int, amount: int) -> list[int]:
    counts = counts[:]
    counts[seat] -= amount
    return counts
