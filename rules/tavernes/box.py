"""The components of Les Tavernes de la Vallée Profonde."""

from typing import Literal, get_args

from rules.saving import Value

Kind = Literal["merchant", "dishwasher", "waitress", "table", "supplier"]
Tile = Literal[
    "safe", "store", "barrel", "dishwasher", "cashbox", "monk", "waitress", "table", "supplier"
]
Pile = Literal["regular", "three-beer", "reserve", "noble"]
Card = int | Kind  # A guest's place in the box's list, or a tavern card.

KINDS: tuple[Kind, ...] = get_args(Kind)
TILES: tuple[Tile, ...] = get_args(Tile)

# Printed in the rule book, unlike many values of a Box.
ROUNDS = 8
PILE_SIZE = 16
STARTING_CARDS: tuple[Kind, ...] = ("waitress", "table", "supplier")
PRINTED_TABLES = 3
WHITE_DICE = 4
COLOURED_DICE = 3
SLOTS = 4
MONASTERY_SPACES = 23


class Bonus(Value, frozen=True):
    kind: Literal[Kind, "noble", "coins", "monk", "dismiss"]
    amount: int = 1


class Guest(Value, frozen=True):
    name: str
    pile: Pile
    cost: int
    die: int
    coins: int
    points: int
    bonus: Bonus | None
    count: int  # For regulars, in each deck.


class TavernCard(Value, frozen=True):
    price: int
    points: int


class UpgradePrice(Value, frozen=True):
    price: int
    discount: int = 0


class Box(Value, frozen=True):
    guests: tuple[Guest, ...]
    noble: int  # Which of them is the noble.
    noble_bundles: tuple[int, int]
    cards: dict[Kind, TavernCard]
    upgrades: dict[Tile, UpgradePrice]
    monastery: dict[int, Bonus]
    cashbox_dice: int
    barrel_dice: int
    step_worth: float

    @property
    def noble_prices(self) -> tuple[int, ...]:
        """In beer, for one, two and three."""
        return self.guests[self.noble].cost, *self.noble_bundles

    def points(self, card: Card) -> int:
        return self.guests[card].points if isinstance(card, int) else self.cards[card].points

    def next_bonus(self, space: int) -> tuple[int, int] | None:
        """How many steps ahead the monastery's next bonus is, and on which space."""
        for away in range(1, MONASTERY_SPACES + 1):
            if (reached := (space + away) % MONASTERY_SPACES) in self.monastery:
                return away, reached
        return None

    def pile(self, name: Pile) -> tuple[int, ...]:
        listed = enumerate(self.guests)
        return tuple(n for n, guest in listed if guest.pile == name for _ in range(guest.count))
