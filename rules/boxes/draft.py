"""A box is edited by typing cards and values into a draft, which checks each of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Generic

from rules.boxes.cells import Cell
from rules.boxes.form import B, Card, Form
from rules.boxes.problems import BadBox, Problem, Spot

Cells = Mapping[str, tuple[str, Spot]]  # This gives each column's text, and where it was typed.


class Draft(Generic[B]):
    """Whatever is not typed in stays as in `base`. Problems are gathered, to be told at once."""

    def __init__(self, form: Form[B], base: B, locale: str) -> None:
        self._form, self._locale = form, locale
        self.cards = [self._kept_card(fields) for fields in form.cards_of(base)]
        self.values = form.values_of(base)
        self.problems: list[Problem] = []

    def add_card(self, cells: Cells, instead_of: int | None = None) -> None:
        card = Card({}, {column: spot for column, (_, spot) in cells.items()})
        for column, (text, spot) in cells.items():
            card.update(self._read(self._form.columns, column, text, spot))
        if instead_of is None:
            self.cards.append(card)
        else:
            self.cards[instead_of] = card

    def set_value(self, setting: str, text: str, spot: Spot) -> None:
        self.values |= self._read(self._form.settings, setting, text, spot)

    def finish(self) -> B:
        """Return the box, or raise BadBox if anything was mistyped or it cannot be played."""
        unplayable = (
            self._form.check(self.cards, self.values) if self.cards else [Problem("box-no-cards")]
        )
        if problems := [*self.problems, *unplayable]:
            raise BadBox(problems)
        return self._form.build(self.cards, self.values)

    def _kept_card(self, fields: Mapping[str, Any]) -> Card:
        """Nobody typed this card, so a problem points at it by its name."""
        columns = self._form.columns
        spot = Spot(kept_card=str(fields[next(iter(columns))]))
        return Card(fields, dict.fromkeys(columns, spot))

    def _read(self, cells: Mapping[str, Cell], name: str, text: str, spot: Spot) -> dict[str, Any]:
        """Return the value under its name, or note the problem and return nothing."""
        try:
            return {name: cells[name].read(text, self._locale)}
        except BadBox as bad:
            self.problems += [replace(problem, spot=spot) for problem in bad.problems]
            return {}
