"""A finished game, looked at again: how it stood, which choices cost most, and what was luck.

Every worth comes from `Game.weigh`, which deals afresh all that the seat could not see. So a choice
is judged by what was known then, and never by how it turned out.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from rules.chance import below
from rules.computer import Unit
from rules.game import AnyGame, E, Event, Game, M, Move
from rules.saving import Value
from rules.search import SEEDS, Estimate

S = TypeVar("S")
State = TypeVar("State", bound=Value)
Moves = tuple[Move, ...]

MOST_TURNING_POINTS = 3
MOST_STROKES_OF_LUCK = 2
ERRORS_TO_TELL = 2.5  # Standard errors. A smaller difference may be noise.
# A smaller mistake or stroke of luck is not worth telling: every game has some.
LEAST_COST: dict[Unit, float] = {"chance": 0.05, "points": 3}
LEAST_LUCK: dict[Unit, float] = {"chance": 0.12, "points": 5}

BUDGET = 8000  # In the units of `Reviewer.cost`. No clock is read, so a review is repeatable.
FEWEST_FUTURES, MOST_FUTURES = 4, 400


class Heat(NamedTuple):
    """One round of the search for mistakes."""

    share: float  # It spends this share of the budget.
    decisions: int  # This many decisions go on to the next round.
    alternatives: int  # Each keeps this many of its best alternatives.


HEATS = (Heat(0.18, 12, 3), Heat(0.1, 4, 2))
VERDICT_SHARE, CHART_SHARE = 0.42, 0.1
LUCK_SHARES = 0.07, 0.13  # For every roll and draw, then for those that stand out.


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
    number: int  # It is the number of the step that settled the decision.
    state: S
    seat: int
    moves: Moves


class Question(NamedTuple, Generic[S]):
    """What are these options worth to this seat?"""

    state: S
    seat: int
    options: Sequence[Moves]
    horizon: int  # The round to whose end, at least, the answer must look.


class Reviewer(ABC, Generic[S]):
    """What a game must say about itself to have a review."""

    confirms_luck_at_a_glance: ClassVar[bool] = False  # Set it if worths are too noisy for that.

    @abstractmethod
    def cost(self, state: S) -> float:
        """Estimates the milliseconds that one `worth` takes from here, on a small server."""

    @abstractmethod
    def round(self, state: S) -> int:
        """The chart has a column for each round."""

    @abstractmethod
    def decisions(self, steps: Sequence[Step[S]]) -> list[Decision[S]]:
        """The choices made in the judged steps, in the form of the computer's `candidates`."""

    def alternatives(self, game: AnyGame, decision: Decision[S], seed: int) -> list[Moves]:
        return game.candidates(decision.state, decision.seat, seed)

    def is_luck(self, event: Event, seat: int) -> bool:
        return event.reveals in ("roll", "draw")

    def scores(self, state: S) -> Sequence[float] | None:
        """What the chart shows, if worths are too noisy for it."""
        return None

    def glance(
        self, game: AnyGame, question: Question[S], seed: int, futures: int
    ) -> list[Estimate]:
        """Like `game.weigh`, but it may be rougher, and only its differences need mean anything."""
        return game.weigh(question.state, question.seat, question.options, seed, futures)

    def glance_cost(self, state: S) -> float:
        return self.cost(state)


class ReviewedGame(Game[State, M, E]):
    """A game that offers a review once it is over."""

    reviewer: Reviewer[State]


AnyReviewedGame = ReviewedGame[Any, Any, Any]


class Option(NamedTuple):
    moves: Moves
    worth: float
    is_worse: bool  # It is worse than the best option, beyond doubt.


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
    number: int  # It is the number of the step that rolled or drew.
    round: int
    opens_round: bool  # It came with the end of the round before.
    seat: int  # The luck was this seat's. In a team, any seat stands for all.
    events: Sequence[Event]
    after: Any  # The position that they led to.
    gain: float  # Bad luck is below 0.


@dataclass(frozen=True)
class Review:
    unit: Unit
    chart: Unit | Literal["score"]  # What the standings are: worths, or the points so far.
    rounds: Sequence[int]
    # For each seat, or once for a team: as each round began, then at the end.
    standings: Sequence[Sequence[float]]
    turning_points: Sequence[TurningPoint]  # These and the luck are in the order of play.
    luck: Sequence[Luck]


