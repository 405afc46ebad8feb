"""What happens in Affamés."""

from typing import ClassVar

from rules.affames.box import Food, Foods, MarketCard, Power
from rules.affames.state import Roll, State, Visitor
from rules.game import Event, Revelation


class RoundBegan(Event, frozen=True):
    round: int


class Arrived(Event, frozen=True):
    reveals: ClassVar[Revelation] = "draw"
    visitors: tuple[Visitor, ...]


class Ripened(Event, frozen=True):
    crops: Foods


class Rolled(Event, frozen=True):
    reveals: ClassVar[Revelation] = "roll"
    roll: Roll


class RollKept(Event, frozen=True):
    seat: int


class Picked(Event, frozen=True):
    seat: int
    crops: Foods


class Churned(Event, frozen=True):
    seat: int
    milk: int


class Planted(Event, frozen=True):
    seat: int
    crops: Foods


class Shopped(Event, frozen=True):
    reveals: ClassVar[Revelation] = "draw"
    seat: int
    cards: tuple[MarketCard, ...]


class Nibbled(Event, frozen=True):
    pest: MarketCard
    victim: int | None  # None is the barn.


class Mended(Event, frozen=True):
    seat: int
    tiles: int


class Passed(Event, frozen=True):
    seat: int
    forced: bool = False


class Helped(Event, frozen=True):
    """The chief takes the bonus; the next event says what it brought."""

    seat: int


class Fetched(Event, frozen=True):
    seat: int
    food: Food


class PowerPlayed(Event, frozen=True):
    seat: int
    power: Power
    target: Visitor | None = None


class Fed(Event, frozen=True):
    seat: int
    visitor: Visitor
    meal: Foods
    points: int


class Struck(Event, frozen=True):
    visitors: tuple[Visitor, ...]
    damage: int


class ReachedGate(Event, frozen=True):
    visitors: tuple[Visitor, ...]


class Rebuilt(Event, frozen=True):
    """The village mends its fallen gate, and these creatures go back to their start."""

    visitors: tuple[Visitor, ...]


AffamesEvent = (
    RoundBegan
    | Arrived
    | Ripened
    | Rolled
    | RollKept
    | Picked
    | Churned
    | Planted
    | Shopped
    | Nibbled
    | Mended
    | Passed
    | Helped
    | Fetched
    | PowerPlayed
    | Fed
    | Struck
    | ReachedGate
    | Rebuilt
)
Step = tuple[State, tuple[AffamesEvent, ...]]
