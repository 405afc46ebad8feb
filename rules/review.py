"""A finished game, looked at again: how it stood, which choices cost most, and what was luck.

Every worth comes from `Game.weigh`, which deals afresh all that the seat could not see. So a choice
is judged by what was known then, and never by how it turned out.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import hypot
from typing import Any, Generic, NamedTuple, TypeVar

from rules.chance import below
from rules.computer import Unit
from rules.game import AnyGame, Event, Move
from rules.search import SEEDS, Estimate

S = TypeVar("S")
Moves = tuple[Move, ...]

MOST_TURNING_POINTS = 3
MOST_STROKES_OF_LUCK = 2
SURE = 3  # Standard errors. A smaller difference may be noise, and is not mentioned.
WORTH_TELLING: dict[Unit, float] = {"chance": 0.05, "points": 2}  # The least that a choice costs.
LUCK_WORTH_TELLING = 2  # Times as much, since there is always some.


class Heat(NamedTuple):
    share: float  # Of the review's playouts.
    decisions: int  # That go on to the next heat,
    alternatives: int  # each with this many of its best.


HEATS = (Heat(0.26, 16, 3), Heat(0.15, 8, 2), Heat(0.1, 4, 2))
VERDICT_SHARE, CHART_SHARE, LUCK_SHARE = 0.22, 0.15, 0.12
FEWEST_FUTURES = 2  # That have a standard error.


@dataclass(frozen=True)
class Step(Generic[S]):
    """One press's moves, or a computer's."""

    number: int
    before: S
    moves: Moves
    events: Sequence[Event]
    after: S
    is_judged: bool


@dataclass(frozen=True)
class Decision(Generic[S]):
    number: int  # Of the step that settled it.
    state: S
    seat: int
    moves: Moves


class Reviewer(ABC, Generic[S]):
    """What a game must say about itself to have a review."""

    @abstractmethod
    def playouts(self, start: S) -> int:
        """How many a review of this game may spend: about 8 seconds' worth."""

    @abstractmethod
    def round(self, state: S) -> int:
        """The chart has a column for each."""

    @abstractmethod
    def decisions(self, steps: Sequence[Step[S]]) -> list[Decision[S]]:
        """The choices made in the judged steps, in the form of the computer's `candidates`."""

    def alternatives(self, game: AnyGame, decision: Decision[S], seed: int) -> list[Moves]:
        return game.candidates(decision.state, decision.seat, seed)

    def is_luck(self, event: Event, seat: int) -> bool:
        return event.reveals in ("roll", "draw")


class Option(NamedTuple):
    moves: Moves
    worth: float
    is_worse: bool  # Than the best, beyond doubt.


@dataclass(frozen=True)
class TurningPoint:
    decision: Decision[Any]
    round: int
    played: Option
    best: Option
    others: Sequence[Option]

    @property
    def cost(self) -> float:
        return self.best.worth - self.played.worth


@dataclass(frozen=True)
class Luck:
    number: int  # Of its step.
    round: int
    seat: int  # Whose luck it was. Any, in a team.
    events: Sequence[Event]
    before: float
    after: float


@dataclass(frozen=True)
class Review:
    unit: Unit
    rounds: Sequence[int]
    # For each seat, or once for a team: its worth as each round began, then at the end.
    standings: Sequence[Sequence[float]]
    turning_points: Sequence[TurningPoint]  # In the order of play.
    luck: Sequence[Luck]  # Likewise.


def review(game: AnyGame, steps: Sequence[Step[Any]], seed: int, effort: float = 1) -> Review:
    """`steps` is a whole game. The same arguments give the same review."""
    assert game.reviewer, f"{game.name} has no review"
    analysis = _Analysis(game, game.reviewer, steps, seed, effort)
    rounds, standings = analysis.standings()
    decisions = game.reviewer.decisions(steps)
    points = analysis.turning_points(decisions)
    seats = [0] if game.cooperative else sorted({decision.seat for decision in decisions})
    luck = analysis.luck(_surprises(rounds, standings, points, seats))
    return Review(analysis.unit, rounds, standings, points, luck)


class _Suspect:
    """A decision that may have been a mistake, with what the playouts have found so far."""

    def __init__(self, decision: Decision[Any], alternatives: Sequence[Moves]) -> None:
        self.decision = decision
        self.alternatives = [moves for moves in alternatives if moves != decision.moves]
        self.samples: dict[Moves, list[float]] = {moves: [] for moves in self.options}

    @property
    def options(self) -> list[Moves]:
        return [self.decision.moves, *self.alternatives]

    def gain(self, moves: Moves) -> Estimate:
        return Estimate(self.samples[moves]) - Estimate(self.samples[self.decision.moves])

    def keep_best(self, count: int) -> None:
        self.alternatives.sort(key=lambda moves: self.gain(moves).mean, reverse=True)
        del self.alternatives[count:]

    def suspicion(self) -> float:
        return self.gain(self.alternatives[0]).mean


