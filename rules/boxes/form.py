"""A form describes a game's box as two plain tables: its cards, and its other values."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from data import components
from rules.boxes.cells import Cell, Written
from rules.boxes.problems import Problem, Spot
from rules.boxes.vocabulary import spell
from rules.saving import fingerprint

B = TypeVar("B")
Values = dict[str, Any]
Table = list[list[Written]]


class Card(dict[str, Any]):
    """A card holds its values by column, and knows where each was typed."""

    def __init__(self, fields: Mapping[str, Any], spots: Mapping[str, Spot]) -> None:
        super().__init__(fields)
        self.spots = spots

    def problem(self, column: str, reason: str, **details: str | int) -> Problem:
        return Problem(reason, details, self.spots[column])


class Form(ABC, Generic[B]):
    """Columns and settings are named by phrases of `data/components/words.toml`."""

    game: ClassVar[str]
    columns: ClassVar[Mapping[str, Cell]]
    settings: ClassVar[Mapping[str, Cell]]
    naming_columns: ClassVar[int] = 1  # This many of the first columns say which card a row is.
    # A phone's form has five fields, so these columns of numbers share one.
    typed_together: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def check(self, cards: Sequence[Card], values: Values) -> Iterator[Problem]:
        """Yield what makes the box unplayable. A card lacks the cells that could not be read."""

    @abstractmethod
    def build(self, cards: Sequence[Card], values: Values) -> B: ...

    @abstractmethod
    def cards_of(self, box: B) -> list[dict[str, Any]]: ...

    @abstractmethod
    def values_of(self, box: B) -> Values: ...

    @cached_property
    def standard(self) -> B:
        """Return our own box, from `data/components`."""
        cards = [
            Card({name: cell.read(row[name], "en") for name, cell in self.columns.items()}, {})
            for row in components.table(self.game)
        ]
        texts = {row["setting"]: row["value"] for row in components.table(f"{self.game}-values")}
        values = {name: cell.read(texts[name], "en") for name, cell in self.settings.items()}
        return self.build(cards, values)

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
        """Return a short name that tells boxes apart. Ours has none."""
        return "" if box == self.standard else fingerprint(box)
