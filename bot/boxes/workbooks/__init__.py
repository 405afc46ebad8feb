"""A library reads each format of workbook, and its visible sheets are turned into grids here."""

import io
import zipfile
from collections.abc import Iterable, Iterator

from bot.boxes.grids import Grid, Row, SizeLimit, trim
from bot.boxes.limits import (
    LONGEST_XML_TAG,
    MEGABYTE,
    MOST_COLUMNS,
    MOST_SHEETS,
    MOST_UNPACKED_BYTES,
    MOST_XML_ELEMENTS,
)
from bot.boxes.workbooks.sheet import FilledCell, Merge, Sheet
from rules.boxes.cells import Date, FailedFormula
from rules.boxes.problems import BadBox, refuse

ZIP_SIGNATURE = b"PK\x03\x04"
OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # An .xls file begins so, but so does a .doc file.
_XLS_STREAMS = ("Workbook\0".encode("utf-16-le"), "Book\0".encode("utf-16-le"))
_LXML_NO_MEMORY = 2
_ROWS_A_CELL = 100  # Searching this many rows for a merge counts as reading one cell.


def is_workbook(content: bytes) -> bool:
    is_xls = content.startswith(OFFICE_SIGNATURE) and any(name in content for name in _XLS_STREAMS)
    return is_xls or content.startswith(ZIP_SIGNATURE)


def read(content: bytes) -> list[Grid]:
    grids: list[Grid] = []
    size_limit = SizeLimit()
    try:
        for sheet in _visible_sheets(content):
            if len(grids) == MOST_SHEETS:
                raise _holds_too_much()
            grids.append(Grid(trim(sheet.name), _rows(sheet.contents, size_limit)))
    except (BadBox, MemoryError):
        raise
    except Exception as error:  # On a damaged file, these libraries may raise anything.
        _raise_if_out_of_memory(error)
        if isinstance(error, ImportError):
            raise
        raise refuse("box-damaged-workbook") from error
    if not grids:
        raise refuse("box-damaged-workbook")
    return grids


def _raise_if_out_of_memory(error: Exception) -> None:
    """Each library reports a failed allocation in its own way, so another allocation is tried.

    Only lxml has given its memory back by now.
    """
    if type(error).__name__ == "XMLSyntaxError" and vars(error).get("code") == _LXML_NO_MEMORY:
        raise MemoryError from error
    bytes(2 * MOST_UNPACKED_BYTES)


def _visible_sheets(content: bytes) -> Iterator[Sheet]:
    """The libraries are slow to load, so only the one that is needed is imported."""
    if content.startswith(OFFICE_SIGNATURE):
        from bot.boxes.workbooks import xls

        return xls.visible_sheets(content)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        _check_unpacked_size(archive)
        parts = archive.namelist()
    if "xl/workbook.xml" in parts:
        from bot.boxes.workbooks import xlsx

        return xlsx.visible_sheets(content)
    if "META-INF/manifest.xml" in parts:
        from bot.boxes.workbooks import ods

        return ods.visible_sheets(content)
    raise refuse("box-unknown-format")


def _check_unpacked_size(archive: zipfile.ZipFile) -> None:
    """Refuse a zip bomb before a library unpacks it."""
    parts = archive.infolist()
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise refuse("box-damaged-workbook")  # Other methods unpack in steps of any size.
    if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
        raise _holds_too_much()
    elements = 0
    for part in parts:
        with archive.open(part) as file:
            unpacked = file.read(part.file_size)
        elements += unpacked.count(b"<") - unpacked.count(b"</")
        if elements > MOST_XML_ELEMENTS:
            raise _holds_too_much()
        if part.filename.endswith(".xml") and max(map(len, unpacked.split(b"<"))) > LONGEST_XML_TAG:
            raise _holds_too_much()


def _holds_too_much() -> BadBox:
    return refuse("box-unpacks-too-big", megabytes=MOST_UNPACKED_BYTES // MEGABYTE)


def _rows(contents: Iterable[FilledCell | Merge], size_limit: SizeLimit) -> list[Row]:
    rows: dict[int, list[str]] = {}
    merges = []
    for item in contents:
        if isinstance(item, Merge):
            merges.append(item)
        elif item.column < MOST_COLUMNS and (text := _as_text(item.value)):
            size_limit.spend(rows=item.row not in rows, cells=1)
            _put(rows.setdefault(item.row, []), item.column, text)
    for merge in merges:
        _fill_down(rows, merge, size_limit)
    return sorted(rows.items())


def _as_text(value: object) -> str:
    match value:
        case FailedFormula():
            return FailedFormula(trim(value))
        case str():
            return trim(value)
        case bool():
            return str(value).upper()
        case int() | float():
            return f"{value:.15g}"  # A spreadsheet shows this many digits.
        case _:
            return Date(str(value).removesuffix(" 00:00:00"))


def _fill_down(rows: dict[int, list[str]], merge: Merge, size_limit: SizeLimit) -> None:
    """A cell merged over several cards counts for each, though only the first holds it."""
    column, top, bottom = merge
    if bottom > top and any(rows.get(top, [])[column : column + 1]):
        size_limit.spend(cells=1 + len(rows) // _ROWS_A_CELL)
        for number, row in rows.items():
            if top < number <= bottom:
                _put(row, column, rows[top][column])


def _put(row: list[str], column: int, text: str) -> None:
    row += [""] * (column + 1 - len(row))
    row[column] = text
