"""Rows of text, which is all that is kept of a file."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.sheets.limits import CELL_LENGTH, MOST_CELLS, MOST_ROWS
from rules.sheets.problems import refuse

# A spreadsheet would run a text cell that starts like this, so exports put an apostrophe first.
FORMULA = re.compile(r"'*[=+\-@]")
ROWS_A_CELL = 100  # Searching this many rows for a merge counts as reading one cell.

Row = tuple[int, list[str]]  # With its number.


class Date(str):
    """A cell that a spreadsheet has turned into a date or a time."""


class Uncomputed(str):
    """A formula that has failed, or was saved without its result."""


class Grid(NamedTuple):
    name: str
    rows: list[Row]  # Those that hold something.
    delimiter: str = ""


class Merge(NamedTuple):
    column: int
    top: int
    bottom: int


class SizeLimit:
    """Counts what a file holds, over all its sheets, and stops as soon as it is too much."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def filled(self, rows: Iterable[Row]) -> list[Row]:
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


def fill_down(rows: dict[int, list[str]], merge: Merge, size_limit: SizeLimit) -> None:
    """A cell merged over several cards counts for each, though only the first holds it."""
    column, top, bottom = merge
    if bottom > top and any(rows.get(top, [])[column : column + 1]):
        size_limit.spend(cells=1 + len(rows) // ROWS_A_CELL)
        for number, row in rows.items():
            if top < number <= bottom:
                row += [""] * (column + 1 - len(row))
                row[column] = rows[top][column]


def tidy(text: str) -> str:
    return text.lstrip()[:CELL_LENGTH].strip()
