"""A box is written as CSV or as a workbook. In both, a name stays text, and is no formula."""

import csv
import io
import re

from bot.boxes.delimited import FORMULA
from rules.boxes.form import B, Form, Table
from rules.boxes.vocabulary import spell

# A workbook spells a character by its number as "_x0041_", so a name that looks so is escaped.
_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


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


def as_workbook(form: Form[B], box: B, locale: str) -> bytes:
    import openpyxl  # It is slow to load, so the bot starts without it.
    from openpyxl.styles import Font, PatternFill

    sheets = {"cards": form.card_table(box, locale), "values": form.value_table(box, locale)}
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, table in sheets.items():
        sheet = book.create_sheet(spell(title, locale).capitalize())
        sheet.freeze_panes = "A2"
        for row in table:
            sheet.append(row)
        for column in sheet.columns:
            width = max(len(str(cell.value)) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = max(width + 3, 10)
            column[0].font, column[0].fill = Font(bold=True), PatternFill("solid", "FFE9A0")
            for cell in column:
                if isinstance(cell.value, str):
                    cell.value = _LOOKS_ESCAPED.sub("_x005F_", cell.value)
                    # The text format also keeps what is typed there from turning into a date.
                    cell.data_type, cell.number_format = "s", "@"
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()
