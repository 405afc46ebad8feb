"""A CSV file that opens well in Excel, and in which people's words stay text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

from bot.play.messages import Attachment
from rules import Refusal

Cell = str | float | datetime | None

# A spreadsheet that expects the other delimiter would begin a cell after it.
_FORMULA = re.compile(r"(?:^|(?<=[,;\t\r\n]))(?=\s*[=+\-@＝＋－＠])")
_MONTHS = "jan|f[eé][bv]|ma[riy]|a[pv]r|ju[nli]|a[uo][guû]|sep|oct|nov|d[eé]c"
# It would be read as a number, a date, a truth value or an error.
_VALUE = re.compile(
    rf"[\s(.,$€£]*\d|({_MONTHS})\w*\W*\d+$|(true|false|vrai|faux)$|#", re.IGNORECASE
)


class Spreadsheet:
    def __init__(self, locale: str, header: Sequence[str]) -> None:
        self._content = io.BytesIO()
        self._decimal_mark = "," if locale == "fr" else "."
        # Excel needs the byte order mark to see UTF-8, and in French it cuts at semicolons.
        self._writer = csv.writer(
            codecs.getwriter("utf-8-sig")(self._content),
            delimiter=";" if locale == "fr" else ",",
            quoting=csv.QUOTE_NONNUMERIC,
        )
        self.add([header])

    def add(self, rows: Iterable[Sequence[Cell]]) -> None:
        self._writer.writerows([_written(cell, self._decimal_mark) for cell in row] for row in rows)

    def attachment(self, stem: str, upload_limit: int) -> Attachment:
        """A file that is too large for Discord is zipped."""
        file = Attachment(f"{stem}.csv", self._content.getvalue())
        if len(file.content) > upload_limit:
            with ZipFile(zipped := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
                archive.writestr(file.name, file.content)
            file = Attachment(f"{stem}.zip", zipped.getvalue())
        if len(file.content) > upload_limit:
            raise Refusal("export-too-large")
        return file


def _written(cell: Cell, decimal_mark: str) -> str | int | None:
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else str(cell).replace(".", decimal_mark)
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M:%S}"
    if isinstance(cell, str):
        return _FORMULA.sub("'", f"'{cell}" if _VALUE.match(cell) else cell)
    return cell
