"""What a game must say about itself to have a review."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rules.claims import Claim
from rules.game import AnyGame, E, Event, Game, M, Move
from rules.saving import Value
from rules.search import Estimate

S = TypeVar("S")
State = TypeVar("State", bound=Value)
Moves = tuple[Move, ...]


@dataclass(frozen=True)
class Step(Generic[S]):
    """A step holds one press's moves, or a computer's."""

    number: int
    before: S
    moves: Moves
    events: Sequence[Event]
    after: S
    is_judged: bool


@dataclass(frozen=True)
class Decision(Generic[S]):
    number: int  # It is the number of the step that settled the decision.
    state: S
    seat: int
    moves: Moves
    is_shared: bool = False  # The whole team made it, whoever pressed.


class Question(NamedTuple, Generic[S]):
    """What are these options worth to this seat?"""

    state: S
    seat: int
    options: Sequence[Moves]
    horizon: int  # A glance must look to the end of this round, at least.


class Slip(Claim, frozen=True):
    """A slip is a loss that the rules show by themselves, however little playouts make of it."""

    kind: ClassVar[str]  # Slips of one kind are added up.
    is_fatal: ClassVar[bool] = False
    instead: tuple[Any, ...]  # These moves would have avoided it.


class Reviewer(ABC, Generic[S]):
    """A reviewer only proposes claims. The review keeps those that hold."""

    confirms_luck_at_a_glance: ClassVar[bool] = False  # Set it if worths are too noisy for that.

    @abstractmethod
    def cost(self, state: S) -> float:
        """Estimates the milliseconds that one `worth` takes from here, on a small server."""

    @abstractmethod
    def round(self, state: S) -> int:
        """The chart has a column for each round."""

    @abstractmethod
    def decisions(self, steps: Sequence[Step[S]]) -> list[Decision[S]]:
        """Lists the choices of the judged steps, in the form of the computer's `candidates`."""

    @abstractmethod
    def explain_luck(self, step: Step[S], seat: int, *, is_good: bool) -> Iterable[Claim]:
        """Says what a step's roll or draw meant. Luck that nothing explains is not told."""

    def alternatives(self, game: AnyGame, decision: Decision[S], seed: int) -> list[Moves]:
        return game.candidates(decision.state, decision.seat, seed)

    def slips(self, decision: Decision[S]) -> Iterable[Slip]:
        return ()

    def reasons(self, decision: Decision[S], moves: Moves) -> Iterable[Claim]:
        """Says what this option would have done."""
        return ()

    def tip(self, decision: Decision[S], better: Moves) -> str | None:
        """Names the piece of advice that would have led to the better option."""
        return None

    def is_routine(self, decision: Decision[S]) -> bool:
        """A routine decision earns no praise."""
        return False

    def is_luck(self, event: Event, seat: int) -> bool:
        return event.reveals in ("roll", "draw")

    def scores(self, state: S) -> Sequence[float] | None:
        """The chart shows these, if worths are too noisy for it."""
        return None

    def weigh(
        self, game: AnyGame, question: Question[S], seed: int, futures: int
    ) -> list[Estimate]:
        return game.weigh(question.state, question.seat, question.options, seed, futures)

    def glance(
        self, game: AnyGame, question: Question[S], seed: int, futures: int
    ) -> list[Estimate]:
        """A glance may be rougher than `weigh`, and only its differences need mean anything."""
        return self.weigh(game, question, seed, futures)

    def glance_cost(self, state: S) -> float:
        return self.cost(state)


class ReviewedGame(Game[State, M, E]):
    """A reviewed game offers a review once its table has ended."""

    reviewer: Reviewer[State]


AnyReviewedGame = ReviewedGame[Any, Any, Any]
