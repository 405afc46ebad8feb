"""The visible sheets of an .xlsx workbook, streamed.

openpyxl's own reader builds every style and string before a limit can apply, and when it streams
it hides merged cells and formulas without a result, which would both be read as empty.
calamine too gives such formulas, and errors like #REF!, as empty cells.
"""

import posixpath
import re
from collections.abc import Iterator

from rules.sheets.archives import Archive, Tag, too_big
from rules.sheets.limits import CELL_LENGTH, MOST_COLUMNS, MOST_SHEETS
from rules.sheets.rows import Date, Grid, Merge, Row, SizeLimit, Uncomputed, fill_down, tidy

CONTENT = "xl/workbook.xml"
ROW_DIGITS = 9  # Further digits of a row's number are left out.
ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")  # How a workbook spells a character by its number.
_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")


class Workbook:
    def __init__(self, archive: Archive) -> None:
        self._archive, self._size_limit = archive, SizeLimit()
        self._strings: list[str] = []
        self._date_styles: set[str] = set()

    def grids(self) -> list[Grid]:
        sheets = {}
        for tag in self._archive.tags("xl/_rels/workbook.xml.rels"):
            if tag.name == "Relationship":
                part = posixpath.normpath(posixpath.join("/xl", tag.attributes["Target"]))[1:]
                match tag.attributes["Type"].rpartition("/")[2]:
                    case "worksheet":
                        sheets[tag.attributes["Id"]] = part
                    case "sharedStrings":
                        self._strings = list(self._shared_strings(part))
                    case "styles":
                        self._date_styles = self._styles_of_dates(part)
        visible = [
            (tag.attributes["name"], sheets[tag.attributes["id"]])
            for tag in self._archive.tags(CONTENT)
            if tag.name == "sheet"
            and tag.attributes.get("id") in sheets
            and tag.attributes.get("state", "visible") == "visible"
        ]
        if len(visible) > MOST_SHEETS:
            raise too_big()
        return [Grid(name[:CELL_LENGTH], self._rows(part)) for name, part in visible]

    def _shared_strings(self, part: str) -> Iterator[str]:
        runs: list[str] = []
        for tag in self._archive.tags(part):
            if tag.name == "t" and tag.parent != "rPh":  # That one is a pronunciation.
                runs.append(tag.text)
            elif tag.name == "si":
                yield _text("".join(runs))
                runs.clear()

    def _styles_of_dates(self, part: str) -> set[str]:
        # Late: openpyxl is slow to load, and the bot starts without it.
        from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format

        dates = {str(n) for n, code in BUILTIN_FORMATS.items() if is_date_format(code)}
        formats = []
        for tag in self._archive.tags(part):
            if (tag.parent, tag.name) == ("cellXfs", "xf"):
                formats.append(tag.attributes.get("numFmtId"))
            elif (tag.parent, tag.name) == ("numFmts", "numFmt"):
                dates.discard(tag.attributes["numFmtId"])
                if is_date_format(tag.attributes["formatCode"][:CELL_LENGTH]):
                    dates.add(tag.attributes["numFmtId"])
        return {str(style) for style, number in enumerate(formats) if number in dates}

    def _rows(self, part: str) -> list[Row]:
        rows: dict[int, list[str]] = {}
        cells: dict[int, str] = {}
        runs: list[str] = []
        number, column, formula = 0, -1, ""
        for tag in self._archive.tags(part):
            if tag.name == "v" or (tag.name == "t" and tag.parent != "rPh"):
                runs.append(tag.text)
            elif (tag.parent, tag.name) == ("c", "f"):
                formula = f"={tag.text}"
            elif tag.name == "c":
                column = _place(tag.attributes["r"])[0] if "r" in tag.attributes else column + 1
                if column < MOST_COLUMNS and (text := self._cell(tag, "".join(runs), formula)):
                    cells[column] = text
                runs, formula = [], ""
            elif (tag.parent, tag.name) == ("sheetData", "row"):
                number = (
                    int(tag.attributes["r"][:ROW_DIGITS]) if "r" in tag.attributes else number + 1
                )
                if cells:
                    self._size_limit.spend(rows=1, cells=len(cells))
                    rows[number] = [cells.get(index, "") for index in range(max(cells) + 1)]
                cells, column = {}, -1
            elif tag.name == "mergeCell":
                first, _, last = tag.attributes["ref"].partition(":")
                (left, top), (_, bottom) = _place(first), _place(last or first)
                fill_down(rows, Merge(left, top, bottom), self._size_limit)
        return sorted(rows.items())

    def _cell(self, tag: Tag, value: str, formula: str) -> str:
        kind = tag.attributes.get("t", "n")
        if not value:
            return Uncomputed(tidy(formula)) if kind != "str" else ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return "FALSE" if value in ("0", "false") else "TRUE"
        if kind == "d":
            return Date(tidy(value).removesuffix("T00:00:00"))
        if kind == "e":
            return Uncomputed(tidy(value))
        if kind != "n":
            return _text(value)
        if tag.attributes.get("s") in self._date_styles:
            return _date(float(value))
        return f"{float(value):.15g}"  # As many digits as a spreadsheet shows.


def _place(reference: str) -> tuple[int, int]:
    """A cell's column and row: "B7" is column 1 and row 7."""
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(found[2])


def _text(stored: str) -> str:
    return tidy(ESCAPE.sub(lambda found: chr(int(found[1], 16)), stored))


def _date(serial: float) -> Date:
    from openpyxl.utils.datetime import from_excel

    try:
        return Date(str(from_excel(serial)).removesuffix(" 00:00:00"))
    except (OverflowError, ValueError):
        return Date(f"{serial:g}")
