"""Feeding plans, which play a whole phase 4 in one press, and the powers to play before one."""

from collections.abc import Container, Iterator, Sequence

from rules.affames import actions, feeding, powers, rounds, turn
from rules.affames.moves import AffamesMove, BonusAct, Feed, Gust, Help
from rules.affames.state import GATE, NEXT_TO_THE_GATE, State, Visitor
from rules.bags import holds, minus

Plan = tuple[Feed, ...]

# How urgent a creature is. A plan adds these up, so that one blow saved at the gate outweighs
# everything else; then come the number of creatures fed, and how near they are.
URGENCY_PER_BLOW_AT_GATE = 10_000
URGENCY_AT_GATE = 1000
URGENCY_ON_ROAD = 100
URGENCY_PER_STEP_WALKED = 10
URGENCY_PER_BLOW_NEXT_ROUND = 20
URGENCY_PER_LATER_BLOW = 1


def fed_creatures(plan: Plan) -> frozenset[int]:
    return frozenset(feed.creature for feed in plan)


def after(state: State, plan: Sequence[Feed]) -> State:
    for feed in plan:
        state, _ = feeding.feed(state, feed)
    return state


def tiles_after(state: State, plan: Sequence[Feed]) -> int:
    """Counts the gate's tiles once this plan and phase 5 are played."""
    return rounds.strike(after(state, plan))[0].tiles


def best_plan(state: State, visitors: Sequence[Visitor]) -> Plan:
    """Among these creatures, feed the most urgent set, with the fewest tokens."""
    seats = [seat for seat, player in enumerate(state.players) if not player.has_fed]
    ways = {
        v: [way for seat in seats for way in _payments_with_most_cards(state, seat, v)]
        for v in visitors
    }
    queue = sorted((v for v in visitors if ways[v]), key=lambda v: -_urgency(state, v))
    urgencies = [_urgency(state, visitor) for visitor in queue]
    best: tuple[int, Plan] = (0, ())

    def extend(start: int, urgency: int, partial: list[Plan]) -> None:
        """`partial` holds every way to pay for the creatures chosen so far."""
        nonlocal best
        if urgency > best[0]:
            best = urgency, min(partial, key=lambda plan: sum(len(f.tokens) for f in plan))
        room = len(seats) - len(partial[0])
        if not room:
            return
        for index in range(start, len(queue)):
            if urgency + sum(urgencies[index : index + room]) <= best[0]:
                return
            if longer := list(_extensions(state, partial, ways[queue[index]])):
                extend(index + 1, urgency + urgencies[index], longer)

    extend(0, 0, [()])
    return best[1]


def _extensions(state: State, partial: list[Plan], ways: list[Feed]) -> Iterator[Plan]:
    for plan in partial:
        barn = minus(state.barn, [token for feed in plan for token in feed.tokens])
        busy = [feed.seat for feed in plan]
        for way in ways:
            if way.seat not in busy and holds(barn, way.tokens):
                yield (*plan, way)


def _payments_with_most_cards(state: State, seat: int, visitor: Visitor) -> list[Feed]:
    """Keeps one payment a meal. Cards go first, since tokens can serve anyone."""
    by_meal: dict[tuple[str, ...], Feed] = {}
    for feed in feeding.payments(state, seat, visitor):
        by_meal.setdefault(tuple(sorted(feed.tokens + feed.cards)), feed)
    return list(by_meal.values())


def _urgency(state: State, visitor: Visitor) -> int:
    blow = state.creature(visitor).blow
    if visitor.step == GATE:
        return URGENCY_AT_GATE + URGENCY_PER_BLOW_AT_GATE * blow
    walked = state.box.steps - visitor.step
    is_next = visitor.step == NEXT_TO_THE_GATE
    per_blow = URGENCY_PER_BLOW_NEXT_ROUND if is_next else URGENCY_PER_LATER_BLOW
    return URGENCY_ON_ROAD + URGENCY_PER_STEP_WALKED * walked + per_blow * blow


def rescue(state: State, plan: Sequence[Feed], ignoring: Container[int] = ()) -> AffamesMove | None:
    """Finds a power or a chief's bonus that could save a tile, if played before this plan.

    Freeze stops no blow of this round, and Repair is as good later, so neither counts.
    """
    fed = after(state, plan)
    if fed.won:
        return None
    unaided = _most_tiles(state)
    for move, future in (*turn.best_cases(state), *_bonus_cases(state)):
        if move.seat in ignoring:
            continue
        if isinstance(move, Help) and move.favour == "gate":
            return move  # Lost if not taken this round.
        if not rounds.damage(fed):
            continue
        if isinstance(move, Gust):
            if any(v.card == move.creature and v.step == GATE for v in fed.track):
                return move
        elif _most_tiles(future) > unaided:
            return move
    return None


def _most_tiles(state: State) -> int:
    return state.tiles - rounds.damage(after(state, best_plan(state, state.besiegers)))


def _bonus_cases(state: State) -> Iterator[tuple[AffamesMove, State]]:
    """Yields what Bonus Action could bring, with the luckiest roll."""
    holder = state.holder("bonus")
    if holder is None:
        return
    for move in powers.uses(state, holder):
        assert isinstance(move, BonusAct)
        if move.action in ("cowshed", "henhouse", "harvest"):
            place = actions.PLACE_OF[move.action]
            yield from ((move, future) for future in turn.luckiest_rolls(state, move.seat, place))
        elif move.action != "market":  # Its cards are hidden.
            yield move, powers.play(state, move)[0]
