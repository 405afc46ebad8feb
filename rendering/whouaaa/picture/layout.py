"""The places of the planet, its cells and the column beside it."""

from typing import NamedTuple

from rendering.kit import Rect, around
from rules.whouaaa.box import Planet

HEIGHT = 1100
PLANET_X, PLANET_Y = 366, 550
SPAN = 660  # Of the grid's longer side.
LARGEST_CELL = SPAN // 4
COLUMN = Rect(742, 0, 250, HEIGHT)  # On the right of the planet.
BACK_X, BACK_Y = COLUMN.right - 50, HEIGHT - 52  # The symbol of the button that goes back.


class PlanetGrid(NamedTuple):
    rect: Rect
    columns: int
    size: int  # Of a cell.

    @classmethod
    def centred(cls, planet: Planet, x: int) -> "PlanetGrid":
        size = min(SPAN // max(planet.columns, planet.rows), LARGEST_CELL)
        rect = around(x, PLANET_Y, planet.columns * size, planet.rows * size)
        return cls(rect, planet.columns, size)

    def cell_rect(self, cell: int) -> Rect:
        row, column = divmod(cell, self.columns)
        size = self.size
        return Rect(self.rect.x + column * size, self.rect.y + row * size, size, size)
