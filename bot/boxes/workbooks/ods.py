"""odfdo reads .ods workbooks.

A file writes a run of equal rows or cells only once, and pads a sheet with runs of a million
empty rows. So runs are counted here, where odfdo's own iterators would unroll them.
"""

import io
from collections.abc import Iterator
from decimal import Decimal
from itertools import product

from odfdo import Cell, Document, Table

from bot.boxes.workbooks.sheet import FilledCell, Merge, Sheet, check_spread
from rules.boxes.cells import FailedFormula
from rules.boxes.problems import refuse

_TEXT_AND_SPACES = "text:p | text:p//text() | text:p//text:*[not(node())]"


def visible_sheets(content: bytes) -> Iterator[Sheet]:
    document = Document(io.BytesIO(content))
    has_password = document.manifest.get_elements("//manifest:encryption-data")
    if has_password or not document.get_type().startswith("spreadsheet"):
        raise refuse("box-unknown-format")
    for table in document.body.tables:
        if document.get_table_displayed(table):
            yield Sheet(table.name or "", _contents(table))


def _contents(table: Table) -> Iterator[FilledCell | Merge]:
    top, width = 1, 0
    for row in table.get_elements("descendant::table:table-row[not(ancestor::table:table-cell)]"):
        rows = range(top, top + (row.get_attribute_integer("table:number-rows-repeated") or 1))
        left = 0
        for cell in row.children:
            if not isinstance(cell, Cell):
                continue
            columns = range(left, left + (cell.repeated or 1))
            if (value := _value(cell)) not in (None, ""):
                width = max(width, columns.stop)
                check_spread(rows[-1], width)
                yield from (FilledCell(*place, value) for place in product(rows, columns))
                _, rows_spanned = cell.span_area()
                if rows_spanned > 1:
                    yield Merge(left, top, top + rows_spanned - 1)
            left = columns.stop
        top = rows.stop


def _value(cell: Cell) -> object:
    # LibreOffice marks an error in an attribute of its own, and other programs only show it.
    if "error" in (cell.type, cell.get_attribute("calcext:value-type")):
        return FailedFormula(_shown(cell) or "#N/A")
    if cell.type not in (None, "string"):
        value = cell.value
        return float(value) if isinstance(value, Decimal) else value
    shown = _shown(cell)
    if cell.formula and not cell.type and (shown.startswith("#") or not cell.children):
        return FailedFormula(shown or cell.formula.removeprefix("of:"))
    return cell.get_attribute_string("office:string-value") or shown


def _shown(cell: Cell) -> str:
    """odfdo's own text of a cell would include its comment, and the address of a link."""
    pieces = cell.xpath(_TEXT_AND_SPACES)
    return "".join(piece if isinstance(piece, str) else " " for piece in pieces).strip()
