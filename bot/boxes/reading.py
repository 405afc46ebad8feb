"""The rows of a file's two tables are typed into a draft, which checks them."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Generic

from bot.boxes.ignored_rows import TableRow, is_total, tell_cards_apart
from bot.boxes.layout import Layout
from rules.boxes import BadBox, Draft, Form, Problem
from rules.boxes.cells import Name, number
from rules.boxes.form import B, Card
from rules.boxes.problems import IgnoredRow, Spot
from rules.boxes.vocabulary import Vocabulary

FEW_UNKNOWN_SETTINGS = 3  # More, with none known, may be the settings of another game.


def read_box(form: Form[B], content: bytes, base: B, locale: str) -> tuple[B, list[IgnoredRow]]:
    """What the file leaves out stays as in `base`. A wrong file raises BadBox."""
    layout = Layout(form.columns, Vocabulary(form.settings), locale)
    layout.search(content)
    draft = Draft(form, base, locale)
    draft.problems += layout.problems
    reader = _RowReader(form, draft, locale)
    if layout.has_cards:
        reader.read_cards(layout.cards)
    reader.read_settings(layout.settings)
    try:
        return draft.finish(), reader.ignored
    except BadBox as bad:
        raise BadBox(_in_file_order(bad.problems, layout.sheet_names)) from None


def _in_file_order(problems: Sequence[Problem], sheet_names: Sequence[str]) -> list[Problem]:
    """The problems of the box as a whole come last."""
    order = [*sheet_names, ""]
    return sorted(problems, key=lambda p: (p.spot == Spot(), order.index(p.spot.sheet), p.spot.row))


class _RowReader(Generic[B]):
    def __init__(self, form: Form[B], draft: Draft[B], locale: str) -> None:
        self._form, self._draft, self._locale = form, draft, locale
        self._setting_names = Vocabulary(form.settings)
        self.ignored: list[IgnoredRow] = []

    def read_cards(self, rows: Sequence[TableRow]) -> None:
        self._draft.cards.clear()
        for row, is_card in tell_cards_apart(rows, self._form.columns):
            if not is_card:
                self._ignore(row)
            elif row.overflows:
                self._report("box-stray-comma", row.spot)
            else:
                self._read_card(row)

    def _read_card(self, row: TableRow) -> None:
        match list(row.filled.items()):
            case [(column, text)] if isinstance(self._form.columns[column], Name):
                self._report("box-only-a-name", row.spot, value=text)
                self._draft.cards.append(Card({}, {}))  # It still counts towards the box's size.
            case _:
                self._draft.add_card(row.cells)

    def read_settings(self, rows: Sequence[TableRow]) -> None:
        names = [self._setting_names.find(row.cells["setting"][0]) for row in rows]
        known_rows = {row.spot.row for row, name in zip(rows, names, strict=True) if name}
        last_known = max(known_rows, default=inf)
        row_of: dict[str, int] = {}
        unknown: list[tuple[TableRow, bool]] = []  # Each comes with whether it may be a note.
        for row, name in zip(rows, names, strict=True):
            (label, label_spot), (text, spot) = row.cells["setting"], row.cells["value"]
            is_below = spot.row > last_known
            if not name and _is_no_setting(row, is_below):
                self._ignore(row)
            elif not name:
                after_gap = is_below and spot.row - 1 not in known_rows
                unknown.append((row, after_gap and number(text) is None))
            elif row.overflows:
                self._report("box-stray-comma", row.spot)
            elif name in row_of:
                self._report("box-setting-twice", label_spot, row=str(row_of[name]))
            else:
                row_of[name] = spot.row
                self._draft.set_value(name, text, replace(spot, header=label))
        self._report_unknown_settings(unknown, knows_any=bool(row_of))

    def _report_unknown_settings(
        self, unknown: Sequence[tuple[TableRow, bool]], *, knows_any: bool
    ) -> None:
        # Suggestions are slow to find, and there cannot be more slips than settings.
        slips = [row.cells["setting"][0] for row, _ in unknown[: len(self._form.settings)]]
        near = {label: self._setting_names.suggest(label, self._locale) for label in slips}
        misspelt = sum(map(bool, near.values()))
        if not knows_any and len(unknown) > max(FEW_UNKNOWN_SETTINGS, 2 * misspelt):
            self._report("box-foreign-settings", Spot(unknown[0][0].spot.sheet))
            return
        for row, may_be_note in unknown:
            label, spot = row.cells["setting"]
            suggestion = near.get(label, "")
            if may_be_note and not suggestion:
                self._ignore(row)
            else:
                self._report("box-unknown-setting", spot, suggestion, value=label)

    def _ignore(self, row: TableRow) -> None:
        self.ignored.append(IgnoredRow(row.spot, " ".join(row.typed.values())))

    def _report(self, reason: str, spot: Spot, suggestion: str = "", **details: str) -> None:
        self._draft.problems.append(Problem(reason, details, spot, suggestion))


def _is_no_setting(row: TableRow, is_below: bool) -> bool:
    """A row that names no setting may be a filler, a sum, or a note without a value."""
    label = row.typed.get("setting", "")
    is_note = "value" not in row.filled or not row.typed
    return is_note or is_total(label) or (is_below and not label)
