"""Slips, added up by kind, and the tip that would have saved most."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import fsum, hypot
from typing import Any

from rules.computer import Unit
from rules.review.effort import Effort
from rules.review.findings import Gap, Habit, Lapse, TurningPoint
from rules.review.reviewer import Decision, Question

MOST_HABITS = 3
LEAST_SUM: dict[Unit, float] = {"chance": 0.03, "points": 1}  # A smaller one gets no figure.


def find_lapses(effort: Effort, decisions: Sequence[Decision[Any]]) -> list[Lapse]:
    """The rules find the slips, and playouts only price them. So their sum has no bias."""
    reviewer = effort.game.reviewer
    found = [
        (decision, slip)
        for decision in decisions
        for slip in reviewer.slips(decision)
        if slip.holds(decision.state, decision.moves)
    ]
    futures = effort.futures("slips", sum(2 * reviewer.cost(each.state) for each, _ in found))
    lapses = []
    for decision, slip in found:
        round = reviewer.round(decision.state)
        question = Question(decision.state, decision.seat, [slip.instead, decision.moves], round)
        seed = effort.seed_for("slips", decision.number)
        better, played = reviewer.weigh(effort.game, question, seed, futures)
        loss = better - played
        lapses.append(Lapse(decision, round, slip, Gap(loss.mean, loss.error)))
    return lapses


def add_up(effort: Effort, lapses: Sequence[Lapse], points: Sequence[TurningPoint]) -> list[Habit]:
    """The costliest habit comes first. A lone slip that is a turning point is not told twice."""
    groups: dict[Hashable, list[Lapse]] = defaultdict(list)
    for lapse in lapses:
        owner = None if effort.game.cooperative else lapse.decision.seat
        groups[lapse.slip.kind, owner].append(lapse)
    told = {point.decision.number for point in points}
    habits = []
    for group in sorted(groups.values(), key=_total, reverse=True):
        if len(group) > 1 or group[0].decision.number not in told:
            total = _total(group)
            habits.append(Habit(group, total if total.reaches(LEAST_SUM[effort.unit]) else None))
    return habits[:MOST_HABITS]


def _total(lapses: Sequence[Lapse]) -> Gap:
    costs = [lapse.cost for lapse in lapses]
    return Gap(fsum(cost.size for cost in costs), hypot(*(cost.error for cost in costs)))


def best_tip(effort: Effort, habits: Sequence[Habit], points: Sequence[TurningPoint]) -> str | None:
    """Each fault that clearly cost something counts once, for the tip that would avoid it."""
    faults = {
        lapse.decision.number: (lapse.decision, lapse.slip.instead, lapse.cost.size)
        for habit in habits
        if habit.cost
        for lapse in habit.lapses
    }
    faults |= {p.decision.number: (p.decision, p.best.moves, p.cost) for p in points}
    savings: dict[str, float] = defaultdict(float)
    for decision, better, cost in faults.values():
        if tip := effort.game.reviewer.tip(decision, better):
            savings[tip] += cost
    return max(savings, key=savings.__getitem__, default=None)
