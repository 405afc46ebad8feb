"""openpyxl reads .xlsx workbooks.

Its sheet parser is used directly, since each of its two kinds of worksheet has a flaw: the ordinary
one builds every cell of a merged range, and the read-only one does not report merges at all.
"""

import io
import warnings
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from bot.boxes.workbooks.sheet import FilledCell, Merge, Sheet
from rules.boxes.cells import FailedFormula

# It warns of features that it would lose on saving, such as checkboxes.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> dict[str, Any]:
        """A formula that was saved without its result must not pass for an empty cell."""
        cell: dict[str, Any] = super().parse_cell(element)
        formula = element.findtext(FORMULA_TAG)
        if formula is not None and cell["value"] is None and cell["data_type"] != "str":
            cell.update(value=f"={formula}", data_type="e")
        return cell


def visible_sheets(content: bytes) -> Iterator[Sheet]:
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield Sheet(sheet.title, _contents(book, sheet))


def _contents(book: Any, sheet: Any) -> Iterator[FilledCell | Merge]:
    parser: Any = _Parser(
        sheet._get_source(),
        sheet._shared_strings,
        data_only=True,
        epoch=book.epoch,
        date_formats=book._date_formats,
    )
    for _, cells in parser.parse():
        for cell in cells:
            if cell["value"] is not None:
                yield FilledCell(cell["row"], cell["column"] - 1, _value(cell))
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        yield Merge(merged.min_col - 1, merged.min_row, merged.max_row)


def _value(cell: dict[str, Any]) -> object:
    if cell["data_type"] == "e":
        return FailedFormula(cell["value"])
    return unescape(cell["value"]) if cell["data_type"] == "s" else cell["value"]
