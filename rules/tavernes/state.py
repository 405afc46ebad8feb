"""A position in Les Tavernes."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from rules.bags import put
from rules.saving import Value
from rules.tavernes.box import PRINTED_TABLES, STOCK_CAP, UPGRADED_STOCK_CAP, Box, Card, Kind, Tile
from rules.tavernes.events import TavernesEvent, TurnEnded
from rules.tavernes.form import standard_box
from rules.tavernes.moves import Space, TurnStep


class Options(Value, frozen=True):
    """The standard game has no options."""


class Die(Value, frozen=True):
    value: int
    coloured: bool = False
    space: Space | None = None
    lift: int = 0  # Dishwashers spent on it.
    cashed: bool = False


class Tavern(Value, frozen=True):
    deck: tuple[Card, ...]  # Drawn from the front. Its order is hidden.
    known: int = 0  # How many cards everyone saw go on top of the deck.
    discards: tuple[Card, ...] = ()
    shuffles: int = 0
    upgrades: tuple[Tile, ...] = ()
    coins: int = 0
    beer: int = 0
    monastery: int = 0
    counter_guests: int = 0

    # This round only.
    stage: Literal["bonus", "keep", "set"] = "set"
    seated: tuple[int | None, ...] = ()  # One guest for each table; None once dismissed.
    nobles: int = 0  # Stacked on the one table that `seated` gives them.
    cards: tuple[Kind, ...] = ()
    lifts: int = 0  # Dishwashers at work, fixed by the draw.
    dice: tuple[Die, ...] = ()
    coaster: tuple[int, ...] = ()
    held: int | None = None  # A pick that the others cannot see yet.

    @property
    def tables(self) -> int:
        return PRINTED_TABLES + ("table" in self.upgrades) + self.cards.count("table")

    @property
    def waitresses(self) -> int:
        return ("waitress" in self.upgrades) + self.cards.count("waitress")

    @property
    def lifts_left(self) -> int:
        return self.lifts - sum([die.lift for die in self.dice])

    @property
    def coin_cap(self) -> int:
        return UPGRADED_STOCK_CAP if "safe" in self.upgrades else STOCK_CAP

    @property
    def beer_cap(self) -> int:
        return UPGRADED_STOCK_CAP if "store" in self.upgrades else STOCK_CAP

    @property
    def savings(self) -> int:
        """Coins and beer together break a tie."""
        return self.coins + self.beer

    def stored(self, coins: int, beer: int) -> tuple[int, int]:
        """Returns how much of these amounts the tavern can keep for the next round."""
        return min(coins, self.coin_cap), min(beer, self.beer_cap)

    def in_play(self, box: Box) -> tuple[Card, ...]:
        guests = [guest for guest in self.seated if guest is not None and guest != box.noble]
        return (*guests, *[box.noble] * self.nobles, *self.cards)

    def owned(self, box: Box) -> tuple[Card, ...]:
        return self.deck + self.discards + self.in_play(box)

    def score(self, box: Box) -> int:
        return sum(map(box.points, self.owned(box)))

    def gaining(self, card: Card) -> "Tavern":
        return replace(self, deck=(card, *self.deck), known=self.known + 1)

    def gained_since(self, earlier: "Tavern") -> tuple[Card, ...]:
        """Returns the cards gained since an earlier point of the same turn, the latest first."""
        return self.deck[: self.known - earlier.known]


class Offer(Value, frozen=True):
    piles: dict[Kind, int]
    three_beer: tuple[int, ...]
    slots: tuple[int | None, ...]  # None awaits a refill, or the reserve has run out.

    @property
    def guests(self) -> list[int]:
        return [*self.three_beer[:1], *[guest for guest in self.slots if guest is not None]]

    def with_pile(self, kind: Kind, change: int) -> "Offer":
        return replace(self, piles=self.piles | {kind: self.piles[kind] + change})


class Turn(Value, frozen=True):
    """A seat plays or prepares its turn on this private copy of the table."""

    plan: tuple[Die, ...]  # Its dice as they were placed before the first step.
    tavern: Tavern
    offer: Offer
    steps: tuple[TurnStep, ...] = ()
    planned: bool = False  # The player has placed a die.
    accepted: bool = False
    bought: tuple[Kind, ...] = ()
    recruited: bool = False
    dismissals: int = 0  # Still to answer.
    dismissed: tuple[int, ...] = ()
    climbed: int = 0
    ready: bool = False
    dropped: tuple[TurnStep, ...] = ()  # Steps that a rival's turn undid, until the next step.

    @property
    def is_untouched(self) -> bool:
        """A turn is untouched until its player places a die or takes a step."""
        return not (self.planned or self.steps)


class State(Value, frozen=True):
    seed: int
    taverns: tuple[Tavern, ...]  # As everyone sees them, held picks apart.
    offer: Offer
    reserve: tuple[int, ...]  # Hidden; drawn from the front.
    first: int
    round: int = 0
    phase: Literal["evening", "draft", "service", "over"] = "evening"
    gifts_in_order: bool = False  # A bonus pile cannot serve everyone.
    lap: int = 0  # Of the draft.
    done: int = 0  # Seats that have picked in this lap, or ended their turn.
    turns: tuple[Turn | None, ...] = ()  # During service, for the seats still to play.
    box: Box = field(default_factory=standard_box)
    last_turns: tuple[TurnEnded, ...] = ()  # Each seat's latest, the oldest first.
    keep_draws: tuple[int, ...] = ()  # The seats with this standing order, which is private.
    draft_for: tuple[int, ...] = ()  # This one is private too, and ends with the round's draft.

    @property
    def order(self) -> tuple[int, ...]:
        return (*range(self.first, len(self.taverns)), *range(self.first))

    @property
    def active(self) -> int:
        """Returns the seat whose pick or turn comes next."""
        return (self.first + self.done) % len(self.taverns)

    def with_tavern(self, seat: int, tavern: Tavern) -> "State":
        return replace(self, taverns=put(self.taverns, seat, tavern))


Transition = tuple[State, tuple[TavernesEvent, ...]]  # The next state, and what happened.
