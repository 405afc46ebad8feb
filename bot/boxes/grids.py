"""Whatever its format, a file is reduced to grids: sheets that hold rows of text."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.boxes.limits import CELL_LENGTH, MOST_CELLS, MOST_ROWS
from rules.boxes.problems import refuse

Row = tuple[int, list[str]]  # A row comes with its number.


class Grid(NamedTuple):
    """A grid keeps only the rows that hold something."""

    name: str
    rows: list[Row]
    delimiter: str = ""


class SizeLimit:
    """This counts what a file holds, over all its sheets, and stops as soon as it is too much."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def filled_rows(self, rows: Iterable[Row]) -> list[Row]:
        kept = []
        for number, row in rows:
            if cells := len(row) - row.count(""):
                kept.append((number, row))
                self.spend(rows=1, cells=cells)
        return kept

    def spend(self, rows: int = 0, cells: int = 0) -> None:
        self._rows += rows
        self._cells += cells
        if self._rows > MOST_ROWS or self._cells > MOST_CELLS:
            raise refuse("box-too-many-rows", rows=MOST_ROWS, cells=MOST_CELLS)


def trim(text: str) -> str:
    return text.lstrip()[:CELL_LENGTH].strip()
