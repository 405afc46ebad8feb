"""What every game offers, and the values that they share."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

import msgspec

from rules.computer import Advice, Computer, Level
from rules.saving import Codec, Value
from rules.search import Estimate, future_seed
from rules.sheets import Form

if TYPE_CHECKING:
    from rules.review import Reviewer


class Refusal(Exception):
    """A no with its reason: the id of a text, and the details that fill it in.

    A detail called `seat` is shown as that player's name.
    """

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class IllegalMove(Refusal):
    """The rules forbid this move in this position."""


class BadSetup(Refusal, ValueError):
    """No game can start with these options."""


class Move(Value, frozen=True, tag=str.lower):
    seat: int


Revelation = Literal["roll", "draw", "choice"] | None


class Event(Value, frozen=True, tag=str.lower):
    """Something that happened, told to the players by `rendering`."""

    # What it showed that was hidden, which makes the move that caused it final.
    reveals: ClassVar[Revelation] = None


class Outcome(Value, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # A team wins as a whole, or not at all.

    @property
    def won(self) -> bool:
        return bool(self.winners)


class DailySetup(NamedTuple):
    """A day's game for one person."""

    options: Mapping[str, str | int | bool]
    computers: int = 0


S = TypeVar("S", bound=Value)
M = TypeVar("M", bound=Move)
E = TypeVar("E", bound=Event)
Options = TypeVar("Options", bound=Value)


class Game(ABC, Generic[S, M, E]):
    """A game's rules. States are immutable, and every method is a pure function.

    >>> from rules import GAMES
    >>> game = GAMES["affames"]
    >>> state = game.start(players=3, seed=7, face="B")
    >>> state, events = game.apply(state, game.legal_moves(state)[0])
    >>> game.due(state)
    (1, 2)
    """

    name: ClassVar[str]
    seat_counts: ClassVar[range]
    cooperative: ClassVar[bool]
    headline: ClassVar[str | None] = None  # The first word of the variant played for records.
    daily: ClassVar[Sequence[DailySetup]] = ()  # From Monday to Sunday, to have a daily deal.
    codec: Codec[S, M, E]
    form: Form[Any]
    computer: Computer[S, M]
    reviewer: "Reviewer[S] | None" = None  # Without one, a finished game has no review.

    @abstractmethod
    def start(self, players: int, seed: int, *, box: Any = None, **options: object) -> S:
        """Set up a game, or raise BadSetup. `box` comes from `form.read`; by default, ours."""

    @abstractmethod
    def seats(self, state: S) -> int:
        """How many play."""

    @abstractmethod
    def legal_moves(self, state: S) -> list[M]:
        """Every seat's moves, in a stable order."""

    @abstractmethod
    def apply(self, state: S, move: M) -> tuple[S, tuple[E, ...]]:
        """Play a move and all that follows without a choice, or raise IllegalMove."""

    @abstractmethod
    def due(self, state: S) -> tuple[int, ...]:
        """The seats that the game waits for."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """The result, once the game is over."""

    @abstractmethod
    def moment(self, state: S, seat: int) -> Hashable:
        """While this stays the same, a button shown earlier still means what it said."""

    @abstractmethod
    def chapter(self, state: S) -> Hashable:
        """Changes when players who have wandered off should be called back: a new round, say."""

    @abstractmethod
    def variant(self, state: S) -> str:
        """Words that are the same for games whose scores compare. A number counts the seats."""

    @abstractmethod
    def redeal(self, state: S, seat: int, seed: int) -> S:
        """The same position as this seat sees it, with all that it cannot see dealt afresh."""

    def think(
        self, state: S, seat: int, level: Level, seed: int, *, led: bool = False
    ) -> Sequence[M]:
        """A computer player's next moves. The seed must owe nothing to the game's own."""
        known = level if level in self.computer.levels else "steady"
        return self.computer.choose(self.redeal(state, seat, seed), seat, known, seed, led=led)

    def hint(self, state: S, seat: int, seed: int) -> Advice[M] | None:
        return self.computer.advise(self.redeal(state, seat, seed), seat, seed)

    def candidates(self, state: S, seat: int, seed: int) -> list[tuple[M, ...]]:
        """The sequences of moves that a computer would choose among, in this seat's place."""
        return self.computer.candidates(self, self.redeal(state, seat, seed), seat)

    def weigh(
        self, state: S, seat: int, candidates: Sequence[Sequence[M]], seed: int, futures: int
    ) -> list[Estimate]:
        """What each legal sequence of moves is worth to this seat, in `computer.unit`.

        All meet the same guessed futures, so subtract two estimates to compare them. No move may
        follow one that reveals something.
        """
        samples: list[list[float]] = [[] for _ in candidates]
        for number in range(futures):
            dealt = future_seed(seed, number)
            future = self.redeal(state, seat, dealt)
            for moves, found in zip(candidates, samples, strict=True):
                found.append(self.computer.worth(self, future, seat, moves, dealt))
        return [Estimate(found) for found in samples]

    def standings(self, state: S, seed: int, futures: int) -> list[Estimate]:
        """What the position is worth to each seat, as that seat sees it. A team has one worth."""
        seats = range(self.seats(state))
        if self.cooperative:
            return self.weigh(state, 0, [()], seed, futures) * len(seats)
        return [self.weigh(state, seat, [()], seed, futures)[0] for seat in seats]

    def opening(self, state: S) -> Sequence[E]:
        """What happened between the set-up and this, a game's first state."""
        return ()

    def patience(self, move: M) -> float | None:
        """Seconds after which any player may make this move for its seat; None for never."""
        return None

    def tie_breaks(self, state: S) -> tuple[int, ...]:
        """What ranks the first seat's finished game, after victory and score. Higher is better."""
        return ()

    def is_solo(self, state: S) -> bool:
        """Whether the options give every seat to one person."""
        return False

    def dump(self, state: S) -> bytes:
        return self.codec.dump(state)

    def load(self, saved: bytes) -> S:
        return self.codec.load(saved)

    def read_options(self, kind: type[Options], players: int, given: dict[str, object]) -> Options:
        """Check `start`'s arguments. Values may be text, as a command line gives them."""
        if players not in self.seat_counts:
            ends = sorted({self.seat_counts[0], self.seat_counts[-1]})
            raise BadSetup("bad-seat-count", counts="-".join(map(str, ends)))
        for key, value in given.items():
            if key not in kind.__struct_fields__:
                raise BadSetup("unknown-option", key=key, known=", ".join(kind.__struct_fields__))
            try:
                msgspec.convert({key: value}, kind, strict=False)
            except msgspec.ValidationError:
                raise BadSetup("bad-option", key=key, value=str(value)) from None
        return msgspec.convert(given, kind, strict=False)


AnyGame = Game[Any, Any, Any]
