"""A game, looked at again: how it stood, which choices mattered, and what was luck.

Every worth is found after dealing afresh all that the seat could not see. So a choice is judged by
what was known then, and never by how it turned out.
"""

from collections.abc import Sequence
from typing import Any

from rules.review import choices, habits, luck
from rules.review.effort import BUDGET, Effort
from rules.review.findings import Review
from rules.review.reviewer import AnyReviewedGame, Question, ReviewedGame, Step

__all__ = ["Review", "ReviewedGame", "Step", "review"]


def review(
    game: AnyReviewedGame, steps: Sequence[Step[Any]], seed: int, budget: float = BUDGET
) -> Review:
    """There is one step or more, and they may stop before the end of the game."""
    reviewer, first, last = game.reviewer, steps[0].before, steps[-1].after
    effort = Effort(game, game.computer.unit(first), seed, budget)
    starts: dict[int, Any] = {}
    for state in (*(step.before for step in steps), last):
        starts.setdefault(reviewer.round(state), state)
    decisions = reviewer.decisions(steps)
    lapses = habits.find_lapses(effort, decisions)
    points, praise = choices.judge(effort, decisions, lapses)
    added_up = habits.add_up(effort, lapses, points)
    seats = [0] if game.cooperative else sorted({decision.seat for decision in decisions})
    return Review(
        unit=effort.unit,
        chart=effort.unit if reviewer.scores(first) is None else "score",
        rounds=list(starts),
        standings=_standings(effort, [*starts.values(), last]),
        turning_points=points,
        luck=luck.strokes(effort, steps, seats),
        habits=added_up,
        praise=praise,
        tip=habits.best_tip(effort, added_up, points),
    )


def _standings(effort: Effort, positions: Sequence[Any]) -> list[list[float]]:
    game, reviewer = effort.game, effort.game.reviewer
    seats = range(1 if game.cooperative else game.seats(positions[0]))
    futures = effort.futures("chart", len(seats) * sum(map(reviewer.cost, positions)))

    def standing(state: Any, seat: int) -> float:
        if scores := reviewer.scores(state):
            return scores[seat]
        question = Question(state, seat, [()], reviewer.round(state))
        return reviewer.weigh(game, question, effort.seed_for("chart"), futures)[0].mean

    return [[standing(state, seat) for state in positions] for seat in seats]
