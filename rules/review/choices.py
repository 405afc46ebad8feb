"""The choices that cost most, and the best one: two quick looks, then a verdict."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from rules.claims import upheld
from rules.computer import Unit
from rules.review.effort import Effort
from rules.review.findings import Gap, Lapse, Option, Praise, TurningPoint
from rules.review.reviewer import Decision, Moves, Question, Slip
from rules.search import Estimate

MOST_TURNING_POINTS = 3
LEAST_COST: dict[Unit, float] = {"chance": 0.05, "points": 3}  # Every game has smaller mistakes.
SECOND_LOOKS, VERDICTS = 12, 4  # This many of the worst decisions get one.
SECOND_LOOKS_FOR_PRAISE = 2


class _Choice:
    """A choice is a decision, with what has been found so far about its alternatives."""

    def __init__(
        self, decision: Decision[Any], alternatives: Iterable[Moves], slips: Sequence[Slip]
    ) -> None:
        self.decision = decision
        self.rescue = next((slip.instead for slip in slips if slip.is_fatal), None)
        every = dict.fromkeys([*(slip.instead for slip in slips), *alternatives])
        self.alternatives = [moves for moves in every if moves != decision.moves]
        self._samples: dict[Moves, list[float]] = {moves: [] for moves in self.options}

    @property
    def options(self) -> list[Moves]:
        return [self.decision.moves, *self.alternatives]

    def learn(self, worths: Sequence[Estimate], keep: int) -> None:
        """Takes in a worth for each option, and keeps only the best alternatives."""
        for moves, worth in zip(self.options, worths, strict=True):
            self._samples[moves] += worth.samples
        self.alternatives = sorted(self.alternatives, key=self._gain, reverse=True)[:keep]

    def apparent_cost(self) -> float:
        return self._gain(self.alternatives[0])

    def _gain(self, moves: Moves) -> float:
        return (Estimate(self._samples[moves]) - Estimate(self._samples[self.decision.moves])).mean


def judge(
    effort: Effort, decisions: Sequence[Decision[Any]], lapses: Sequence[Lapse]
) -> tuple[list[TurningPoint], Praise | None]:
    reviewer, seed = effort.game.reviewer, effort.seed_for("alternatives")
    choices = [
        _Choice(
            decision,
            reviewer.alternatives(effort.game, decision, seed),
            [lapse.slip for lapse in lapses if lapse.decision is decision],
        )
        for decision in decisions
    ]
    fatal = [choice for choice in choices if choice.rescue]
    others = [choice for choice in choices if choice.alternatives and not choice.rescue]
    looked = _worst_first(effort, others, "first look", keep=3)
    slipped = {lapse.decision.number for lapse in lapses}

    def may_be_praised(choice: _Choice) -> bool:
        return not (reviewer.is_routine(choice.decision) or choice.decision.number in slipped)

    finest = list(filter(may_be_praised, looked))[-SECOND_LOOKS_FOR_PRAISE:]
    shortlist = list(dict.fromkeys(looked[:SECOND_LOOKS] + finest))
    looked = _worst_first(effort, shortlist, "second look", keep=2)
    worth_a_verdict = LEAST_COST[effort.unit] / 2
    suspects = [c for c in looked[:VERDICTS] if c.apparent_cost() >= worth_a_verdict]
    hopes = [c for c in looked if may_be_praised(c) and -c.apparent_cost() >= worth_a_verdict]
    for choice in fatal:
        choice.alternatives = choice.alternatives[:1]
    return _mistakes(effort, fatal + suspects), _praise(effort, hopes[-1]) if hopes else None


def _question(effort: Effort, choice: _Choice) -> Question[Any]:
    state = choice.decision.state
    return Question(state, choice.decision.seat, choice.options, effort.game.reviewer.round(state))


def _worst_first(
    effort: Effort, choices: Sequence[_Choice], purpose: str, *, keep: int
) -> list[_Choice]:
    reviewer = effort.game.reviewer
    cost = sum(len(c.options) * reviewer.glance_cost(c.decision.state) for c in choices)
    futures = effort.futures(purpose, cost)
    for choice in choices:
        seed = effort.seed_for(purpose, choice.decision.number)
        choice.learn(reviewer.glance(effort.game, _question(effort, choice), seed, futures), keep)
    return sorted(choices, key=_Choice.apparent_cost, reverse=True)


def _mistakes(effort: Effort, suspects: Sequence[_Choice]) -> list[TurningPoint]:
    points = [p for p in _verdicts(effort, suspects, "verdict") if p.played.loss or p.is_fatal]
    worst = sorted(points, key=attrgetter("is_fatal", "cost"), reverse=True)[:MOST_TURNING_POINTS]
    return sorted(worst, key=lambda point: point.decision.number)


def _praise(effort: Effort, hope: _Choice) -> Praise | None:
    """A decision is praised if every alternative to it was clearly worse."""
    [point] = _verdicts(effort, [hope], "praise")
    leads = [option.loss for option in point.others if option.loss]
    if point.best is not point.played or len(leads) < len(point.others):
        return None
    return Praise(point, min(leads))


def _verdicts(effort: Effort, choices: Sequence[_Choice], purpose: str) -> list[TurningPoint]:
    reviewer = effort.game.reviewer
    cost = sum(len(c.options) * reviewer.cost(c.decision.state) for c in choices)
    return [_verdict(effort, choice, purpose, effort.futures(purpose, cost)) for choice in choices]


def _verdict(effort: Effort, choice: _Choice, purpose: str, futures: int) -> TurningPoint:
    reviewer, decision = effort.game.reviewer, choice.decision
    seed = effort.seed_for(purpose, decision.number)
    found = reviewer.weigh(effort.game, _question(effort, choice), seed, futures)
    worths = dict(zip(choice.options, found, strict=True))
    best = choice.rescue or max(worths, key=lambda moves: worths[moves].mean)

    def option(moves: Moves) -> Option:
        difference = worths[best] - worths[moves]
        gap = Gap(difference.mean, difference.error)
        claims = upheld(reviewer.reasons(decision, moves), decision.state, moves)
        return Option(moves, gap if gap.reaches(LEAST_COST[effort.unit]) else None, claims)

    options = {moves: option(moves) for moves in worths}
    return TurningPoint(
        decision=decision,
        round=reviewer.round(decision.state),
        played=options[decision.moves],
        best=options[best],
        others=[options[moves] for moves in options if moves not in (decision.moves, best)],
        is_fatal=choice.rescue is not None,
    )
