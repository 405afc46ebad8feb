"""What everyone sees happen in Les Tavernes. The steps of a turn are private, and have none."""

from typing import ClassVar

from rules.game import Event, Revelation
from rules.tavernes.box import Card, Kind, Tile
from rules.tavernes.moves import Purchase


class RoundBegan(Event, frozen=True):
    round: int


class Gifted(Event, frozen=True):
    seat: int
    card: Card | None  # None if its pile was empty.
    points: int = 0


class RolledGift(Event, frozen=True):
    reveals: ClassVar[Revelation] = "roll"
    seat: int
    value: int


class UpgradedFree(Event, frozen=True):
    seat: int
    tile: Tile


class Drew(Event, frozen=True):
    reveals: ClassVar[Revelation] = "draw"
    seat: int
    cards: tuple[Card, ...]
    again: bool = False


class Kept(Event, frozen=True):
    seat: int


class Rolled(Event, frozen=True):
    reveals: ClassVar[Revelation] = "roll"


class Held(Event, frozen=True):
    """Everyone sees that a seat has chosen, but not what it chose."""

    seat: int


class Picked(Event, frozen=True):
    reveals: ClassVar[Revelation] = "choice"
    seat: int
    value: int


class ServiceBegan(Event, frozen=True):
    hands: tuple[tuple[int, ...], ...] = ()  # Each seat's dice.


class TurnEnded(Event, frozen=True):
    reveals: ClassVar[Revelation] = "choice"  # It lets the next seat's prepared turn be seen.
    seat: int
    gained: tuple[Card, ...]
    upgrades: tuple[Tile, ...]
    returned: tuple[Kind, ...]
    dismissed: tuple[int, ...]
    climbed: int
    points: int
    purchases: tuple[Purchase, ...] | None = None  # The first release did not keep them.


class Refilled(Event, frozen=True):
    reveals: ClassVar[Revelation] = "draw"
    guests: tuple[int, ...]


TavernesEvent = (
    RoundBegan
    | Gifted
    | RolledGift
    | UpgradedFree
    | Drew
    | Kept
    | Rolled
    | Held
    | Picked
    | ServiceBegan
    | TurnEnded
    | Refilled
)
