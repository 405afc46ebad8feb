"""The interface that every game implements, and the values that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

import msgspec

from rules.boxes import Form
from rules.computer import Advice, Computer, Level
from rules.options import OptionValue, StartOption
from rules.playouts import PlayoutComputer
from rules.saving import Codec, Value, fingerprint, pack
from rules.search import Estimate, future_seed


class Refusal(Exception):
    """A request is refused. `reason` is the id of a text, and `details` fill it in.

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

    # An event that shows something hidden makes its move final: it cannot be undone.
    reveals: ClassVar[Revelation] = None


class Outcome(Value, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # A team wins as a whole, or not at all.

    @property
    def won(self) -> bool:
        return bool(self.winners)


class Ranking(Value, frozen=True):
    """A table can rank its seats otherwise than the rules do, as when one has been conceded."""

    places: tuple[int, ...]  # Each seat has one, from 1. Equals share theirs.
    winners: tuple[int, ...]


class DailySetup(NamedTuple):
    """The options of one weekday's daily deal, and the number of computer rivals in it."""

    options: Mapping[str, OptionValue]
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
    codec: Codec[S, M, E]

    # A game may leave out all that follows, except for the abstract methods.
    start_options: ClassVar[Sequence[StartOption]] = ()
    headline: ClassVar[str | None] = None  # Records of the variant with this first word come first.
    daily: ClassVar[Sequence[DailySetup]] = ()  # A daily deal needs seven, from Monday to Sunday.
    album: ClassVar[str] = ""  # The command of this name shows a person their keepsakes.
    form: Form[Any] | None = None  # It reads the components that people enter from their own box.

    @cached_property
    def computer(self) -> Computer[S, M]:
        return PlayoutComputer(self)

    @abstractmethod
    def start(self, players: int, seed: int, *, box: Any = None, **options: object) -> S:
        """Set up a game, or raise BadSetup. Without a `box`, it is played with ours."""

    @abstractmethod
    def seats(self, state: S) -> int:
        """Counts the seats."""

    @abstractmethod
    def legal_moves(self, state: S) -> list[M]:
        """Lists every seat's moves, in a stable order."""

    @abstractmethod
    def apply(self, state: S, move: M) -> tuple[S, tuple[E, ...]]:
        """Play a move and all that follows without a choice, or raise IllegalMove."""

    @abstractmethod
    def due(self, state: S) -> tuple[int, ...]:
        """Lists the seats that the game waits for."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """Gives the result, or None until the game is over."""

    @abstractmethod
    def redeal(self, state: S, seat: int, seed: int) -> S:
        """Deals afresh all that this seat cannot see, so that computer players cannot cheat."""

    def moment(self, state: S, seat: int) -> Hashable:
        """While this stays the same, a button shown earlier still means what it said."""
        return fingerprint(state)

    def chapter(self, state: S) -> Hashable:
        """When this changes, as at a new round, players who have wandered off are called back."""
        return None

    def round(self, state: S) -> int | None:
        """A rating counts after two rounds. Without them, each of a player's moves is one."""
        return None

    def merits(self, state: S) -> Sequence[tuple[int, ...]]:
        """Ranks the seats as they stand, even in mid-game. Higher is better."""
        if not (outcome := self.outcome(state)):
            return [()] * self.seats(state)
        return [(seat in outcome.winners, score) for seat, score in enumerate(outcome.scores)]

    def may_set_a_record(self, state: S) -> bool:
        """A finished game's score can be a record only if the game was won."""
        return bool((outcome := self.outcome(state)) and outcome.won)

    def carry_on(self, state: S, seat: int) -> Sequence[M]:
        """Lists the moves that let a team play on, if it has lost. That defeat still counts."""
        return ()

    def keepsake(self, state: S) -> tuple[int, ...]:
        """A game with an `album` sums a finished game up in a few figures, kept for good."""
        return ()

    def is_decision(self, move: M) -> bool:
        """Only decisions earn a player a seat's result. A standing order is none."""
        return True

    def takes_back(self, move: M) -> bool:
        """A game may have an undo of its own, which the table's must not reverse."""
        return False

    def cancel_orders(self, state: S, seat: int) -> Sequence[M]:
        """Lists the moves that withdraw a seat's standing orders, for when its player goes."""
        return ()

    def scoring_options(self, state: S) -> Mapping[str, OptionValue]:
        """Gives the options that change the scores, so that statistics keep such games apart."""
        return {}

    def variant(self, state: S) -> str:
        """Games whose scores compare have the same words here. A bare number counts the seats."""
        options = self.scoring_options(state).items()
        words = [name if v is True else f"{name}={v}" for name, v in options if v is not False]
        return " ".join([*words, str(self.seats(state))])

    def resolve_options(self, chosen: Mapping[str, Any]) -> dict[str, OptionValue]:
        """Turns the values chosen for `start_options` into the arguments of `start`."""
        return {name: value for name, value in chosen.items() if value is not None}

    def think(
        self, state: S, seat: int, level: Level, seed: int, *, led: bool = False
    ) -> Sequence[M]:
        """Chooses a computer player's next moves. The seed must be unrelated to the game's."""
        view = self.redeal(state, seat, seed)
        return self.computer.choose(view, seat, self.computer.level_for(level), seed, led=led)

    def hint(self, state: S, seat: int, seed: int) -> Advice[M] | None:
        """Claims are checked on the redealt position, so that a dropped one tells no secret."""
        view = self.redeal(state, seat, seed)
        advice = self.computer.advise(view, seat, seed)
        return advice.checked(view) if advice else None

    def candidates(self, state: S, seat: int, seed: int) -> list[tuple[M, ...]]:
        """Lists the sequences of moves that a computer would consider in this seat's place."""
        return self.computer.candidates(self, self.redeal(state, seat, seed), seat)

    def weigh(
        self, state: S, seat: int, candidates: Sequence[Sequence[M]], seed: int, futures: int
    ) -> list[Estimate]:
        """Estimates what each sequence of moves is worth to this seat, in `computer.unit`.

        All meet the same guessed futures, so subtract two estimates to compare them. No move may
        follow one that reveals something.
        """
        samples: list[list[float]] = [[] for _ in candidates]
        for number in range(futures):
            dealt = future_seed(seed, number)
            future = self.redeal(state, seat, dealt)
            for moves, found in zip(candidates, samples, strict=True):
                found.append(self.computer.worth(future, seat, moves, dealt))
        return [Estimate(found) for found in samples]

    def standings(self, state: S, seed: int, futures: int) -> list[Estimate]:
        """Estimates the position's worth to each seat, as it sees it. A team has one worth."""
        seats = range(self.seats(state))
        if self.cooperative:
            return self.weigh(state, 0, [()], seed, futures) * len(seats)
        return [self.weigh(state, seat, [()], seed, futures)[0] for seat in seats]

    def opening(self, state: S) -> Sequence[E]:
        """Tells what happened during the set-up, given the game's first state."""
        return ()

    def patience(self, move: M) -> float | None:
        """After this many seconds, any player may make the move for its seat. None means never."""
        return None

    def tie_breaks(self, state: S) -> tuple[int, ...]:
        """These rank the first seat's daily after victory and score. Higher is better."""
        return ()

    def is_solo(self, state: S) -> bool:
        """Says whether the options give every seat to one person."""
        return False

    @property
    def standard_box(self) -> Any:
        return self.form.standard if self.form else None

    def box_mark(self, box: Any) -> str:
        """Gives a short name that tells boxes apart. The standard box has none."""
        return self.form.mark(box) if self.form else ""

    def dump(self, state: S) -> bytes:
        return pack(state)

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
