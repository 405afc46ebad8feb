"""From a file's bytes to rows of cells, however it was saved."""

import codecs
import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from rules.sheets.problems import BadBox, refuse

MOST_BYTES = 1_000_000
MOST_UNPACKED_BYTES = 4_000_000
MOST_ROWS = 1000  # That hold something, in the whole file.
MOST_COLUMNS = 100  # Further ones are not looked at.
LAST_ROW = 100_000  # Likewise.
DELIMITERS = ",;\t|"
# A spreadsheet would run a text cell that starts like this, so exports put an apostrophe first.
FORMULA = re.compile(r"'*[=+\-@]")


class Date(str):
    """A cell that a spreadsheet has turned into a date or a time."""


class Grid(NamedTuple):
    name: str
    rows: list[tuple[int, list[str]]]  # Those that hold something, with their numbers.
    delimiter: str = ""


def read(content: bytes, likeness: Callable[[Sequence[str]], int]) -> list[Grid]:
    """`likeness` scores a row as a header, which is how a text file's delimiter is found."""
    if len(content) > MOST_BYTES:
        raise refuse("box-too-big", megabytes=MOST_BYTES // 10**6)
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content)
    text = _decode(content).rstrip("\x1a")
    if "\0" in text or content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise refuse("box-unknown-format")
    if not text.strip():
        raise refuse("box-empty")
    declared = re.match(r'\s*"?sep=(.)"?[,;\t ]*[\r\n]', text, re.IGNORECASE)
    grids = [_split(text, delimiter) for delimiter in (declared[1] if declared else DELIMITERS)]
    return [max(grids, key=lambda grid: max((likeness(r) for _, r in grid.rows[:50]), default=0))]


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    for encoding, high_bytes in (("utf-16-le", content[1::2]), ("utf-16-be", content[::2])):
        if high_bytes.count(0) > len(content) // 3:
            return content.decode(encoding, errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def _split(text: str, delimiter: str) -> Grid:
    def unguarded(cell: str) -> str:
        return cell[1:] if cell.startswith("'") and FORMULA.match(cell, 1) else cell

    try:
        rows = csv.reader(
            io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True
        )
        cells = ([unguarded(cell) for cell in row[:MOST_COLUMNS]] for row in rows)
        return Grid("", _filled(cells, MOST_ROWS), delimiter)
    except (csv.Error, TypeError, ValueError) as error:
        raise error if isinstance(error, BadBox) else refuse("box-unknown-format") from None


def _filled(rows: Iterable[list[str]], room: int) -> list[tuple[int, list[str]]]:
    filled = []
    for number, row in enumerate(rows, 1):
        if any(cell.strip() for cell in row):
            filled.append((number, row))
        if len(filled) > room:
            raise refuse("box-too-many-rows", most=MOST_ROWS)
    return filled


def _workbook(content: bytes) -> list[Grid]:
    import openpyxl  # Late: it is slow to load, and the bot starts without it.

    grids: list[Grid] = []
    try:
        _inspect_archive(content)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Some programs write a wrong size.
                rows = sheet.iter_rows(max_row=LAST_ROW, max_col=MOST_COLUMNS, values_only=True)
                cells = ([*map(_text, row)] if row.count(None) < len(row) else [] for row in rows)
                room = MOST_ROWS - sum(len(grid.rows) for grid in grids)
                grids.append(Grid(sheet.title, _filled(cells, room)))
    except BadBox:
        raise
    except Exception:  # openpyxl lets through whatever a damaged file provokes.
        raise refuse("box-damaged-workbook") from None
    return grids


def _inspect_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise refuse("box-unpacks-too-big", megabytes=MOST_UNPACKED_BYTES // 10**6)
        if "xl/workbook.xml" not in archive.namelist():
            raise refuse("box-unknown-format")
        for part in archive.infolist():
            # No spreadsheet writes entities, and they could unpack without limit.
            if b"<!ENTITY" in archive.open(part).read(part.file_size).replace(b"\0", b""):
                raise refuse("box-damaged-workbook")


def _text(value: Any) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Date(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
