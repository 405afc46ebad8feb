"""A game's box as two plain tables: its cards, and its other values."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from typing import Any, ClassVar, Generic, TypeVar

from rules.saving import fingerprint
from rules.sheets.cells import Cell, Written
from rules.sheets.problems import BadBox, Problem, Skipped, Spot
from rules.sheets.reading import Card, Reading
from rules.sheets.vocabulary import spell

B = TypeVar("B")
Values = dict[str, Any]
Table = list[list[Written]]


class Form(ABC, Generic[B]):
    """Columns and settings are named by phrases of `data/components/words.toml`."""

    game: ClassVar[str]
    columns: ClassVar[Mapping[str, Cell]]
    settings: ClassVar[Mapping[str, Cell]]
    naming_columns: ClassVar[int] = 1  # How many of the first columns say which card a row is.

    @abstractmethod
    def check(self, cards: Sequence[Card], values: Values) -> Iterator[Problem]:
        """What makes the box unplayable. A card lacks the cells that could not be read."""

    @abstractmethod
    def build(self, cards: Sequence[Card], values: Values) -> B: ...

    @abstractmethod
    def cards_of(self, box: B) -> list[dict[str, Any]]: ...

    @abstractmethod
    def values_of(self, box: B) -> Values: ...

    @cached_property
    def standard(self) -> B:
        names = f"{self.game}.csv", f"{self.game}-values.csv"
        tables = (files("data").joinpath("components", name).read_bytes() for name in names)
        ours = Reading(b"\n".join(tables), self.columns, self.settings, "en")
        return self.build(ours.cards, ours.values)

    def read(self, content: bytes, locale: str = "en") -> B:
        """What the file leaves out stays as in our box. Raises BadBox, in this language."""
        box, _ = self.review(content, locale)
        return box

    def review(self, content: bytes, locale: str, base: B | None = None) -> tuple[B, list[Skipped]]:
        """What the file leaves out stays as in `base`."""
        base = base or self.standard
        reading = Reading(content, self.columns, self.settings, locale)
        cards = reading.cards if reading.has_cards else self.kept_cards(base)
        values = self.values_of(base) | reading.values
        unplayable = list(self.check(cards, values)) if cards else [Problem("box-no-cards")]
        if problems := [*reading.problems, *unplayable]:
            # In the order of the file, then those of the box as a whole.
            sheets = [*reading.sheets, ""]
            problems.sort(key=lambda p: (p.spot == Spot(), sheets.index(p.spot.sheet), p.spot.row))
            raise BadBox(problems)
        return self.build(cards, values), reading.skipped

    def kept_cards(self, box: B) -> list[Card]:
        """These cards are in no file, so a problem points at one by its name."""
        cards = []
        for fields in self.cards_of(box):
            spot = Spot(kept_card=str(fields[next(iter(self.columns))]))
            cards.append(card := Card(dict.fromkeys(self.columns, spot)))
            card.update(fields)
        return cards

    def card_table(self, box: B, locale: str = "en") -> Table:
        rows = [
            [cell.write(card[name], locale) for name, cell in self.columns.items()]
            for card in self.cards_of(box)
        ]
        return [[spell(name, locale) for name in self.columns], *rows]

    def value_table(self, box: B, locale: str = "en") -> Table:
        values = self.values_of(box)
        rows: Table = [
            [spell(name, locale), cell.write(values[name], locale)]
            for name, cell in self.settings.items()
        ]
        return [[spell("setting", locale), spell("value", locale)], *rows]

    def mark(self, box: B) -> str:
        """A short name that tells boxes apart. Ours has none."""
        return "" if box == self.standard else fingerprint(box)
