"""Finds the two tables in a file, and reads every cell, noting each problem on the way."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from rules.sheets import grids
from rules.sheets.asides import Entry, is_total, sort_out
from rules.sheets.cells import Cell, Name
from rules.sheets.problems import BadBox, Problem, Skipped, Spot, refuse
from rules.sheets.rows import Grid, Row
from rules.sheets.vocabulary import Vocabulary, fold, spell

SETTING_COLUMNS = Vocabulary(("setting", "value"))
SHEET_NAMES = Vocabulary(("cards", "values"))
FENCE = "```"  # Round a table that was copied from a chat.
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
        self._unknown_settings: list[tuple[Entry, bool]] = []  # And whether it may be a note.
        self.cards: list[Card] = []
        self.values: dict[str, Any] = {}
        self.problems: list[Problem] = []
        self.skipped: list[Skipped] = []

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

        Whatever is above the first header is a title. A new header ends the tables above it,
        but not one beside it.
        """
        tables: dict[Vocabulary, Places] = {}
        entries: dict[Vocabulary, list[Entry]] = {self._card_columns: [], SETTING_COLUMNS: []}
        width = 0
        for index, (line, row) in enumerate(grid.rows):
            here = Spot(grid.name, line)
            heads = [t for t in self._tables_headed_by(row) if not _is_legend(t, row, tables)]
            if copied := [t for t in heads if self._sheets.get(t, grid.name) != grid.name]:
                first, spot = self._sheets[copied[0]], Spot(grid.name)
                self.problems.append(Problem("box-table-twice", {"value": first}, spot))
                return True
            begun = {table: self._read_header(table, row, here) for table in heads}
            if begun:
                self._sheets |= dict.fromkeys(heads, grid.name)
                if not tables:
                    self._check_title(grid.rows[:index], begun, here)
                taken = {column for places in begun.values() for column in _indexes(places)}
                tables = {
                    t: p for t, p in tables.items() if t not in begun and not taken & _indexes(p)
                }
                width = max(len(row), width if tables else 0)
            overflows = grid.delimiter == "," and any(row[width:])
            for table, places in tables.items():
                entry = Entry(_pick(places, line, row), here, overflows)
                if entry.filled and [text for text in row if text] != [FENCE]:
                    entries[table].append(entry)
            tables |= begun
        self._read_cards(entries[self._card_columns])
        self._read_settings(entries[SETTING_COLUMNS])
        return bool(tables)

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
        for name, indexes in _own_columns(table, row).items():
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

    def _read_cards(self, entries: Sequence[Entry]) -> None:
        for entry, is_card in sort_out(entries, self._columns):
            if not is_card:
                self._skip(entry)
            elif entry.overflows:
                self.problems.append(Problem("box-stray-comma", spot=entry.spot))
            else:
                self._read_card(entry)

    def _read_card(self, entry: Entry) -> None:
        card = Card()
        card.spots = {name: spot for name, (_, spot) in entry.cells.items()}
        self.cards.append(card)
        match list(entry.filled.items()):
            case [(name, text)] if isinstance(self._columns[name], Name):
                self.problems.append(Problem("box-only-a-name", {"value": text}, entry.spot))
            case _:
                for name, (text, spot) in entry.cells.items():
                    self._read_cell(self._columns[name], text, spot, into=card, name=name)

    def _read_settings(self, entries: Sequence[Entry]) -> None:
        names = [self._setting_names.find(entry.cells["setting"][0]) for entry in entries]
        known = {entry.spot.row for entry, name in zip(entries, names, strict=True) if name}
        end = max(known, default=None)
        for entry, name in zip(entries, names, strict=True):
            label, below = entry.typed.get("setting", ""), end is not None and entry.spot.row > end
            is_note = "value" not in entry.filled or not entry.typed
            if not name and (is_note or is_total(label) or (below and not label)):
                self._skip(entry)
            elif not name:
                self._unknown_settings.append((entry, below and entry.spot.row - 1 not in known))
            elif entry.overflows:
                self.problems.append(Problem("box-stray-comma", spot=entry.spot))
            else:
                self._read_setting(name, entry.cells)

    def _read_setting(self, name: str, cells: Cells) -> None:
        (label, label_spot), (text, spot) = cells["setting"], cells["value"]
        if earlier := self._seen_settings.get(name):
            details: dict[str, str | int] = {"row": str(earlier.row)}
            self.problems.append(Problem("box-setting-twice", details, label_spot))
        else:
            self._seen_settings[name] = spot
            spot = replace(spot, header=label)
            self._read_cell(self._settings[name], text, spot, into=self.values, name=name)

    def _report_unknown_settings(self) -> None:
        unknown, self._unknown_settings = self._unknown_settings, []
        # Suggestions are slow to find, and there cannot be more slips than settings.
        slips = [entry.cells["setting"][0] for entry, _ in unknown[: len(self._settings)]]
        near = {label: self._setting_names.suggest(label, self._locale) for label in slips}
        misspelt = sum(map(bool, near.values()))
        if not self._seen_settings and len(unknown) > max(FEW_UNKNOWN_SETTINGS, 2 * misspelt):
            sheet = Spot(unknown[0][0].spot.sheet)
            self.problems.append(Problem("box-foreign-settings", spot=sheet))
            return
        for entry, may_be_note in unknown:
            label, spot = entry.cells["setting"]
            suggestion = near.get(label, "")
            if may_be_note and not suggestion:
                self._skip(entry)
            else:
                self.problems.append(
                    Problem("box-unknown-setting", {"value": label}, spot, suggestion)
                )

    def _skip(self, entry: Entry) -> None:
        self.skipped.append(Skipped(entry.spot, " ".join(entry.typed.values())))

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


def _indexes(places: Places) -> set[int]:
    return {index for index, _ in places.values()}


def _is_legend(table: Vocabulary, row: Sequence[str], tables: Mapping[Vocabulary, Places]) -> bool:
    """Some of a table's column names, written beside that table."""
    named = _named(table, row)
    taken = {index for indexes in named.values() for index in indexes}
    partial = len(named) < len(table.phrases)
    return table in tables and partial and not taken & _indexes(tables[table])


def _own_columns(table: Vocabulary, row: Sequence[str]) -> dict[str, list[int]]:
    """A header's columns, without those of a summary that an empty column parts from it."""
    blocks = [list(block) for _, block in groupby(range(len(row)), lambda index: not row[index])]
    named = [_named(table, [""] * block[0] + [row[index] for index in block]) for block in blocks]
    whole = [columns for columns in named if len(columns) == len(table.phrases)]
    return whole[0] if len(whole) == 1 else _named(table, row)


def _named(vocabulary: Vocabulary, row: Iterable[str]) -> dict[str, list[int]]:
    """Where each of these columns' names stands in a row. "Cost (beer)" is "cost"."""
    found: dict[str, list[int]] = {}
    for index, text in enumerate(row):
        if text and (name := vocabulary.find(text.partition("(")[0])):
            found.setdefault(name, []).append(index)
    return found


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
