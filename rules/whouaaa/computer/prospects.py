"""How many houses a position promises. The weights were tuned on seeds from 1000 up."""

from typing import NamedTuple

from rules.whouaaa.box import BLUE, YELLOW
from rules.whouaaa.computer.bitboard import Bitboard

# What a settler is worth, a house being 1.
WAITING = 0.97  # Linked to its ship.
STRANDED = 0.7  # Laid out of its ship's reach, times the chance of a link.
UNLAID = 0.6  # Still in the pile or the pool...
UNLAID_LINKED = 0.3  # ...and this much more, times the chance that the two networks meet.

# The chance of linking two roads.
LINK = 0.85  # One tile apart.
LINK_DECAY = 0.85  # For each further tile.
LINK_WALLED = 0.2  # With no way between them but a shortcut.

CRAMPED = 0.35  # The share of the houses to come that a ship with no open cell puts at risk.
TRAPPED = 0.7  # The same, with no shortcut to get out.
CRAMPED_DECAY = 0.45  # For each open cell.

# The game ends on the last tile, so a settler on it is housed only if its own colour lays it.
LAST_TILE = 0.5  # Houses lost if it shows a settler.
LAST_TILE_DELAYED = 0.25  # The same, with a shortcut left to swap the turns.

# What it is worth to keep things for later.
SHORTCUT = 0.25
APPETITE = 0.03


class Stock(NamedTuple):
    """The stock is all that is not on the planet. Its lists go by seat."""

    houses: list[int]  # Still to build.
    settlers: list[int]  # Still to lay.
    shortcuts: list[int]
    appetites: int
    tiles: int  # In the pile and the pool.
    spare: float  # The pool's tiles without a settler.


def prospects(board: Bitboard, stock: Stock, to_play: int) -> float:
    """Estimates the houses still to come, and adds a little for the unspent powers."""
    reserves = SHORTCUT * sum(stock.shortcuts) + APPETITE * stock.appetites
    return reserves + _houses(board, stock, to_play)


def _houses(board: Bitboard, stock: Stock, to_play: int) -> float:
    opens = board.open_cells(YELLOW), board.open_cells(BLUE)
    # A shortcut gets a blocked ship going again, if there is a road to put it on.
    rescues = [stock.shortcuts[seat] and board.networks[seat] for seat in (YELLOW, BLUE)]
    if not stock.tiles or not (opens[to_play] or rescues[to_play]):
        return 0
    met = board.networks[YELLOW] & board.networks[BLUE]
    meeting = 1 if met else _link_chance(board.gap(*opens))
    fitting = min(1, board.room(opens[YELLOW] | opens[BLUE]) / stock.tiles)
    unlaid = (UNLAID + UNLAID_LINKED * meeting) * fitting

    houses, safety = 0.0, 1.0
    for seat in (YELLOW, BLUE):
        laid, wanted = board.settlers[seat], stock.houses[seat]
        hoped = unlaid * stock.settlers[seat]
        if laid:
            hoped += WAITING * (laid & board.networks[seat]).bit_count()
            if stranded := laid & ~board.networks[seat]:
                gap = board.gap(opens[seat], board.ends(board.along_roads(stranded)))
                hoped += STRANDED * _link_chance(gap) * stranded.bit_count()
        if stock.tiles == 1 and seat != to_play and not stock.shortcuts[to_play]:
            hoped = 0  # This seat has had its last turn.
        # A box may hold more settlers than there are houses.
        settlers = stock.settlers[seat] + laid.bit_count()
        houses += hoped * wanted / settlers if settlers > wanted else hoped
        cramped = CRAMPED if rescues[seat] else TRAPPED
        safety *= 1 - cramped * CRAMPED_DECAY ** opens[seat].bit_count()

    return houses * safety - _last_tile_risk(stock)


def _last_tile_risk(stock: Stock) -> float:
    """There is no risk while the pool holds a tile without a settler, to keep for last."""
    if stock.spare >= 1 or stock.tiles == 1:
        return 0
    loss = LAST_TILE_DELAYED if any(stock.shortcuts) else LAST_TILE
    return loss * (1 - stock.spare) * sum(stock.settlers) / stock.tiles


def _link_chance(gap: int | None) -> float:
    return LINK_WALLED if gap is None else LINK * LINK_DECAY ** (gap - 1)
