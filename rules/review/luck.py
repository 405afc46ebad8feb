"""Luck is what a roll or a draw adds to the worth of the very moves that led to it."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import Any, NamedTuple

from rules.claims import upheld
from rules.computer import Unit
from rules.review.effort import Effort
from rules.review.findings import Gap, Luck
from rules.review.reviewer import Question, Step

MOST_STROKES = 2
LEAST_LUCK: dict[Unit, float] = {"chance": 0.12, "points": 5}  # Every game has smaller strokes.


class _Draw(NamedTuple):
    """This step rolled or drew something for this seat."""

    step: Step[Any]
    seat: int


class _Swing(NamedTuple):
    draw: _Draw
    is_good: bool
    gap: Gap


def strokes(effort: Effort, steps: Sequence[Step[Any]], seats: Iterable[int]) -> list[Luck]:
    reviewer = effort.game.reviewer
    draws = [
        _Draw(step, seat)
        for seat in seats
        for step in steps
        if any(reviewer.is_luck(event, seat) for event in step.events)
    ]
    glanced = _swings(effort, draws, "luck", is_rough=True)
    greatest = [swing.draw for swing in glanced[: MOST_STROKES + 1]]
    confirmed = _swings(effort, greatest, "luck again", is_rough=reviewer.confirms_luck_at_a_glance)
    found = [_luck(effort, s) for s in confirmed if s.gap.reaches(LEAST_LUCK[effort.unit])]
    explained = [luck for luck in found if luck.claims]
    return sorted(explained[:MOST_STROKES], key=lambda luck: luck.number)


def _luck(effort: Effort, swing: _Swing) -> Luck:
    reviewer, (step, seat) = effort.game.reviewer, swing.draw
    claims = reviewer.explain_luck(step, seat, is_good=swing.is_good)
    return Luck(
        number=step.number,
        round=reviewer.round(step.after),
        opens_round=reviewer.round(step.after) != reviewer.round(step.before),
        seat=seat,
        events=step.events,
        after=step.after,
        is_good=swing.is_good,
        gap=swing.gap,
        claims=upheld(claims, step.before, step.moves),
    )


def _swings(
    effort: Effort, draws: Sequence[_Draw], purpose: str, *, is_rough: bool
) -> list[_Swing]:
    """The greatest gain or loss comes first."""
    game, reviewer, found = effort.game, effort.game.reviewer, []
    weigh = reviewer.glance if is_rough else reviewer.weigh
    cost = reviewer.glance_cost if is_rough else reviewer.cost
    futures = effort.futures(purpose, sum(cost(d.step.before) + cost(d.step.after) for d in draws))
    for draw in draws:
        step, seat = draw
        seed, horizon = effort.seed_for(purpose, step.number), reviewer.round(step.after)
        is_own = game.cooperative or all(move.seat == seat for move in step.moves)
        moves = step.moves if is_own else ()
        [before] = weigh(game, Question(step.before, seat, [moves], horizon), seed, futures)
        [after] = weigh(game, Question(step.after, seat, [()], horizon), seed, futures)
        gain = after.mean - before.mean
        found.append(_Swing(draw, gain > 0, Gap(abs(gain), hypot(before.error, after.error))))
    return sorted(found, key=lambda swing: swing.gap, reverse=True)
