"""Computer players and hints. They are only ever shown a redealt position."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar, get_args

from rules.claims import Claim, upheld
from rules.training import Training

S = TypeVar("S")
M = TypeVar("M")

Level = Literal["beginner", "steady", "expert"]  # The weakest comes first.
LEVELS: tuple[Level, ...] = get_args(Level)

Unit = Literal["chance", "points"]  # A chance to win goes from 0 to 1.


class Playable(Protocol):
    """The part of a `Game` that a computer player uses."""

    cooperative: ClassVar[bool]

    def legal_moves(self, state: Any) -> list[Any]: ...

    def apply(self, state: Any, move: Any) -> tuple[Any, Any]: ...

    def due(self, state: Any) -> tuple[int, ...]: ...

    def outcome(self, state: Any) -> Any: ...

    def redeal(self, state: Any, seat: int, seed: int) -> Any: ...


class Cue(NamedTuple):
    """A computer seat is to move."""

    seat: int
    delay: float = 0  # It first waits these seconds, if its move would take a choice from people.


@dataclass(frozen=True)
class Advice(Generic[M]):
    """A good move, and why."""

    moves: Sequence[M]  # It is empty if the best thing to do is another player's.
    claims: Sequence[Claim] = ()  # A hint tells them in this order, and makes sense with none.
    chance: float | None = None  # The chance to win, if it is known. 0 and 1 are certainties.
    next_best: "Advice[M] | None" = None  # Its claims are about its own moves.
    seems_worse: bool = False  # By an estimate, this next best clearly trails the advised move.

    def checked(self, state: Any) -> "Advice[M]":
        """Drops every claim that the rules do not uphold."""
        next_best = self.next_best.checked(state) if self.next_best else None
        return replace(self, claims=upheld(self.claims, state, self.moves), next_best=next_best)


class Computer(ABC, Generic[S, M]):
    training: Training | None = None  # `tablee fit` needs it to train a network.
    levels: Sequence[Level] = LEVELS  # These play differently. "steady" is always one of them.

    def level_for(self, asked: str) -> Level:
        """Any level may be asked for. One that this computer lacks is played as "steady"."""
        return next((level for level in self.levels if level == asked), "steady")

    @abstractmethod
    def cue(self, state: S, computers: Collection[int], people: Collection[int]) -> Cue | None:
        """Says which computer seat should move now. It must be quick, and use public facts only.

        Seats in neither collection are open.
        """

    @abstractmethod
    def choose(self, view: S, seat: int, level: Level, seed: int, *, led: bool) -> Sequence[M]:
        """Chooses one move or more for a cued seat. None may follow one that reveals something.

        `led` says that people are playing too. Effort is counted in playouts, never in seconds,
        so the same arguments give the same moves.
        """

    @abstractmethod
    def advise(self, view: S, seat: int, seed: int) -> Advice[M] | None:
        """Gives a hint for this seat, or None if it has nothing to decide."""

    def unit(self, state: S) -> Unit:
        """Says what `worth` counts in this game."""
        return "chance"

    def candidates(self, game: Playable, view: S, seat: int) -> list[tuple[M, ...]]:
        """Lists what this seat might sensibly play now: by default, each of its legal moves."""
        return [(move,) for move in game.legal_moves(view) if move.seat == seat]

    @abstractmethod
    def worth(self, future: S, seat: int, moves: Sequence[M], seed: int) -> float:
        """Says how well this seat ends in one guessed future, after these moves, if any."""
