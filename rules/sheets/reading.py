"""Finds the two tables in a file, and reads every cell, noting each problem on the way."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.sheets import grids
from rules.sheets.cells import Cell
from rules.sheets.problems import BadBox, Problem, Spot, refuse
from rules.sheets.vocabulary import Vocabulary, spell

SETTING_COLUMNS = Vocabulary(("setting", "value"))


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
        self._seen_settings: dict[str, Spot] = {}
        self.has_cards = False
        self.cards: list[Card] = []
        self.values: dict[str, Any] = {}
        self.problems: list[Problem] = []

    def read(self, content: bytes) -> None:
        """Raises BadBox only when there is no table to look into."""
        found = [self._read_grid(grid) for grid in grids.read(content, self._likeness)]
        if not any(found):
            raise refuse("box-no-header", columns=self._card_columns.listed(self._locale))

    def _likeness(self, row: Sequence[str]) -> int:
        return max(len(_named(self._card_columns, row)), len(_named(SETTING_COLUMNS, row)))

    def _heads(self, row: Sequence[str]) -> Vocabulary | None:
        """Which table this row is the header of, if any."""
        if len(_named(self._card_columns, row)) >= min(3, len(self._columns) - 2):
            return self._card_columns
        return SETTING_COLUMNS if len(_named(SETTING_COLUMNS, row)) == 2 else None

    def _read_grid(self, grid: grids.Grid) -> bool:
        """Whatever is above the first header is a title. A new header begins a new table."""
        table, width = None, 0
        places: dict[str, tuple[int, Spot]] = {}
        for number, row in grid.rows:
            here = Spot(grid.name, number)
            if heads := self._heads(row):
                table, width, places = heads, len(row), self._read_header(heads, row, here)
                self.has_cards |= table is self._card_columns
                continue
            cells = {
                name: (row[index] if index < len(row) else "", replace(spot, row=number))
                for name, (index, spot) in places.items()
            }
            if grid.delimiter == "," and table and "".join(row[width:]).strip():
                self.problems.append(Problem("box-stray-comma", spot=here))
            elif any(text.strip() for text, _ in cells.values()):
                (self._read_setting if table is SETTING_COLUMNS else self._read_card)(cells)
        return table is not None

    def _read_header(
        self, table: Vocabulary, row: Sequence[str], here: Spot
    ) -> dict[str, tuple[int, Spot]]:
        spots = [
            replace(here, column=_letter(index), header=text.strip())
            for index, text in enumerate(row)
        ]
        places: dict[str, tuple[int, Spot]] = {}
        for name, indexes in _named(table, row).items():
            # A synonym beside the column's own name is one of the user's extra columns.
            own = [
                i
                for i in indexes
                if row[i].strip().lower() in (spell(name, "en"), spell(name, "fr"))
            ]
            first, *others = own or indexes
            places[name] = first, spots[first]
            self.problems += [Problem("box-column-twice", spot=spots[i]) for i in others]
        for name in table.phrases:
            if name not in places:
                wanted = spell(name, self._locale)
                near = [s for s in spots if table.suggest(s.header, self._locale) == wanted]
                spot, suggestion = (near[0], wanted) if near else (here, "")
                self.problems.append(Problem("box-no-column", {"column": wanted}, spot, suggestion))
        return places

    def _read_card(self, cells: Mapping[str, tuple[str, Spot]]) -> None:
        card = Card()
        for name, (text, spot) in cells.items():
            card.spots[name] = spot
            self._read_cell(self._columns[name], text, spot, into=card, name=name)
        self.cards.append(card)

    def _read_setting(self, cells: Mapping[str, tuple[str, Spot]]) -> None:
        (label, label_spot), (text, spot) = cells["setting"], cells["value"]
        if not (name := self._setting_names.find(label)):
            near = self._setting_names.suggest(label, self._locale)
            self.problems.append(Problem("box-unknown-setting", {"value": label}, label_spot, near))
        elif earlier := self._seen_settings.get(name):
            self.problems.append(Problem("box-setting-twice", {"row": earlier.row}, label_spot))
        else:
            self._seen_settings[name] = spot
            spot = replace(spot, header=label.strip())
            self._read_cell(self._settings[name], text, spot, into=self.values, name=name)

    def _read_cell(
        self, cell: Cell, text: str, spot: Spot, into: dict[str, Any], name: str
    ) -> None:
        try:
            into[name] = cell.read(text, self._locale)
        except BadBox as bad:
            self.problems += [replace(problem, spot=spot) for problem in bad.problems]


def _named(vocabulary: Vocabulary, row: Iterable[str]) -> dict[str, list[int]]:
    """Where each of these columns' names stands in a row. "Cost (beer)" is "cost"."""
    found: dict[str, list[int]] = {}
    for index, text in enumerate(row):
        if text and (name := vocabulary.find(text.partition("(")[0])):
            found.setdefault(name, []).append(index)
    return found


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
