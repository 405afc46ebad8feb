"""A file's two tables are found wherever they stand, and cut into rows of named cells."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from bot.boxes.files import read_grids
from bot.boxes.grids import Grid, Row
from bot.boxes.ignored_rows import TableRow
from rules.boxes.cells import Cell
from rules.boxes.draft import Cells
from rules.boxes.problems import Problem, Spot, refuse
from rules.boxes.vocabulary import Vocabulary, fold, spell

SETTING_COLUMNS = Vocabulary(("setting", "value"))
SHEET_NAMES = Vocabulary(("cards", "values"))
FENCE = "```"  # A table that was copied from a chat has this round it.
GUESSED_HEADERS = 12  # A missing column is sought among this many unknown headers.
HEADER_NAMES = 3  # This many column names make a row the header of the cards.
SMALLEST_LIST = 3  # This many rows, of this many cells, look like cards rather than notes.

Places = dict[str, tuple[int, Spot]]  # This gives each column's index, and its header's spot.


class Layout:
    """A table is known by the vocabulary of its header: the game's columns, or the settings'."""

    def __init__(self, columns: Mapping[str, Cell], settings: Vocabulary, locale: str) -> None:
        self._columns, self._setting_names, self._locale = columns, settings, locale
        self._card_columns = Vocabulary(columns)
        self._sheet_of: dict[Vocabulary, str] = {}
        self.sheet_names: list[str] = []
        self.cards: list[TableRow] = []
        self.settings: list[TableRow] = []
        self.problems: list[Problem] = []

    @property
    def has_cards(self) -> bool:
        return self._card_columns in self._sheet_of

    def search(self, content: bytes) -> None:
        """Raise BadBox only when there is no table to look into."""
        sheets = read_grids(content, self._header_score)
        self.sheet_names = [grid.name for grid in sheets]
        headless = [grid for grid in sheets if not self._search_sheet(grid)]
        if not self._sheet_of:
            raise refuse("box-no-header", columns=self._card_columns.listed(self._locale))
        for grid in headless:
            self._check_headless(grid)

    def _header_score(self, row: Sequence[str]) -> int:
        return max(len(_named(self._card_columns, row)), len(_named(SETTING_COLUMNS, row)))

    def _tables_headed_by(self, row: Sequence[str]) -> list[Vocabulary]:
        """Return the tables that this row heads: both, if they stand side by side."""
        needed = {self._card_columns: min(HEADER_NAMES, len(self._columns) - 2), SETTING_COLUMNS: 2}
        return [table for table, least in needed.items() if len(_named(table, row)) >= least]

    def _search_sheet(self, grid: Grid) -> bool:
        """Collect the rows of a sheet's tables, and say whether it has any.

        Whatever is above the first header is a title. A new header ends the tables above it,
        but not one beside it.
        """
        tables: dict[Vocabulary, Places] = {}  # The current row belongs to these.
        width = 0
        for index, (line, row) in enumerate(grid.rows):
            here = Spot(grid.name, line)
            heads = [t for t in self._tables_headed_by(row) if not _is_legend(t, row, tables)]
            for table in heads:
                if (first := self._sheet_of.setdefault(table, grid.name)) != grid.name:
                    self._report("box-table-twice", Spot(grid.name), value=first)
                    return True
            if begun := {table: self._read_header(table, row, here) for table in heads}:
                if not tables:
                    self._check_title(grid.rows[:index], begun, here)
                tables = _beside(begun, tables)
                width = max(len(row), width if tables else 0)
            overflows = grid.delimiter == "," and any(row[width:])
            for table, places in tables.items():
                table_row = TableRow(_pick(places, line, row), here, overflows)
                if table_row.filled and [text for text in row if text] != [FENCE]:
                    (self.settings if table is SETTING_COLUMNS else self.cards).append(table_row)
            tables |= begun
        return bool(tables)

    def _read_header(self, table: Vocabulary, row: Sequence[str], here: Spot) -> Places:
        def spot(index: int) -> Spot:
            return replace(here, column=_letter(index), header=row[index])

        places: Places = {}
        for name, indexes in _own_columns(table, row).items():
            # A synonym beside the column's own name is one of the user's extra columns.
            proper = [fold(spell(name, locale)) for locale in ("en", "fr")]
            own = [i for i in indexes if fold(row[i].partition("(")[0]).strip() in proper]
            first, *others = own or indexes
            places[name] = first, spot(first)
            if others:
                self._report("box-column-twice", spot(others[0]))
        if missing := [spell(name, self._locale) for name in table.phrases if name not in places]:
            unknown = [i for i, text in enumerate(row) if text and not table.find(text)]
            near = {table.suggest(row[i], self._locale): i for i in unknown[:GUESSED_HEADERS]}
            for wanted in missing:
                where, hint = (spot(near[wanted]), wanted) if wanted in near else (here, "")
                self._report("box-no-column", where, hint, column=wanted)
        return places

    def _check_title(
        self, rows: Sequence[Row], tables: Mapping[Vocabulary, Places], header: Spot
    ) -> None:
        """Report data above the header, which sorting a whole sheet can put there."""
        places = tables.get(self._card_columns, {})
        for line, row in rows:
            if self._is_setting(row) or (places and self._is_card(_pick(places, line, row))):
                self._report("box-above-header", replace(header, row=line), row=str(header.row))
                return

    def _check_headless(self, grid: Grid) -> None:
        """Report a table without a header, or it would be left out in silence. Notes are fine."""
        name, rows = SHEET_NAMES.find(grid.name), [row for _, row in grid.rows]
        long_rows = [row for row in rows if len(row) - row.count("") >= SMALLEST_LIST]
        is_list = len(long_rows) >= SMALLEST_LIST
        settings = any(map(self._is_setting, rows))
        if SETTING_COLUMNS not in self._sheet_of and rows and (name == "values" or settings):
            lost = SETTING_COLUMNS
        elif not self.has_cards and rows and (name == "cards" or is_list):
            lost = self._card_columns
        else:
            return
        self._report("box-sheet-no-header", Spot(grid.name), columns=lost.listed(self._locale))

    def _is_setting(self, row: Sequence[str]) -> bool:
        filled = [text for text in row if text]
        return len(filled) > 1 and any(map(self._setting_names.find, filled[:2]))

    def _is_card(self, cells: Cells) -> bool:
        """A card may have a slip in it, so half of its columns are enough."""
        fitting = [name for name, (text, _) in cells.items() if self._columns[name].accepts(text)]
        filled = [name for name in fitting if cells[name][0]]
        return len(fitting) == len(cells) or 2 * len(filled) >= len(self._columns)

    def _report(self, reason: str, spot: Spot, suggestion: str = "", **details: str) -> None:
        self.problems.append(Problem(reason, details, spot, suggestion))


def _beside(
    begun: Mapping[Vocabulary, Places], tables: Mapping[Vocabulary, Places]
) -> dict[Vocabulary, Places]:
    """A table goes on if the new headers are neither its own nor in its columns."""
    taken = {index for places in begun.values() for index in _indexes(places)}
    return {
        table: places
        for table, places in tables.items()
        if table not in begun and not taken & _indexes(places)
    }


def _pick(places: Places, line: int, row: Sequence[str]) -> Cells:
    return {
        name: (row[index] if index < len(row) else "", replace(spot, row=line))
        for name, (index, spot) in places.items()
    }


def _indexes(places: Places) -> set[int]:
    return {index for index, _ in places.values()}


def _is_legend(table: Vocabulary, row: Sequence[str], tables: Mapping[Vocabulary, Places]) -> bool:
    """A legend repeats some of a table's column names beside that table."""
    named = _named(table, row)
    taken = {index for indexes in named.values() for index in indexes}
    partial = len(named) < len(table.phrases)
    return table in tables and partial and not taken & _indexes(tables[table])


def _own_columns(table: Vocabulary, row: Sequence[str]) -> dict[str, list[int]]:
    """Find a header's columns, without those of a summary beyond an empty column."""
    blocks = [list(block) for _, block in groupby(range(len(row)), lambda index: not row[index])]
    named = [_named(table, [""] * block[0] + [row[index] for index in block]) for block in blocks]
    whole = [columns for columns in named if len(columns) == len(table.phrases)]
    return whole[0] if len(whole) == 1 else _named(table, row)


def _named(vocabulary: Vocabulary, row: Iterable[str]) -> dict[str, list[int]]:
    """Find where each column's name stands in a row. "Cost (beer)" is "cost"."""
    found: dict[str, list[int]] = {}
    for index, text in enumerate(row):
        if text and (name := vocabulary.find(text.partition("(")[0])):
            found.setdefault(name, []).append(index)
    return found


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
