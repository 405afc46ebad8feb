"""Text is cut into cells at whichever delimiter gives the best header."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from bot.boxes.grids import Grid, Row, SizeLimit, trim
from bot.boxes.limits import MOST_COLUMNS, MOST_ROWS
from rules.boxes.problems import BadBox, Problem, Spot, refuse

DELIMITERS = ",;\t|"
# A spreadsheet would run a text cell that starts like this, so exports put an apostrophe first.
FORMULA = re.compile(r"'*[=+\-@]")
_END = "\0"  # We add this as a last line, which only a quote left open can swallow.
_DOS_END_OF_FILE = "\x1a"

# This much is read to guess a delimiter.
SAMPLE_CHARACTERS = 20_000
SAMPLE_ROWS = 20
FEWEST_HEADER_NAMES = 2

HeaderScore = Callable[[Sequence[str]], int]  # It counts the column names in a row.


def read(text: str, header_score: HeaderScore) -> Grid:
    text = text.rstrip(_DOS_END_OF_FILE)
    if _END in text:
        raise refuse("box-unknown-format")
    if not text.strip():
        raise refuse("box-empty")
    declared = re.match(r'"?sep=([^"\r\n])"?[,;\t ]*[\r\n]', text.lstrip(), re.IGNORECASE)
    candidates = (declared[1] if declared else "") + DELIMITERS
    delimiter = max(candidates, key=lambda candidate: _score(text, candidate, header_score))
    return Grid("", SizeLimit().filled_rows(_split(text, delimiter)), delimiter)


def _score(text: str, delimiter: str, header_score: HeaderScore) -> int:
    best = 0
    with suppress(BadBox):
        for _, row in islice(_split(text.lstrip()[:SAMPLE_CHARACTERS], delimiter), MOST_ROWS):
            best = max(best, header_score(row))
    return best


def _split(text: str, delimiter: str) -> Iterator[Row]:
    lines = io.StringIO(f"{text}\n{_END}", newline=None)
    try:
        rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
        for number, row in enumerate(rows, 1):
            if not row or row == [_END]:
                continue
            if row[-1].endswith(_END):
                raise BadBox([Problem("box-open-quote", spot=Spot(row=number))])
            yield number, _tidy_row(row)
    except csv.Error:
        raise refuse("box-unknown-format") from None


def _tidy_row(row: Sequence[str]) -> list[str]:
    """Trim each cell, and drop the apostrophe that an export puts before a would-be formula."""
    cells = map(trim, row[:MOST_COLUMNS])
    return [cell.removeprefix("'") if FORMULA.match(cell) else cell for cell in cells]


def split_column_a(grid: Grid, header_score: HeaderScore) -> Grid:
    """A French Excel opens a comma-separated file with each line whole in column A."""
    if not grid.rows or any(any(row[1:]) for _, row in grid.rows):
        return grid
    top = "\n".join(row[0] for _, row in grid.rows[:SAMPLE_ROWS])
    score, delimiter = max((_score(top, each, header_score), each) for each in DELIMITERS)
    if score < FEWEST_HEADER_NAMES:
        return grid
    rows = (
        (number, _tidy_row(cells))
        for number, row in grid.rows
        for cells in csv.reader([re.sub(r"[\r\n]", " ", row[0])], delimiter=delimiter)
    )
    return Grid(grid.name, SizeLimit().filled_rows(rows), delimiter)
