"""The expert: it ranks plans by fitted weights, then plays the best out on guessed futures."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from rules import chance, search
from rules.tavernes import evening
from rules.tavernes.box import ROUNDS
from rules.tavernes.computer import drafting, heuristics, plans, playouts
from rules.tavernes.computer.appraisal import SOLO_SEAT, Appraisal, appraisals
from rules.tavernes.computer.layouts import layouts
from rules.tavernes.computer.plans import Plan
from rules.tavernes.computer.weights import fitted_weights
from rules.tavernes.moves import Dismiss, EveningMove, Keep, Pick, Redraw, TavernesMove
from rules.tavernes.state import State, Turn

BUDGET = 300  # Rounds played out for one decision: the fewer are left, the more playouts.
TRUST = 12  # Playouts that an appraisal is as good as, for each round that they must cross.
CANDIDATES = 8  # Plans that are played out.
MOST_IDEAS = CANDIDATES**2  # Plans among which they are chosen, since many end alike.
REDRAW_SHARE = 3  # Keeping or redrawing gets one part in this many of the budget.
CLEARLY_WORSE = 5  # Points behind the leader, before any playout.
SEEDS = 2**62

T = TypeVar("T")


def race(
    opinions: Mapping[T, float], playout: Callable[[T, int], float], budget: int, trust: float
) -> T:
    order = search.race(opinions, playout, budget, trust=trust, clearly_worse=CLEARLY_WORSE)
    return order[0].candidate


def choose(view: State, seat: int, seed: int) -> Sequence[TavernesMove]:
    by_round = appraisals(view.box, fitted_weights)
    appraisal = by_round[view.round]
    if view.phase == "draft":
        return [Pick(seat, drafting.pick(appraisal, view, seat, seed))]

    @cache
    def future(number: int) -> State:
        return playouts.alone(view, seat, chance.below(SEEDS, seed, "future", number))

    if view.phase == "evening":
        decide = _keep_or_redraw if view.taverns[seat].stage == "keep" else _gift
        return [replace(decide(by_round, future), seat=seat)]
    turn = view.turns[seat]
    assert turn
    if turn.dismissals:  # Left by the person who had the seat.
        return [Dismiss(seat, plans.least_wanted(appraisal, turn))]
    return plans.moves(appraisal, turn, _plan(by_round, future, turn), seat)


def _gift(by_round: dict[int, Appraisal], future: Callable[[int], State]) -> EveningMove:
    def playout(move: EveningMove, number: int) -> float:
        return playouts.score_from_evening(by_round, evening.play(future(number), move)[0])

    solo = future(0)
    left = ROUNDS - solo.round
    opinions = {
        move: heuristics.gift_worth(by_round, solo, move) for move in evening.moves(solo, SOLO_SEAT)
    }
    return race(opinions, playout, BUDGET // (left + 1), TRUST * left)


def _keep_or_redraw(by_round: dict[int, Appraisal], future: Callable[[int], State]) -> EveningMove:
    """A draw matters for one round, so that is as far as these playouts go."""
    appraisal = by_round[future(0).round]

    def playout(move: EveningMove, number: int) -> float:
        turn = playouts.draft_dice(evening.play(future(number), move)[0])
        tokens = turn.tavern.counter_guests * appraisal.weights["counter guest"]
        return plans.best(appraisal, turn).worth + tokens

    opinions: dict[EveningMove, float] = {Keep(SOLO_SEAT): 0, Redraw(SOLO_SEAT): 0}
    return race(opinions, playout, BUDGET // REDRAW_SHARE, trust=1)


def _plan(by_round: dict[int, Appraisal], future: Callable[[int], State], turn: Turn) -> Plan:
    number = future(0).round
    appraisal, left = by_round[number], ROUNDS - number
    if not left:
        return max(_ideas(appraisal, turn), key=lambda plan: _result(appraisal, turn, plan))
    ends = _shortlist(appraisal, turn)

    def playout(plan: Plan, number: int) -> float:
        solo, ended = future(number), ends[plan]
        # The cards gained go on top of this future's deck.
        gained = ended.tavern.gained_since(solo.taverns[SOLO_SEAT])
        tavern = replace(ended.tavern, deck=gained + solo.taverns[SOLO_SEAT].deck)
        solo = playouts.end_round(solo, replace(ended, tavern=tavern))
        return playouts.score_from_round_end(by_round, solo)

    return race({plan: plan.worth for plan in ends}, playout, BUDGET // left, TRUST * left)


def _ideas(appraisal: Appraisal, turn: Turn) -> list[Plan]:
    """Best first: the plans for each layout, and those that do without one usual purchase."""
    among, shelves = layouts(appraisal.box, turn.tavern), appraisal.coin_shelves(turn)
    ideas = list(plans.plans(appraisal, turn, among))
    usual = max(ideas, key=attrgetter("worth")).shopping
    for shelf in shelves:
        if any(step in usual for basket in shelf.baskets for step in basket.steps):
            others = tuple([other for other in shelves if other is not shelf])
            ideas += plans.plans(appraisal, turn, among, others)
    return sorted(ideas, key=attrgetter("worth"), reverse=True)[:MOST_IDEAS]


def _shortlist(appraisal: Appraisal, turn: Turn) -> dict[Plan, Turn]:
    """The best plans that end differently, each with the turn as it leaves it."""
    found: dict[object, tuple[Plan, Turn]] = {}
    for plan in _ideas(appraisal, turn):
        ended = plans.carry_out(appraisal, turn, plan)
        tavern = ended.tavern
        owned = tuple(sorted(tavern.owned(appraisal.box), key=str))
        found.setdefault((owned, frozenset(tavern.upgrades), tavern.monastery), (plan, ended))
        if len(found) == CANDIDATES:
            break
    return dict(found.values())


def _result(appraisal: Appraisal, turn: Turn, plan: Plan) -> tuple[int, int]:
    """The final score, then the tie-break."""
    tavern = plans.carry_out(appraisal, turn, plan).tavern
    return tavern.score(appraisal.box), sum(tavern.stored(tavern.coins, tavern.beer))
