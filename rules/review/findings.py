"""What a review finds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from rules.claims import Claim
from rules.computer import Unit
from rules.game import Event
from rules.review.reviewer import Decision, Moves, Slip

ERRORS_TO_TELL = 2.5  # Standard errors. A smaller difference may be noise.


class Gap(NamedTuple):
    """A gap is an estimated difference between two worths."""

    size: float
    error: float

    def reaches(self, least: float) -> bool:
        return self.size >= max(ERRORS_TO_TELL * self.error, least)


class Option(NamedTuple):
    moves: Moves
    loss: Gap | None  # It has one if it is clearly worse than the best option.
    claims: Sequence[Claim] = ()


@dataclass(frozen=True)
class TurningPoint:
    decision: Decision[Any]
    round: int
    played: Option
    best: Option
    others: Sequence[Option]
    is_fatal: bool = False  # It lost the game, so it is told even if little hope was left.

    @property
    def cost(self) -> float:
        return self.played.loss.size if self.played.loss else 0


@dataclass(frozen=True)
class Praise:
    point: TurningPoint  # Its best option is the one that was played.
    lead: Gap  # It was this much better than the next best.


class Lapse(NamedTuple):
    decision: Decision[Any]
    round: int
    slip: Slip
    cost: Gap


@dataclass(frozen=True)
class Habit:
    """A habit is one player's slips of one kind, or a team's."""

    lapses: Sequence[Lapse]
    cost: Gap | None  # It has one if their sum is clearly a loss.


@dataclass(frozen=True)
class Luck:
    number: int  # It is the number of the step that rolled or drew.
    round: int
    opens_round: bool  # It came with the end of the round before.
    seat: int  # The luck was this seat's. In a team, any seat stands for all.
    events: Sequence[Event]
    after: Any  # The events led to this position.
    is_good: bool
    gap: Gap
    claims: Sequence[Claim]


@dataclass(frozen=True)
class Review:
    unit: Unit
    chart: Unit | Literal["score"]  # The standings are worths, or the points so far.
    rounds: Sequence[int]
    # Each seat has a line, or a team has one: as each round began, then where play stopped.
    standings: Sequence[Sequence[float]]
    turning_points: Sequence[TurningPoint] = ()  # These and the luck are in the order of play.
    luck: Sequence[Luck] = ()
    habits: Sequence[Habit] = ()
    praise: Praise | None = None
    tip: str | None = None
