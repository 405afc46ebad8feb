"""A box as a CSV text or a workbook. Names stay text in both: none becomes a formula."""

import csv
import io
import re
from collections.abc import Mapping

from rules.sheets.form import Table
from rules.sheets.rows import FORMULA
from rules.sheets.xlsx import ESCAPE


def as_csv(table: Table) -> str:
    buffer = io.StringIO()
    plain = csv.writer(buffer, lineterminator="\n")
    # A French Excel cuts at a bare semicolon, and would run what follows it.
    quoting = csv.writer(buffer, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for row in table:
        cells = [f"'{c}" if isinstance(c, str) and FORMULA.match(c) else c for c in row]
        writer = quoting if ";" in str(row) else plain
        writer.writerow(cells)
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
                    cell.value = re.sub(f"(?={ESCAPE.pattern})_", "_x005F_", cell.value)
                    # The text format also keeps what is typed there from turning into a date.
                    cell.data_type, cell.number_format = "s", "@"
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()
