"""From a file's bytes to rows of cells, however it was saved."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from rules.sheets import other_workbooks, xlsx
from rules.sheets.archives import unzipped
from rules.sheets.limits import MEGABYTE, MOST_BYTES, MOST_COLUMNS, MOST_ROWS
from rules.sheets.problems import BadBox, Problem, Spot, refuse
from rules.sheets.rows import FORMULA, Grid, Row, SizeLimit, tidy

DELIMITERS = ",;\t|"
# Excel saves text in each of these: the last two are "CSV (Macintosh)" and "CSV (MS-DOS)".
ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1252",
    "mac-roman",
    "cp850",
)
_END = "\0"  # A last line of ours, which only a quote left open can swallow.
_DOS_END_OF_FILE = "\x1a"
_ZIP_SIGNATURE = b"PK\x03\x04"  # Of .xlsx and .ods files.
_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # Of .xls files, but also of .doc files and others.
_XLS_STREAMS = ("Workbook\0".encode("utf-16-le"), "Book\0".encode("utf-16-le"))
_OTHER_SIGNATURES = (_OFFICE_SIGNATURE, b"%PDF", b"{\\rtf")

# How much is read to guess a delimiter.
SAMPLE_CHARACTERS = 20_000
SAMPLE_ROWS = 20
FEWEST_HEADER_NAMES = 2

HeaderScore = Callable[[Sequence[str]], int]


def read(content: bytes, header_score: HeaderScore) -> list[Grid]:
    """`header_score` scores a row as a header, which is how a text file's delimiter is found."""
    if len(content) > MOST_BYTES:
        raise refuse("box-too-big", megabytes=MOST_BYTES // MEGABYTE)
    if (sheets := _sheets(content)) is not None:
        return [_split_column_a(grid, header_score) for grid in sheets]
    text = _decode(content).rstrip(_DOS_END_OF_FILE)
    if "\0" in text or content.startswith(_OTHER_SIGNATURES):
        raise refuse("box-unknown-format")
    if not text.strip():
        raise refuse("box-empty")
    declared = re.match(r'"?sep=([^"\r\n])"?[,;\t ]*[\r\n]', text.lstrip(), re.IGNORECASE)
    candidates = (declared[1] if declared else "") + DELIMITERS
    delimiter = max(candidates, key=lambda candidate: _score(text, candidate, header_score))
    rows = SizeLimit().filled(_split(text, delimiter))
    return [_split_column_a(Grid(name="", rows=rows, delimiter=delimiter), header_score)]


def _sheets(content: bytes) -> list[Grid] | None:
    """None if the file is no workbook."""
    if content.startswith(_OFFICE_SIGNATURE) and any(name in content for name in _XLS_STREAMS):
        return other_workbooks.read_xls(content)
    if not content.startswith(_ZIP_SIGNATURE):
        return None
    with unzipped(content) as archive:
        if xlsx.CONTENT in archive.parts:
            return xlsx.Workbook(archive).grids()
        if other_workbooks.is_ods(archive):
            return other_workbooks.read_ods(content, archive)
    raise refuse("box-unknown-format")


def _decode(content: bytes) -> str:
    import chardet  # It loads late, so that the bot starts without it.

    encoding = chardet.detect(content, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise refuse("box-unknown-format")
    return content.decode(encoding, errors="replace")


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
    """Also drops the apostrophe that an export puts before what looks like a formula."""
    cells = map(tidy, row[:MOST_COLUMNS])
    return [cell.removeprefix("'") if FORMULA.match(cell) else cell for cell in cells]


def _split_column_a(grid: Grid, header_score: HeaderScore) -> Grid:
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
    return Grid(grid.name, SizeLimit().filled(rows), delimiter)
