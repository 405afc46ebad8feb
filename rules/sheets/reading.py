"""Reads every cell of a file's two tables, and notes each problem on the way."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from rules.sheets.asides import Entry, is_total, sort_out
from rules.sheets.cells import Cell, Name, number
from rules.sheets.layout import Layout
from rules.sheets.problems import BadBox, Problem, Skipped, Spot
from rules.sheets.vocabulary import Vocabulary

FEW_UNKNOWN_SETTINGS = 3  # More, with none known, may be the settings of another game.


class Card(dict[str, Any]):
    """A row's values by column."""

    def __init__(self, spots: Mapping[str, Spot]) -> None:
        self.spots = spots

    def problem(self, column: str, reason: str, **details: str | int) -> Problem:
        return Problem(reason, details, self.spots[column])


class Reading:
    """What one file holds. Raises BadBox only when there is no table to look into."""

    def __init__(
        self, content: bytes, columns: Mapping[str, Cell], settings: Mapping[str, Cell], locale: str
    ) -> None:
        self._columns, self._settings, self._locale = columns, settings, locale
        self._setting_names = Vocabulary(settings)
        layout = Layout(columns, self._setting_names, locale)
        layout.search(content)
        self.has_cards, self.problems = layout.has_cards, layout.problems
        self.sheets = layout.sheets
        self.cards: list[Card] = []
        self.values: dict[str, Any] = {}
        self.skipped: list[Skipped] = []
        self._read_cards(layout.cards)
        self._read_settings(layout.settings)

    def _read_cards(self, entries: Sequence[Entry]) -> None:
        for entry, is_card in sort_out(entries, self._columns):
            if not is_card:
                self._skip(entry)
            elif entry.overflows:
                self.problems.append(Problem("box-stray-comma", spot=entry.spot))
            else:
                self._read_card(entry)

    def _read_card(self, entry: Entry) -> None:
        card = Card({name: spot for name, (_, spot) in entry.cells.items()})
        self.cards.append(card)
        match list(entry.filled.items()):
            case [(name, text)] if isinstance(self._columns[name], Name):
                self.problems.append(Problem("box-only-a-name", {"value": text}, entry.spot))
            case _:
                for name, (text, spot) in entry.cells.items():
                    self._read_cell(self._columns[name], text, spot, into=card, name=name)

    def _read_settings(self, entries: Sequence[Entry]) -> None:
        names = [self._setting_names.find(entry.cells["setting"][0]) for entry in entries]
        known_rows = {entry.spot.row for entry, name in zip(entries, names, strict=True) if name}
        last_known = max(known_rows, default=inf)
        row_of: dict[str, int] = {}
        unknown: list[tuple[Entry, bool]] = []  # And whether it may be a note.
        for entry, name in zip(entries, names, strict=True):
            (label, label_spot), (text, spot) = entry.cells["setting"], entry.cells["value"]
            is_below = spot.row > last_known
            if not name and _is_aside(entry, is_below):
                self._skip(entry)
            elif not name:
                is_apart = is_below and spot.row - 1 not in known_rows
                unknown.append((entry, is_apart and number(text) is None))
            elif entry.overflows:
                self.problems.append(Problem("box-stray-comma", spot=entry.spot))
            elif name in row_of:
                earlier = {"row": str(row_of[name])}
                self.problems.append(Problem("box-setting-twice", earlier, label_spot))
            else:
                row_of[name], spot = spot.row, replace(spot, header=label)
                self._read_cell(self._settings[name], text, spot, into=self.values, name=name)
        self._report_unknown_settings(unknown, knows_any=bool(row_of))

    def _report_unknown_settings(
        self, unknown: Sequence[tuple[Entry, bool]], *, knows_any: bool
    ) -> None:
        # Suggestions are slow to find, and there cannot be more slips than settings.
        slips = [entry.cells["setting"][0] for entry, _ in unknown[: len(self._settings)]]
        near = {label: self._setting_names.suggest(label, self._locale) for label in slips}
        misspelt = sum(map(bool, near.values()))
        if not knows_any and len(unknown) > max(FEW_UNKNOWN_SETTINGS, 2 * misspelt):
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


def _is_aside(entry: Entry, is_below: bool) -> bool:
    """Of a row that names no setting: a filler, a sum, or a note without a value."""
    label = entry.typed.get("setting", "")
    is_note = "value" not in entry.filled or not entry.typed
    return is_note or is_total(label) or (is_below and not label)
