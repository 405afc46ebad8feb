"""Computer players and hints. They are only ever shown a redealt position."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, NamedTuple, TypeVar, get_args

from rules.weights import Training

if TYPE_CHECKING:
    from rules.game import AnyGame

S = TypeVar("S")
M = TypeVar("M")

Level = Literal["beginner", "steady", "expert"]  # Weakest first.
LEVELS: tuple[Level, ...] = get_args(Level)

Unit = Literal["chance", "points"]  # Of a worth. A chance to win goes from 0 to 1.


Facts = dict[str, int | str]
Reason = tuple[str, Facts]  # As in an `Advice`.


class Cue(NamedTuple):
    seat: int
    delay: float = 0  # Seconds to leave people a chance that this seat's move would take away.


@dataclass(frozen=True)
class Advice(Generic[M]):
    """A good move. `reason` names why, and `facts` are what `rendering` needs to say it."""

    moves: Sequence[M]  # Empty if the best thing to do is another player's.
    reason: str
    facts: Facts = field(default_factory=dict)
    chance: float | None = None  # Of winning, where a game can tell. 0 and 1 are certainties.
    then: Sequence[M] = ()  # What the same seat should go on to play.
    next_best: "Advice[M] | None" = None  # With what `rendering` needs to say why it loses.


class Computer(ABC, Generic[S, M]):
    # The levels that `choose` tells apart. It is asked for "steady" in place of any other.
    levels: ClassVar[tuple[Level, ...]] = ("steady", "expert")
    training: Training | None = None  # For `tablee fit`, if it has weights.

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

    def unit(self, state: S) -> Unit:
        """What `worth` counts in this game."""
        return "chance"

    def candidates(self, game: "AnyGame", view: S, seat: int) -> list[tuple[M, ...]]:
        """What this seat might sensibly play now. By default, each of its legal moves."""
        return [(move,) for move in game.legal_moves(view) if move.seat == seat]

    def worth(self, game: "AnyGame", future: S, seat: int, moves: Sequence[M], seed: int) -> float:
        """How well this seat ends up in one guessed future, after these moves, which may be none.

        By default, steady players finish the game, and rivals who share a win split it.
        """
        for move in moves:
            future, _ = game.apply(future, move)
        seeds = count(seed + 1)  # With the future's own seed, a redeal would guess right.
        while (outcome := game.outcome(future)) is None:
            cue = self.cue(future, range(game.seats(future)), ())
            assert cue, "with no person at the table, some computer must move"
            for move in game.think(future, cue.seat, "steady", next(seeds)):
                future, _ = game.apply(future, move)
        if seat not in outcome.winners:
            return 0
        return 1 if game.cooperative else 1 / len(outcome.winners)
