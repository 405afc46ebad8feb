"""The visible sheets of an .xlsx workbook, streamed.

openpyxl's own reader builds every style and string before a limit can apply, and when it streams
it hides merged cells and formulas without a result, which would both be read as empty.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from rules.sheets.limits import CELL_LENGTH, MEGABYTE, MOST_COLUMNS, MOST_TAGS, MOST_UNPACKED_BYTES
from rules.sheets.problems import BadBox, refuse
from rules.sheets.rows import Date, Grid, Row, SizeLimit, Uncomputed, tidy

MOST_SHEETS = 50
# What the XML parser holds at once. The longest cell that Excel allows fits in these chunks.
MOST_DEPTH = 50
MOST_ATTRIBUTES = 200
MOST_CHUNKS_A_TAG = 3
CHUNK_BYTES = 2**16
ROW_DIGITS = 9  # Further digits of a row's number are left out.
ROWS_A_CELL = 100  # Searching this many rows for a merge counts as reading one cell.
ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")  # How a workbook spells a character by its number.
_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    OSError,
    LookupError,
    ValueError,
    OverflowError,
    RuntimeError,
)


class Tag(NamedTuple):
    """An element that has just closed. Names have lost their namespace."""

    name: str
    parent: str
    attributes: dict[str, str]
    text: str


def read(content: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _Workbook(archive).grids()
    except BadBox:
        raise
    except _DAMAGE:
        raise refuse("box-damaged-workbook") from None


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._size_limit = archive, SizeLimit()
        self._bytes_left, self._tags_left = MOST_UNPACKED_BYTES, MOST_TAGS
        self._strings: list[str] = []
        self._date_styles: set[str] = set()

    def grids(self) -> list[Grid]:
        if "xl/workbook.xml" not in self._archive.namelist():
            raise refuse("box-unknown-format")
        sheets = {}
        for tag in self._tags("xl/_rels/workbook.xml.rels"):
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
            for tag in self._tags("xl/workbook.xml")
            if tag.name == "sheet"
            and tag.attributes.get("id") in sheets
            and tag.attributes.get("state", "visible") == "visible"
        ]
        if len(visible) > MOST_SHEETS:
            raise _too_big()
        return [Grid(name[:CELL_LENGTH], self._rows(part)) for name, part in visible]

    def _tags(self, part: str) -> Iterator[Tag]:
        info = self._archive.getinfo(part)
        self._bytes_left -= info.file_size  # zipfile never gives more than is declared.
        if self._bytes_left < 0:
            raise _too_big()
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("other methods unpack in steps of any size")
        opened: list[tuple[str, dict[str, str], list[str]]] = [("", {}, [])]
        closed: list[Tag] = []

        def start(name: str, attributes: dict[str, str]) -> None:
            self._tags_left -= 1
            if self._tags_left < 0 or len(opened) > MOST_DEPTH or len(attributes) > MOST_ATTRIBUTES:
                raise _too_big()
            plain = {key.rpartition(":")[2]: value for key, value in attributes.items()}
            opened.append((name.rpartition(":")[2], plain, []))

        def end(_: str) -> None:
            name, attributes, text = opened.pop()
            closed.append(
                Tag(name=name, parent=opened[-1][0], attributes=attributes, text="".join(text))
            )

        def doctype(*_: object) -> None:
            raise ValueError("no spreadsheet declares entities, which could unpack without limit")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = lambda text: opened[-1][2].append(text)
        parser.StartDoctypeDeclHandler = doctype
        with self._archive.open(info) as file:
            tagless = 0
            while True:
                chunk = file.read(CHUNK_BYTES)
                tagless = 0 if b"<" in chunk else tagless + 1
                if tagless > MOST_CHUNKS_A_TAG:
                    raise _too_big()
                parser.Parse(chunk, not chunk)
                yield from closed
                closed.clear()
                if not chunk:
                    return

    def _shared_strings(self, part: str) -> Iterator[str]:
        runs: list[str] = []
        for tag in self._tags(part):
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
        for tag in self._tags(part):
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
        for tag in self._tags(part):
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
                self._fill_down(rows, first, last)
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
        if kind != "n":
            return _text(value)
        if tag.attributes.get("s") in self._date_styles:
            return _date(float(value))
        return f"{float(value):.15g}"  # As many digits as a spreadsheet shows.

    def _fill_down(self, rows: dict[int, list[str]], first: str, last: str) -> None:
        """A cell merged over several cards counts for each, though only the first holds it."""
        (column, top), (_, bottom) = _place(first), _place(last or first)
        if bottom > top and any(rows.get(top, [])[column : column + 1]):
            self._size_limit.spend(cells=1 + len(rows) // ROWS_A_CELL)
            for number, row in rows.items():
                if top < number <= bottom:
                    row += [""] * (column + 1 - len(row))
                    row[column] = rows[top][column]


def _too_big() -> BadBox:
    return refuse("box-unpacks-too-big", megabytes=MOST_UNPACKED_BYTES // MEGABYTE)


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
