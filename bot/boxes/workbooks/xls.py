"""xlrd reads .xls workbooks."""

import io
from collections.abc import Iterator

import xlrd
from xlrd.sheet import Cell

from bot.boxes.workbooks.sheet import FilledCell, Merge, Sheet, check_spread
from rules.boxes.cells import FailedFormula


def visible_sheets(content: bytes) -> Iterator[Sheet]:
    book = xlrd.open_workbook(
        file_contents=content,
        formatting_info=True,  # Merged cells are only reported with this.
        ragged_rows=True,
        logfile=io.StringIO(),  # Its warnings would go to standard output.
    )
    for sheet in book.sheets():
        if not sheet.visibility:
            yield Sheet(sheet.name, _contents(sheet, book.datemode))


def _contents(sheet: xlrd.sheet.Sheet, datemode: int) -> Iterator[FilledCell | Merge]:
    width = 0
    for row in range(sheet.nrows):
        for column, value in enumerate(sheet.row_values(row)):
            if value != "":
                width = max(width, column + 1)
                check_spread(row + 1, width)
                yield FilledCell(row + 1, column, _value(sheet.cell(row, column), datemode))
    for top, below, column, _ in sheet.merged_cells:
        yield Merge(column, top + 1, below)


def _value(cell: Cell, datemode: int) -> object:
    match cell.ctype:
        case xlrd.XL_CELL_ERROR:
            return FailedFormula(xlrd.error_text_from_code.get(cell.value, "#N/A"))
        case xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        case xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, datemode)
        case _:
            return cell.value
