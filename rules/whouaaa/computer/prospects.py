"""How many houses a position promises. The weights were tuned on 5x5, on seeds from 1000 up."""

from typing import NamedTuple

from rules.whouaaa.box import BLUE, YELLOW
from rules.whouaaa.computer.sketch import Sketch

# What a settler is worth, a house being 1.
WAITING = 0.97  # Linked to its ship.
STRANDED = 0.9  # Laid out of its ship's reach, times the chance of a link.
UNLAID = 0.6  # Still in the pile or the pool...
UNLAID_LINKED = 0.3  # ...and this much more, times the chance that the two networks meet.

# The chance of linking two roads.
LINK = 0.85  # One tile apart.
LINK_DECAY = 0.85  # For each further tile.
LINK_WALLED = 0.2  # With no way between them but a shortcut.

CRAMPED = 0.35  # The share of the houses to come that a ship with no open cell puts at risk.
CRAMPED_DECAY = 0.45  # For each open cell.
ELBOW_ROOM = 2.0  # Empty cells that the roads will never reach, though they could.

SHORTCUT = 0.25
APPETITE = 0.03
# A tile left in the pool is one more turn at the end, to house a settler that the partner laid.
SPARE_TILE = 0.25
RESERVES_FADE = 2.0  # With fewer houses than this to come.


class Stock(NamedTuple):
    """All that is not on the planet. Lists go by seat."""

    houses: list[int]  # Still to build.
    settlers: list[int]  # Still to lay.
    shortcuts: list[int]
    appetites: int
    tiles: int  # In the pile and the pool.
    spare: float  # The pool's tiles without a settler.


def prospects(sketch: Sketch, stock: Stock, to_play: int) -> float:
    """The houses still to come, roughly."""
    opens = sketch.open_cells(YELLOW), sketch.open_cells(BLUE)
    if not stock.tiles or not (opens[to_play] or stock.shortcuts[to_play]):
        return 0
    shared = sketch.networks[YELLOW] & sketch.networks[BLUE]
    meeting = 1 if shared else _link_chance(sketch.gap(*opens))
    fitting = min(1, sketch.room(opens[YELLOW] | opens[BLUE]) / (stock.tiles + ELBOW_ROOM))
    unlaid = (UNLAID + UNLAID_LINKED * meeting) * fitting

    houses, safety = 0.0, 1.0
    for seat in (YELLOW, BLUE):
        laid, wanted = sketch.settlers[seat], stock.houses[seat]
        hoped = unlaid * stock.settlers[seat]
        if laid:
            hoped += WAITING * (laid & sketch.networks[seat]).bit_count()
            if stranded := laid & ~sketch.networks[seat]:
                gap = sketch.gap(opens[seat], sketch.ends(sketch.along_roads(stranded)))
                hoped += STRANDED * _link_chance(gap) * stranded.bit_count()
        # A box may hold more settlers than there are houses.
        settlers = stock.settlers[seat] + laid.bit_count()
        houses += hoped * wanted / settlers if settlers > wanted else hoped
        safety *= 1 - CRAMPED * CRAMPED_DECAY ** opens[seat].bit_count()

    reserves = SHORTCUT * sum(stock.shortcuts) + APPETITE * stock.appetites
    reserves += SPARE_TILE * min(stock.spare, 1)
    # Reserves matter less as the village nears its end.
    return houses * safety + reserves * min(1, houses / RESERVES_FADE)


def _link_chance(gap: int | None) -> float:
    return LINK_WALLED if gap is None else LINK * LINK_DECAY ** (gap - 1)
