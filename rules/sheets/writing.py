"""A box as a CSV text or a workbook. Names stay text in both: none becomes a formula."""

import csv
import io
from collections.abc import Mapping

from rules.sheets.form import Table
from rules.sheets.grids import FORMULA


def as_csv(table: Table) -> str:
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in table
    )
    return buffer.getvalue()


def as_workbook(sheets: Mapping[str, Table]) -> bytes:
    import openpyxl  # Late: it is slow to load, and the bot starts without it.
    from openpyxl.styles import Font, PatternFill

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, table in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for row in table:
            sheet.append(row)
        for column in sheet.columns:
            width = max(len(str(cell.value)) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = max(width + 3, 10)
            column[0].font, column[0].fill = Font(bold=True), PatternFill("solid", "FFE9A0")
            for cell in column:
                if isinstance(cell.value, str):
                    # The text format also keeps what is typed there from turning into a date.
                    cell.data_type, cell.number_format = "s", "@"
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()