def review(
    game: AnyReviewedGame, steps: Sequence[Step[Any]], seed: int, budget: float = BUDGET
) -> Review:
    """`steps` is a whole game. The same arguments give the same review."""
    analysis = Analysis(game, steps, seed, budget)
    is_scored = analysis.reviewer.scores(steps[0].before) is not None
    return Review(
        unit=analysis.unit,
        chart="score" if is_scored else analysis.unit,
        rounds=list(analysis.starts),
        standings=analysis.standings(),
        turning_points=analysis.turning_points(),
        luck=analysis.luck(),
    )


class _PossibleMistake:
    """A decision that may have been a mistake, with what has been found so far."""

    def __init__(self, decision: Decision[Any], alternatives: Sequence[Moves]) -> None:
        self.decision = decision
        self.alternatives = [moves for moves in alternatives if moves != decision.moves]
        self._samples: dict[Moves, list[float]] = {moves: [] for moves in self.options}

    @property
    def options(self) -> list[Moves]:
        return [self.decision.moves, *self.alternatives]

    def learn(self, worths: Sequence[Estimate], keep: int) -> None:
        """Take in a worth for each option, and keep only the best alternatives."""
        for moves, worth in zip(self.options, worths, strict=True):
            self._samples[moves] += worth.samples
        self.alternatives = sorted(self.alternatives, key=self._gain, reverse=True)[:keep]

    def apparent_cost(self) -> float:
        return self._gain(self.alternatives[0])

    def _gain(self, moves: Moves) -> float:
        return (Estimate(self._samples[moves]) - Estimate(self._samples[self.decision.moves])).mean


class _RollOrDraw(NamedTuple):
    """A step that rolled or drew something for a seat."""

    step: Step[Any]
    seat: int
    events: Sequence[Event]