class _Analysis:
    def __init__(
        self,
        game: AnyGame,
        reviewer: Reviewer[Any],
        steps: Sequence[Step[Any]],
        seed: int,
        effort: float,
    ) -> None:
        self._game = game
        self._reviewer = reviewer
        self._steps = steps
        self._seed = seed
        self._playouts = effort * reviewer.playouts(steps[0].before)
        self.unit = game.computer.unit(steps[0].before)

    def _futures(self, share: float, estimates: int) -> int:
        return max(int(share * self._playouts / max(estimates, 1)), FEWEST_FUTURES)

    def _seed_for(self, purpose: str, number: int = 0) -> int:
        return below(SEEDS, self._seed, purpose, number)

    def standings(self) -> tuple[list[int], list[list[float]]]:
        game, end = self._game, self._steps[-1].after
        starts: dict[int, Any] = {}
        for step in self._steps:
            starts.setdefault(self._reviewer.round(step.before), step.before)
        lines = 1 if game.cooperative else game.seats(end)
        futures, seed = self._futures(CHART_SHARE, len(starts) * lines), self._seed_for("chart")
        columns = [game.standings(state, seed, futures) for state in starts.values()]
        columns.append(game.standings(end, seed, 1))
        return list(starts), [[column[line].mean for column in columns] for line in range(lines)]

    # Choices

    def turning_points(self, decisions: Sequence[Decision[Any]]) -> list[TurningPoint]:
        """A few playouts for every decision, then ever more for those that look worst."""
        seed = self._seed_for("alternatives")
        suspects = [
            _Suspect(d, self._reviewer.alternatives(self._game, d, seed)) for d in decisions
        ]
        suspects = [suspect for suspect in suspects if suspect.alternatives]
        for number, heat in enumerate(HEATS):
            for suspect, worths in self._weigh(suspects, heat.share, f"heat {number}"):
                for moves, worth in worths.items():
                    suspect.samples[moves] += worth.samples
                suspect.keep_best(heat.alternatives)
            suspects = sorted(suspects, key=_Suspect.suspicion, reverse=True)[: heat.decisions]
        # On new futures alone: those that picked the suspects out are biased against them.
        verdicts = self._weigh(suspects, VERDICT_SHARE, "verdict")
        points = [self._turning_point(suspect.decision, worths) for suspect, worths in verdicts]
        mistakes = [point for point in points if point.played.is_worse]
        worst = sorted(mistakes, key=lambda point: point.cost, reverse=True)[:MOST_TURNING_POINTS]
        return sorted(worst, key=lambda point: point.decision.number)

    def _weigh(
        self, suspects: Sequence[_Suspect], share: float, purpose: str
    ) -> Iterator[tuple[_Suspect, dict[Moves, Estimate]]]:
        futures = self._futures(share, sum(len(suspect.options) for suspect in suspects))
        for suspect in suspects:
            decision, options = suspect.decision, suspect.options
            seed = self._seed_for(purpose, decision.number)
            worths = self._game.weigh(decision.state, decision.seat, options, seed, futures)
            yield suspect, dict(zip(options, worths, strict=True))

    def _turning_point(
        self, decision: Decision[Any], worths: dict[Moves, Estimate]
    ) -> TurningPoint:
        best = max(worths, key=lambda moves: worths[moves].mean)

        def option(moves: Moves) -> Option:
            gap = worths[best] - worths[moves]
            is_worse = gap.mean >= max(SURE * gap.error, WORTH_TELLING[self.unit])
            return Option(moves, worths[moves].mean, is_worse)

        return TurningPoint(
            decision=decision,
            round=self._reviewer.round(decision.state),
            played=option(decision.moves),
            best=option(best),
            others=[option(moves) for moves in worths if moves not in (decision.moves, best)],
        )

    # Luck

    def luck(self, surprises: Collection[tuple[int, int]]) -> list[Luck]:
        """Luck is what a roll or a draw adds to the worth of the very moves that led to it."""
        game, reviewer = self._game, self._reviewer
        chances = [
            (step, seat, events)
            for round, seat in surprises
            for step in self._steps
            if reviewer.round(step.before) == round
            if (events := [event for event in step.events if reviewer.is_luck(event, seat)])
        ]
        futures, found = self._futures(LUCK_SHARE, 2 * len(chances)), []
        for step, seat, events in chances:
            seed = self._seed_for("luck", step.number)
            is_own = game.cooperative or all(move.seat == seat for move in step.moves)
            [before] = game.weigh(step.before, seat, [step.moves if is_own else ()], seed, futures)
            [after] = game.weigh(step.after, seat, [()], seed, futures)
            noise = SURE * hypot(before.error, after.error)
            least = LUCK_WORTH_TELLING * WORTH_TELLING[self.unit]
            if abs(after.mean - before.mean) >= max(noise, least):
                round = reviewer.round(step.before)
                found.append(Luck(step.number, round, seat, events, before.mean, after.mean))
        found.sort(key=lambda luck: abs(luck.after - luck.before), reverse=True)
        return sorted(found[:MOST_STROKES_OF_LUCK], key=lambda luck: luck.number)


def _surprises(
    rounds: Sequence[int],
    standings: Sequence[Sequence[float]],
    points: Sequence[TurningPoint],
    seats: Sequence[int],
) -> list[tuple[int, int]]:
    """The rounds, each with a seat, whose rise or fall its mistakes explain least."""
    unexplained = {}
    for seat in seats:
        own = [point for point in points if len(standings) == 1 or point.decision.seat == seat]
        for round, (start, end) in zip(rounds, pairwise(standings[seat]), strict=True):
            lost = sum(point.cost for point in own if point.round == round)
            unexplained[round, seat] = abs(end - start + lost)
    return sorted(unexplained, key=unexplained.__getitem__, reverse=True)[:MOST_STROKES_OF_LUCK]
