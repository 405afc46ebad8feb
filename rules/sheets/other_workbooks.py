"""The visible sheets of an .ods or .xls workbook, which calamine reads in a process of its own."""

import re
import struct
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from rules.sheets.archives import Archive, too_big
from rules.sheets.limits import (
    CELL_LENGTH,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_MEMORY,
    MOST_RANGE,
    MOST_SECONDS,
    MOST_SHEETS,
)
from rules.sheets.problems import refuse
from rules.sheets.rows import Date, Grid, Merge, SizeLimit, Uncomputed, fill_down, tidy

PYTHON_FAILED = 1  # The exit status after an uncaught exception.
ODS_CONTENT, ODS_MANIFEST = "content.xml", "META-INF/manifest.xml"
ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"

# calamine gives a failed formula as an empty cell, which may mean "no". So in an .xls file, its
# result is first overwritten with a number that stands for the error.
_XLS_FAILED_FORMULA = re.compile(
    rb"(?s)(?<=\x06\x00.{8})\x02.([\0\7\x0f\x17\x1d\x24\x2a])...\xff\xff"
)
_XLS_ERRORS = {
    0: "#NULL!",
    7: "#DIV/0!",
    15: "#VALUE!",
    23: "#REF!",
    29: "#NAME?",
    36: "#NUM!",
    42: "#N/A",
}
_STAND_IN = 987_654_321_000_000  # Plus the error's code.
_ERROR_OF_STAND_IN = {str(_STAND_IN + code): error for code, error in _XLS_ERRORS.items()}


class _Sheet(NamedTuple):
    name: str
    cells: list[tuple[int, int, str, bool]]  # Row, column, text, and whether it is a date.
    merges: list[Merge]


class _Missed(NamedTuple):
    """What calamine does not tell of an .ods sheet. Both would pass for empty cells."""

    errors: dict[tuple[int, int], str]  # By row and column.
    merges: list[Merge]


def is_ods(archive: Archive) -> bool:
    """A text document is not, and nor is a spreadsheet with a password."""
    tags = list(archive.tags(ODS_MANIFEST)) if ODS_MANIFEST in archive.parts else []
    locked = any(tag.name == "encryption-data" for tag in tags)
    return not locked and any(tag.attributes.get("media-type") == ODS_TYPE for tag in tags)


def read_xls(content: bytes) -> list[Grid]:
    marked = _XLS_FAILED_FORMULA.sub(
        lambda found: struct.pack("<d", _STAND_IN + ord(found[1])), content
    )
    return _grids(_ask_calamine(marked), {})


def read_ods(content: bytes, archive: Archive) -> list[Grid]:
    missed = dict(_missed(archive))
    return _grids(_ask_calamine(content), missed)


def _ask_calamine(content: bytes) -> list[_Sheet]:
    from rules.sheets import calamine_process as program  # Late: few files need calamine.

    limits = MOST_MEMORY, MOST_CELLS, MOST_COLUMNS, CELL_LENGTH
    command = [sys.executable, "-P", program.__file__, *map(str, limits)]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise refuse("box-too-slow") from None
    if done.returncode == 0:
        return msgspec.json.decode(done.stdout, type=list[_Sheet])
    if done.returncode == PYTHON_FAILED:  # Not the file's fault.
        raise subprocess.SubprocessError(done.stderr.decode(errors="replace"))
    if done.returncode == program.TOO_BIG or b"memory allocation" in done.stderr:
        raise refuse("box-too-wide")
    raise refuse("box-damaged-workbook")


def _grids(sheets: list[_Sheet], missed: dict[str, _Missed]) -> list[Grid]:
    if len(sheets) > MOST_SHEETS:
        raise too_big()
    grids, size_limit = [], SizeLimit()
    for name, cells, merges in sheets:
        errors, more_merges = missed.get(name, _Missed({}, []))
        texts = {(number, column): _text(text, is_date) for number, column, text, is_date in cells}
        rows: dict[int, list[str]] = {}
        for (number, column), text in sorted((texts | errors).items()):
            size_limit.spend(rows=number not in rows, cells=1)
            row = rows.setdefault(number, [])
            row += [*[""] * (column - len(row)), text]
        for merge in (*merges, *more_merges):
            fill_down(rows, merge, size_limit)
        grids.append(Grid(name[:CELL_LENGTH], [row for row in rows.items() if any(row[1])]))
    return grids


def _text(text: str, is_date: bool) -> str:
    if is_date:
        return Date(text.removesuffix(" 00:00:00"))
    return tidy(_ERROR_OF_STAND_IN.get(text, text))


def _missed(archive: Archive) -> Iterator[tuple[str, _Missed]]:
    """Also refuses a sheet that spreads too far, which calamine would try first."""
    sheet, row, column, shown = _Missed({}, []), 1, 0, ""
    width, row_is_used = 0, False
    for name, _, attributes, text in archive.tags(ODS_CONTENT):
        if name == "p":
            shown = text
        elif name in ("table-cell", "covered-table-cell"):
            if (span := int(attributes.get("number-rows-spanned", 1))) > 1:
                sheet.merges.append(Merge(column, row, row + span - 1))
            kind = attributes.get("value-type")
            failed = kind == "error" or ("formula" in attributes and not kind and shown[:1] == "#")
            if failed and column < MOST_COLUMNS:
                sheet.errors[row, column] = Uncomputed(tidy(shown) or "#N/A")
            column, shown = column + int(attributes.get("number-columns-repeated", 1)), ""
            if kind:
                width, row_is_used = max(width, column), True
        elif name == "table-row":
            row, column = row + int(attributes.get("number-rows-repeated", 1)), 0
            if row_is_used and row * width > MOST_RANGE:
                raise refuse("box-too-wide")
            row_is_used = False
        elif name == "table":
            yield attributes.get("name", ""), sheet
            sheet, row, width = _Missed({}, []), 1, 0