class Analysis:
    def __init__(
        self, game: AnyReviewedGame, steps: Sequence[Step[Any]], seed: int, budget: float
    ) -> None:
        self.reviewer = game.reviewer
        self.unit = game.computer.unit(steps[0].before)
        self.starts: dict[int, Any] = {}  # Each round's first position.
        for step in steps:
            self.starts.setdefault(self.reviewer.round(step.before), step.before)
        self._game = game
        self._steps = steps
        self._decisions = self.reviewer.decisions(steps)
        self._seed = seed
        self._budget = budget

    def _futures(self, share: float, cost_of_one: float) -> int:
        affordable = int(share * self._budget / cost_of_one) if cost_of_one else 0
        return min(max(affordable, FEWEST_FUTURES), MOST_FUTURES)

    def _seed_for(self, purpose: str, number: int = 0) -> int:
        return below(SEEDS, self._seed, purpose, number)

    def standings(self) -> list[list[float]]:
        game, positions = self._game, [*self.starts.values(), self._steps[-1].after]
        lines = 1 if game.cooperative else game.seats(positions[0])
        futures = self._futures(CHART_SHARE, lines * sum(map(self.reviewer.cost, positions)))
        columns = [
            self.reviewer.scores(state)
            or [worth.mean for worth in game.standings(state, self._seed_for("chart"), futures)]
            for state in positions
        ]
        return [[column[line] for column in columns] for line in range(lines)]

    # Choices

    def turning_points(self) -> list[TurningPoint]:
        """A glance at every decision, a longer one at those that look worst, then a verdict."""
        seed = self._seed_for("alternatives")
        suspects = [
            _PossibleMistake(decision, self.reviewer.alternatives(self._game, decision, seed))
            for decision in self._decisions
        ]
        suspects = [suspect for suspect in suspects if suspect.alternatives]
        for heat in HEATS:
            suspects = self._narrow(suspects, heat)
        suspects = [s for s in suspects if s.apparent_cost() >= LEAST_COST[self.unit] / 2]

        cost = sum(len(s.options) * self.reviewer.cost(s.decision.state) for s in suspects)
        points = [self._judge(suspect, self._futures(VERDICT_SHARE, cost)) for suspect in suspects]
        mistakes = [point for point in points if point.played.is_worse]
        worst = sorted(mistakes, key=lambda point: point.cost, reverse=True)[:MOST_TURNING_POINTS]
        return sorted(worst, key=lambda point: point.decision.number)

    def _narrow(self, suspects: Sequence[_PossibleMistake], heat: Heat) -> list[_PossibleMistake]:
        reviewer = self.reviewer
        cost = sum(len(s.options) * reviewer.glance_cost(s.decision.state) for s in suspects)
        futures = self._futures(heat.share, cost)
        for suspect in suspects:
            state, seat = suspect.decision.state, suspect.decision.seat
            question = Question(state, seat, suspect.options, reviewer.round(state))
            seed = self._seed_for(f"best {heat.decisions}", suspect.decision.number)
            suspect.learn(reviewer.glance(self._game, question, seed, futures), heat.alternatives)
        return sorted(suspects, key=_PossibleMistake.apparent_cost, reverse=True)[: heat.decisions]

    def _judge(self, suspect: _PossibleMistake, futures: int) -> TurningPoint:
        """It uses new futures, since those that picked the suspect out are biased against it."""
        decision, seed = suspect.decision, self._seed_for("verdict", suspect.decision.number)
        found = self._game.weigh(decision.state, decision.seat, suspect.options, seed, futures)
        worths = dict(zip(suspect.options, found, strict=True))
        best = max(worths, key=lambda moves: worths[moves].mean)

        def option(moves: Moves) -> Option:
            gap = worths[best] - worths[moves]
            is_worse = gap.mean >= max(ERRORS_TO_TELL * gap.error, LEAST_COST[self.unit])
            return Option(moves, worths[moves].mean, is_worse)

        return TurningPoint(
            decision=decision,
            round=self.reviewer.round(decision.state),
            played=option(decision.moves),
            best=option(best),
            others=[option(moves) for moves in worths if moves not in (decision.moves, best)],
        )

    # Luck

    def luck(self) -> list[Luck]:
        """Luck is what a roll or a draw adds to the worth of the very moves that led to it."""
        judged = {decision.seat for decision in self._decisions}
        draws = [
            _RollOrDraw(step, seat, events)
            for seat in ([0] if self._game.cooperative else sorted(judged))
            for step in self._steps
            if (events := [event for event in step.events if self.reviewer.is_luck(event, seat)])
        ]
        screening, confirming = LUCK_SHARES
        glanced = self._gains(draws, screening, "luck", is_rough=True)
        greatest = [draw for draw, *_ in glanced[: MOST_STROKES_OF_LUCK + 1]]
        is_rough = self.reviewer.confirms_luck_at_a_glance
        strokes = [
            self._stroke(draw, gain)
            for draw, gain, error in self._gains(greatest, confirming, "again", is_rough=is_rough)
            if abs(gain) >= max(ERRORS_TO_TELL * error, LEAST_LUCK[self.unit])
        ]
        return sorted(strokes[:MOST_STROKES_OF_LUCK], key=lambda luck: luck.number)

    def _stroke(self, draw: _RollOrDraw, gain: float) -> Luck:
        step, round_of = draw.step, self.reviewer.round
        round = min(round_of(step.after), max(self.starts))
        return Luck(
            number=step.number,
            round=round,
            opens_round=round != round_of(step.before),
            seat=draw.seat,
            events=draw.events,
            after=step.after,
            gain=gain,
        )

    def _gains(
        self, draws: Sequence[_RollOrDraw], share: float, purpose: str, *, is_rough: bool
    ) -> list[tuple[_RollOrDraw, float, float]]:
        """Gives each draw its gain and standard error. The greatest gain or loss comes first."""
        game, reviewer, found = self._game, self.reviewer, []
        cost = reviewer.glance_cost if is_rough else reviewer.cost
        futures = self._futures(share, sum(cost(d.step.before) + cost(d.step.after) for d in draws))

        def worth(draw: _RollOrDraw, state: Any, moves: Moves) -> Estimate:
            seed = self._seed_for(purpose, draw.step.number)
            if not is_rough:
                return game.weigh(state, draw.seat, [moves], seed, futures)[0]
            question = Question(state, draw.seat, [moves], reviewer.round(draw.step.after))
            return reviewer.glance(game, question, seed, futures)[0]

        for draw in draws:
            step = draw.step
            is_own = game.cooperative or all(move.seat == draw.seat for move in step.moves)
            before = worth(draw, step.before, step.moves if is_own else ())
            after = worth(draw, step.after, ())
            found.append((draw, after.mean - before.mean, hypot(before.error, after.error)))
        return sorted(found, key=lambda each: abs(each[1]), reverse=True)
