"""What differs from the previous picture, and the mark that it gets."""

from typing import NamedTuple

from rendering.kit import Canvas, Rect, sprite
from rules.whouaaa.box import BLUE, YELLOW
from rules.whouaaa.state import State

OVERHANG = 8  # Of the mark, on each side.


class Changes(NamedTuple):
    cells: list[int]
    pool: list[int]  # The places of the tiles that have turned up.
    fed: list[int]  # The seats that have swallowed an obstacle.


def since(before: State | None, state: State) -> Changes:
    """With no earlier position, only the latest tile is known to be new."""
    if before is None:
        return Changes([] if state.last_cell is None else [state.last_cell], [], [])
    cells = [cell for cell, tile in enumerate(state.cells) if tile != before.cells[cell]]
    fed = [seat for seat in (YELLOW, BLUE) if state.ships[seat].hungry != before.ships[seat].hungry]
    return Changes(cells, _turned_up(before, state), fed)


def _turned_up(before: State, state: State) -> list[int]:
    """The pool keeps its order, so a tile is new if it does not follow on in the earlier one."""
    earlier = iter(before.pool)
    return [place for place, tile in enumerate(state.pool) if tile not in earlier]


def mark(canvas: Canvas, rect: Rect) -> None:
    canvas.put(sprite("whouaaa/new", rect.w + 2 * OVERHANG), rect.cx, rect.cy)
