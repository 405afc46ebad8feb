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

# The rule book prints these, so a box cannot change them.
ROUNDS = 8
PILE_SIZE = 16
STARTING_CARDS: tuple[Kind, ...] = ("waitress", "table", "supplier")
PRINTED_TABLES = 3
WHITE_DICE = 4
COLOURED_DICE = 3
DIE_FACES = 6
SLOTS = 4  # For guests on offer, beside the three-beer pile.
MONASTERY_SPACES = 23
STOCK_CAP = 2  # The coins, and the beer, that a tavern keeps for the next round.
UPGRADED_STOCK_CAP = 5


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
    noble_bundles: tuple[int, int]  # The price of two nobles, and of three.
    cards: dict[Kind, TavernCard]
    upgrades: dict[Tile, UpgradePrice]
    monastery: dict[int, Bonus]
    cashbox_dice: int
    barrel_dice: int
    step_worth: float  # What a monastery step counts for in a suggested placement, in coins.

    @property
    def noble_prices(self) -> tuple[int, ...]:
        """Returns the price in beer of one noble, of two and of three."""
        return self.guests[self.noble].cost, *self.noble_bundles

    def points(self, card: Card) -> int:
        return self.guests[card].points if isinstance(card, int) else self.cards[card].points

    def next_bonus(self, space: int) -> tuple[int, int] | None:
        """Returns the steps to the monastery's next bonus, and its space."""
        for away in range(1, MONASTERY_SPACES + 1):
            if (reached := (space + away) % MONASTERY_SPACES) in self.monastery:
                return away, reached
        return None

    def pile(self, name: Pile) -> tuple[int, ...]:
        cards: list[int] = []
        for card, guest in enumerate(self.guests):
            if guest.pile == name:
                cards += [card] * guest.count
        return tuple(cards)
