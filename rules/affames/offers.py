"""The few feeding plans that are worth a discussion: each has an edge over those before it."""

from collections.abc import Iterator
from itertools import combinations

from rules.affames import rounds
from rules.affames.box import MILK_PER_CHEESE, Foods
from rules.affames.plans import Plan, after, best_plan, fed_creatures, tiles_after
from rules.affames.shares import best_share
from rules.affames.state import NEXT_TO_THE_GATE, State, Visitor

MOST_PLANS = 3


def offered_plans(state: State) -> list[Plan]:
    """The first plan costs the gate least. A later one may feed nobody, to keep the food."""
    first = best_plan(state, state.track)
    if not first:
        return []
    if after(state, first).won:
        return [first]
    offered = [first]
    for plan in _alternatives(state, first):
        if len(offered) == MOST_PLANS:
            break
        if tiles_after(state, plan) and all(_has_edge(state, plan, other) for other in offered):
            offered.append(plan)
    return offered


def _alternatives(state: State, first: Plan) -> list[Plan]:
    """Lists one plan for each other set of creatures, those that cost the gate least first."""
    found = {fed_creatures(first): first}
    for plan in _candidates(state, first):
        found.setdefault(fed_creatures(plan), plan)
    return sorted(list(found.values())[1:], key=lambda plan: rounds.damage(after(state, plan)))


def _candidates(state: State, first: Plan) -> Iterator[Plan]:
    """Tries the nearest creatures alone, then parts of the first plan, then substitutes."""
    steps = sorted({visitor.step for visitor in state.track})
    for farthest in reversed(steps[:-1]):
        if plan := best_plan(state, [v for v in state.track if v.step <= farthest]):
            yield plan
    for size in reversed(range(len(first))):
        yield from combinations(first, size)
    for feed in reversed(first):
        yield best_plan(state, [v for v in state.track if v.card != feed.creature])


def _has_edge(state: State, plan: Plan, other: Plan) -> bool:
    """A plan has an edge if it feeds more or nearer creatures, keeps food, or is a true tie."""
    threat, others_threat = _threat(state, plan), _threat(state, other)
    if len(plan) > len(other) or threat < others_threat or keeps_food_for(state, plan, other):
        return True
    return threat == others_threat and _appetites(state, plan) != _appetites(state, other)


def _threat(state: State, plan: Plan) -> list[int]:
    """Adds up the blows of the creatures left hungry, step by step from the gate."""
    fed, blows = fed_creatures(plan), [0] * (state.box.steps + 1)
    for visitor in state.track:
        if visitor.card not in fed:
            blows[visitor.step] += state.creature(visitor).blow
    return blows


def _appetites(state: State, plan: Plan) -> list[tuple[Foods, ...]]:
    return sorted(state.box.creatures[feed.creature].wants for feed in plan)


def keeps_food_for(state: State, plan: Plan, other: Plan) -> list[Visitor]:
    """Lists the creatures whose food `other` would give to farther ones that can wait."""
    mine, theirs = after(state, plan), after(state, other)
    put_off = [visitor.step for visitor in mine.track if visitor not in theirs.track]
    if not put_off or min(put_off) <= NEXT_TO_THE_GATE:
        return []
    return [
        visitor
        for visitor in mine.track
        if visitor.step < min(put_off)
        and visitor in theirs.track
        and _shortage(mine, visitor) < _shortage(theirs, visitor)
    ]


def _shortage(state: State, visitor: Visitor) -> tuple[int, int]:
    """Counts the foods that a creature lacks, then the milk missing to make its cheese."""
    missing = best_share(state, visitor).missing
    milk = missing.count("cheese") * MILK_PER_CHEESE[state.options.face]
    return len(missing), max(milk - state.barn.count("milk"), 0)
