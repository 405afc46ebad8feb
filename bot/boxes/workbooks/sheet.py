"""Every format's reader describes a sheet in these terms. Rows count from 1, and columns from 0."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.boxes.limits import MOST_SPREAD
from rules.boxes.problems import refuse


class FilledCell(NamedTuple):
    row: int
    column: int
    value: object  # It is a text, a FailedFormula, a truth value, a number, a date or a time.


class Merge(NamedTuple):
    column: int
    top: int
    bottom: int


class Sheet(NamedTuple):
    name: str
    contents: Iterator[FilledCell | Merge]


def check_spread(rows: int, columns: int) -> None:
    """A reader that walks over empty cells calls this before it goes that far."""
    if rows * columns > MOST_SPREAD:
        raise refuse("box-too-wide")
