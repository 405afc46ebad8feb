"""The expert: it ranks plans by its weights, then plays the best out on guessed futures."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter

from msgspec.structs import replace

from rules.search import future_seed, race
from rules.tavernes import evening, rounds, steps
from rules.tavernes.box import ROUNDS
from rules.tavernes.computer import heuristics, plans, playouts
from rules.tavernes.computer.appraisal import SOLO_SEAT, Appraisal, Appraisals, appraisals
from rules.tavernes.computer.drafting import Drafter
from rules.tavernes.computer.layouts import Layout, layouts
from rules.tavernes.computer.plans import Plan
from rules.tavernes.computer.weights import expert_weights
from rules.tavernes.moves import EveningMove, Keep, Pick, Redraw, TavernesMove
from rules.tavernes.secrets import redeal
from rules.tavernes.state import State, Turn

BUDGET = 300  # Rounds played out for one decision: the fewer are left, the more playouts.
TRUST = 12  # Playouts that an appraisal is as good as, for each round that they must cross.
CLEARLY_WORSE = 5  # Points behind the leader, before any playout.
CANDIDATES = 8  # Plans that are played out.
MOST_IDEAS = CANDIDATES**2  # Plans among which they are chosen, since many end alike.
REDRAW_SHARE = 3  # Keeping or redrawing gets one part in this many of the budget.

Futures = Callable[[int], State]  # By number. The seat is alone in them.


def choose(view: State, seat: int, seed: int) -> Sequence[TavernesMove]:
    by_round = appraisals(view.box, expert_weights)
    appraisal = by_round[view.round]
    if view.phase == "draft":
        return [Pick(seat, Drafter(appraisal, view, seat).ranking(seed)[0])]
    if view.phase == "evening":
        return [evening_ranking(view, seat, seed)[0]]
    turn = view.turns[seat]
    assert turn
    if turn.dismissals:  # Left by the person who had the seat.
        return [plans.dismissal(appraisal, turn, seat)]
    return plans.moves(appraisal, turn, _plan(by_round, _futures(view, seat, seed), turn), seat)


def candidates(view: State, seat: int) -> list[tuple[TavernesMove, ...]]:
    """A candidate is a whole turn during service, and otherwise a single move."""
    if not (turn := view.turns[seat] if view.turns else None):
        return [(move,) for move in rounds.moves(view, seat)]
    if turn.dismissals or turn.ready:
        return [(step,) for step in steps.legal(view.box, turn, seat)]
    appraisal = appraisals(view.box, expert_weights)[view.round]
    shortlist = _shortlist(appraisal, turn, view.round)
    return [tuple(plans.moves(appraisal, turn, plan, seat)) for plan in shortlist]


def evening_ranking(view: State, seat: int, seed: int) -> list[EveningMove]:
    decide = _keep_or_redraw if view.taverns[seat].stage == "keep" else _gift
    ranking = decide(appraisals(view.box, expert_weights), _futures(view, seat, seed))
    return [replace(move, seat=seat) for move in ranking]


def _futures(view: State, seat: int, seed: int) -> Futures:
    solo = playouts.alone(view, seat)
    return cache(lambda number: redeal(solo, SOLO_SEAT, future_seed(seed, number)))


def _gift(by_round: Appraisals, future: Futures) -> list[EveningMove]:
    def playout(move: EveningMove, number: int) -> float:
        return playouts.score_from_evening(by_round, evening.play(future(number), move)[0])

    solo = future(0)
    left = ROUNDS - solo.round
    opinions = {
        move: heuristics.gift_worth(by_round, solo, move) for move in evening.moves(solo, SOLO_SEAT)
    }
    if not left:  # Tonight's playouts are short, and know better than any appraisal.
        return race(opinions, playout, BUDGET)
    budget = BUDGET // (left + 1)
    return race(opinions, playout, budget, trust=TRUST * left, clearly_worse=CLEARLY_WORSE)


def _keep_or_redraw(by_round: Appraisals, future: Futures) -> list[EveningMove]:
    """A draw matters for one round, so that is as far as these playouts go."""
    appraisal = by_round[future(0).round]

    def playout(move: EveningMove, number: int) -> float:
        turn = playouts.draft_dice(evening.play(future(number), move)[0])
        tokens = turn.tavern.counter_guests * appraisal.weights["counter guest"]
        return plans.best(appraisal, turn).worth + tokens

    opinions: dict[EveningMove, float] = {Keep(SOLO_SEAT): 0, Redraw(SOLO_SEAT): 0}
    return race(opinions, playout, BUDGET // REDRAW_SHARE)


def _plan(by_round: Appraisals, future: Futures, turn: Turn) -> Plan:
    now = future(0).round
    ends, left = _shortlist(by_round[now], turn, now), ROUNDS - now
    if not left:
        return next(iter(ends))

    def playout(plan: Plan, number: int) -> float:
        solo, ended = future(number), ends[plan]
        # The cards gained go on top of this future's deck.
        gained = ended.tavern.gained_since(solo.taverns[SOLO_SEAT])
        tavern = replace(ended.tavern, deck=gained + solo.taverns[SOLO_SEAT].deck)
        return playouts.score_from_turn(by_round, solo, replace(ended, tavern=tavern))

    opinions = {plan: plan.worth for plan in ends}
    order = race(opinions, playout, BUDGET // left, trust=TRUST * left, clearly_worse=CLEARLY_WORSE)
    return order[0]


def ideas(
    appraisal: Appraisal, turn: Turn, among: Sequence[Layout | None], number: int
) -> list[Plan]:
    """Lists the plans for each layout, and those that skip one usual purchase, best first.

    In the last round, the best is the one that really scores most.
    """
    shelves = appraisal.coin_shelves(turn)
    found = list(plans.plans(appraisal, turn, among))
    usual = max(found, key=attrgetter("worth")).shopping
    for shelf in shelves:
        if any(step in usual for basket in shelf.baskets for step in basket.steps):
            others = tuple([other for other in shelves if other is not shelf])
            found += plans.plans(appraisal, turn, among, others)
    found = sorted(found, key=attrgetter("worth"), reverse=True)[:MOST_IDEAS]
    if number == ROUNDS:
        found.sort(key=lambda plan: _result(appraisal, turn, plan), reverse=True)
    return found


def _shortlist(appraisal: Appraisal, turn: Turn, number: int) -> dict[Plan, Turn]:
    """Maps the best plans that end differently to the turn that each leaves."""
    found: dict[object, tuple[Plan, Turn]] = {}
    for plan in ideas(appraisal, turn, layouts(appraisal.box, turn.tavern), number):
        ended = plans.carry_out(appraisal, turn, plan)
        tavern = ended.tavern
        owned = tuple(sorted(tavern.owned(appraisal.box), key=str))
        found.setdefault((owned, frozenset(tavern.upgrades), tavern.monastery), (plan, ended))
        if len(found) == CANDIDATES:
            break
    return dict(found.values())


def _result(appraisal: Appraisal, turn: Turn, plan: Plan) -> tuple[int, int]:
    """Returns the final score, then the tie-break."""
    tavern = plans.carry_out(appraisal, turn, plan).tavern
    return tavern.score(appraisal.box), sum(tavern.stored(tavern.coins, tavern.beer))
