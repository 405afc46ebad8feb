"""Finds the two tables in a file, and reads every cell, noting each problem on the way."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.sheets import grids
from rules.sheets.cells import Cell, number
from rules.sheets.problems import BadBox, Problem, Spot, refuse
from rules.sheets.rows import Grid, Row
from rules.sheets.vocabulary import Vocabulary, fold, spell

SETTING_COLUMNS = Vocabulary(("setting", "value"))
SHEET_NAMES = Vocabulary(("cards", "values"))
TOTAL = Vocabulary(("total",))
GUESSED_HEADERS = 12  # Unknown ones of a row, among which a missing column is sought.
HEADER_NAMES = 3  # Column names that make a row the header of the cards.
SMALLEST_LIST = 3  # Rows, and cells in each, that look like a card list rather than notes.
FEW_UNKNOWN_SETTINGS = 3  # More, with none known, may be the settings of another game.

Places = dict[str, tuple[int, Spot]]  # Each column's index, and its header's spot.
Cells = Mapping[str, tuple[str, Spot]]


class Card(dict[str, Any]):
    """A row's values by column."""

    def __init__(self) -> None:
        self.spots: dict[str, Spot] = {}

    def problem(self, column: str, reason: str, **details: str | int) -> Problem:
        return Problem(reason, details, self.spots[column])


