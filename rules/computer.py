"""Computer players and hints. They are only ever shown a redealt position."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar, get_args

S = TypeVar("S")
M = TypeVar("M")

Level = Literal["beginner", "steady", "expert"]  # Weakest first.
LEVELS: tuple[Level, ...] = get_args(Level)


class Cue(NamedTuple):
    seat: int
    delay: float = 0  # Seconds to leave people a chance that this seat's move would take away.


@dataclass(frozen=True)
class Advice(Generic[M]):
    """A good move. `reason` names why, and `facts` are what `rendering` needs to say it."""

    moves: Sequence[M]
    reason: str
    facts: dict[str, int | str] = field(default_factory=dict)
    chance: float | None = None  # Of winning from here, where a game can tell.


class Computer(ABC, Generic[S, M]):
    # The levels that `choose` tells apart. It is asked for "steady" in place of any other.
    levels: ClassVar[Collection[Level]] = ("steady", "expert")

    @abstractmethod
    def cue(self, state: S, computers: Collection[int], people: Collection[int]) -> Cue | None:
        """Which of these computer seats should move now, if any. Quick, and from public facts.

        Seats in neither collection are open.
        """

    @abstractmethod
    def choose(self, view: S, seat: int, level: Level, seed: int, *, led: bool) -> Sequence[M]:
        """A cued seat's next moves, at least one; none may follow one that reveals something.

        `led` says that people are playing too. Effort is counted in playouts, never in seconds,
        so the same arguments give the same moves.
        """

    @abstractmethod
    def advise(self, view: S, seat: int, seed: int) -> Advice[M] | None:
        """A hint for this seat, or None if it has nothing to decide."""