class Reading:
    def __init__(
        self, columns: Mapping[str, Cell], settings: Mapping[str, Cell], locale: str
    ) -> None:
        self._columns, self._settings, self._locale = columns, settings, locale
        self._card_columns, self._setting_names = Vocabulary(columns), Vocabulary(settings)
        self._sheets: dict[Vocabulary, str] = {}  # Where each table is.
        self._seen_settings: dict[str, Spot] = {}
        self._unknown_settings: list[tuple[str, Spot]] = []
        self.cards: list[Card] = []
        self.values: dict[str, Any] = {}
        self.problems: list[Problem] = []

    @property
    def has_cards(self) -> bool:
        return self._card_columns in self._sheets

    def read(self, content: bytes) -> None:
        """Raises BadBox only when there is no table to look into."""
        headless = []
        for grid in grids.read(content, self._header_score):
            if not self._read_grid(grid):
                headless.append(grid)
        if not self._sheets:
            raise refuse("box-no-header", columns=self._card_columns.listed(self._locale))
        for grid in headless:
            self._check_headless(grid)
        self._report_unknown_settings()

    def _header_score(self, row: Sequence[str]) -> int:
        return max(len(_named(self._card_columns, row)), len(_named(SETTING_COLUMNS, row)))

    def _tables_headed_by(self, row: Sequence[str]) -> list[Vocabulary]:
        """Which tables this row is the header of: both, if they stand side by side."""
        needed = {self._card_columns: min(HEADER_NAMES, len(self._columns) - 2), SETTING_COLUMNS: 2}
        return [table for table, least in needed.items() if len(_named(table, row)) >= least]

    def _read_grid(self, grid: Grid) -> bool:
        """Read a sheet's tables, and say whether it has any.

        Whatever is above the first header is a title. A new header begins a new table.
        """
        tables: dict[Vocabulary, Places] = {}
        width = 0
        for index, (line, row) in enumerate(grid.rows):
            here = Spot(grid.name, line)
            if heads := self._tables_headed_by(row):
                if copied := [t for t in heads if self._sheets.get(t, grid.name) != grid.name]:
                    first, spot = self._sheets[copied[0]], Spot(grid.name)
                    self.problems.append(Problem("box-table-twice", {"value": first}, spot))
                    return True
                self._sheets |= dict.fromkeys(heads, grid.name)
                tables = {table: self._read_header(table, row, here) for table in heads}
                if not width:
                    self._check_title(grid.rows[:index], tables, here)
                width = len(row)
            elif not tables or _is_remark(row):
                continue
            elif grid.delimiter == "," and any(row[width:]):
                self.problems.append(Problem("box-stray-comma", spot=here))
            else:
                for table, places in tables.items():
                    self._read_row(table, _pick(places, line, row))
        return bool(tables)

    def _read_row(self, table: Vocabulary, cells: Cells) -> None:
        if not any(text for text, _ in cells.values()):
            return
        if table is SETTING_COLUMNS:
            self._read_setting(cells)
        else:
            self._read_card(cells)

    def _check_title(
        self, rows: Sequence[Row], tables: Mapping[Vocabulary, Places], header: Spot
    ) -> None:
        """Report data above the header, which sorting a whole sheet can put there."""
        places = tables.get(self._card_columns, {})
        for line, row in rows:
            if self._is_setting(row) or (places and self._is_card(_pick(places, line, row))):
                spot = replace(header, row=line)
                self.problems.append(Problem("box-above-header", {"row": str(header.row)}, spot))
                return

    def _check_headless(self, grid: Grid) -> None:
        """Report a table without a header, or ours would silently be used. Notes are fine."""
        name, rows = SHEET_NAMES.find(grid.name), [row for _, row in grid.rows]
        long_rows = [row for row in rows if len(row) - row.count("") >= SMALLEST_LIST]
        is_list = len(long_rows) >= SMALLEST_LIST
        settings = any(map(self._is_setting, rows))
        if SETTING_COLUMNS not in self._sheets and rows and (name == "values" or settings):
            lost = SETTING_COLUMNS
        elif not self.has_cards and rows and (name == "cards" or is_list):
            lost = self._card_columns
        else:
            return
        columns = lost.listed(self._locale)
        self.problems.append(Problem("box-sheet-no-header", {"columns": columns}, Spot(grid.name)))

    def _is_setting(self, row: Sequence[str]) -> bool:
        filled = [text for text in row if text]
        return len(filled) > 1 and any(map(self._setting_names.find, filled[:2]))

    def _is_card(self, cells: Cells) -> bool:
        try:
            for name, (text, _) in cells.items():
                self._columns[name].read(text, self._locale)
        except BadBox:
            return False
        return True

    def _read_header(self, table: Vocabulary, row: Sequence[str], here: Spot) -> Places:
        def spot(index: int) -> Spot:
            return replace(here, column=_letter(index), header=row[index])

        places: Places = {}
        for name, indexes in _named(table, row).items():
            # A synonym beside the column's own name is one of the user's extra columns.
            proper = [fold(spell(name, locale)) for locale in ("en", "fr")]
            own = [i for i in indexes if fold(row[i].partition("(")[0]).strip() in proper]
            first, *others = own or indexes
            places[name] = first, spot(first)
            self.problems += [Problem("box-column-twice", spot=spot(i)) for i in others[:1]]
        if missing := [spell(name, self._locale) for name in table.phrases if name not in places]:
            unknown = [i for i, text in enumerate(row) if text and not table.find(text)]
            near = {table.suggest(row[i], self._locale): i for i in unknown[:GUESSED_HEADERS]}
            for wanted in missing:
                where, hint = (spot(near[wanted]), wanted) if wanted in near else (here, "")
                self.problems.append(Problem("box-no-column", {"column": wanted}, where, hint))
        return places

    def _read_card(self, cells: Cells) -> None:
        card = Card()
        for name, (text, spot) in cells.items():
            card.spots[name] = spot
            self._read_cell(self._columns[name], text, spot, into=card, name=name)
        self.cards.append(card)

    def _read_setting(self, cells: Cells) -> None:
        (label, label_spot), (text, spot) = cells["setting"], cells["value"]
        if not (name := self._setting_names.find(label)):
            self._unknown_settings.append((label, label_spot))
        elif earlier := self._seen_settings.get(name):
            details: dict[str, str | int] = {"row": str(earlier.row)}
            self.problems.append(Problem("box-setting-twice", details, label_spot))
        else:
            self._seen_settings[name] = spot
            spot = replace(spot, header=label)
            self._read_cell(self._settings[name], text, spot, into=self.values, name=name)

    def _report_unknown_settings(self) -> None:
        unknown, self._unknown_settings = self._unknown_settings, []
        # Suggestions are slow to find, and there cannot be more slips than settings.
        slips = unknown[: len(self._settings)]
        near = {label: self._setting_names.suggest(label, self._locale) for label, _ in slips}
        misspelt = sum(map(bool, near.values()))
        if not self._seen_settings and len(unknown) > max(FEW_UNKNOWN_SETTINGS, 2 * misspelt):
            self.problems.append(Problem("box-foreign-settings", spot=Spot(unknown[0][1].sheet)))
            return
        for label, spot in unknown:
            suggestion = near.get(label, "")
            self.problems.append(Problem("box-unknown-setting", {"value": label}, spot, suggestion))

    def _read_cell(
        self, cell: Cell, text: str, spot: Spot, into: dict[str, Any], name: str
    ) -> None:
        try:
            into[name] = cell.read(text, self._locale)
        except BadBox as bad:
            self.problems += [replace(problem, spot=spot) for problem in bad.problems]


def _pick(places: Places, line: int, row: Sequence[str]) -> Cells:
    return {
        name: (row[index] if index < len(row) else "", replace(spot, row=line))
        for name, (index, spot) in places.items()
    }


def _is_remark(row: Sequence[str]) -> bool:
    """A row of totals, or the fence round a table that was copied from a chat."""
    words = [text for text in row if text and number(text) is None]
    if len(words) != 1:
        return False
    return words[0] == "```" or TOTAL.find(words[0]) is not None


def _named(vocabulary: Vocabulary, row: Iterable[str]) -> dict[str, list[int]]:
    """Where each of these columns' names stands in a row. "Cost (beer)" is "cost"."""
    found: dict[str, list[int]] = {}
    for index, text in enumerate(row):
        if text and (name := vocabulary.find(text.partition("(")[0])):
            found.setdefault(name, []).append(index)
    return found


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
