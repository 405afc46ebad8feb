"""The expert: it knows what things promise, and tries its best ideas on guessed futures."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter

from msgspec.structs import replace

from rules import chance
from rules.tavernes import evening
from rules.tavernes.box import ROUNDS
from rules.tavernes.computer import drafting, habits, plans, playouts
from rules.tavernes.computer.appraisal import ME, Appraisal, appraisals
from rules.tavernes.computer.layouts import layouts
from rules.tavernes.computer.plans import Plan
from rules.tavernes.computer.promise import experience
from rules.tavernes.computer.race import race
from rules.tavernes.moves import Dismiss, EveningMove, Keep, Pick, Redraw, TavernesMove
from rules.tavernes.state import State, Turn

BUDGET = 300  # Rounds played out for one decision: the fewer are left, the more playouts.
TRUST = 12  # Playouts that an appraisal is as good as, for each round that they must cross.
CANDIDATES = 8


def choose(view: State, seat: int, seed: int) -> Sequence[TavernesMove]:
    by_round = appraisals(view.box, experience)
    appraisal = by_round[view.round]
    if view.phase == "draft":
        return [Pick(seat, drafting.pick(appraisal, view, seat, seed))]

    @cache
    def future(number: int) -> State:
        return playouts.alone(view, seat, chance.below(2**62, seed, "future", number))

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
    opinions = {move: habits.gift_worth(by_round, solo, move) for move in evening.moves(solo, ME)}
    return race(opinions, playout, BUDGET // (left + 1), TRUST * left)


def _keep_or_redraw(by_round: dict[int, Appraisal], future: Callable[[int], State]) -> EveningMove:
    """A draw matters for one round, so that is as far as these playouts go."""
    appraisal = by_round[future(0).round]

    def playout(move: EveningMove, number: int) -> float:
        turn = playouts.open_doors(evening.play(future(number), move)[0])
        tokens = turn.tavern.counter_guests * appraisal.promise["counter guest"]
        return plans.best(appraisal, turn).worth + tokens

    opinions: dict[EveningMove, float] = {Keep(ME): 0, Redraw(ME): 0}
    return race(opinions, playout, BUDGET // 3, trust=1)


def _plan(by_round: dict[int, Appraisal], future: Callable[[int], State], turn: Turn) -> Plan:
    number = future(0).round
    appraisal, left = by_round[number], ROUNDS - number
    if not left:
        return max(_ideas(appraisal, turn), key=lambda plan: _result(appraisal, turn, plan))
    ends = _shortlist(appraisal, turn)

    def playout(plan: Plan, number: int) -> float:
        solo, ended = future(number), ends[plan]
        # The cards gained go on top of this future's deck.
        gained = ended.tavern.gained_since(solo.taverns[ME])
        tavern = replace(ended.tavern, deck=gained + solo.taverns[ME].deck)
        solo = playouts.close_doors(solo, replace(ended, tavern=tavern))
        return playouts.score_from_closing(by_round, solo)

    return race({plan: plan.worth for plan in ends}, playout, BUDGET // left, TRUST * left)


def _ideas(appraisal: Appraisal, turn: Turn) -> list[Plan]:
    """Best first: the plans for each layout, and those that do without one usual purchase."""
    among, shelves = layouts(appraisal.box, turn.tavern), appraisal.coin_shelves(turn)
    ideas = list(plans.plans(appraisal, turn, among))
    usual = max(ideas, key=itemgetter(0)).shopping
    for shelf in shelves:
        if any(step in usual for basket in shelf.baskets for step in basket.steps):
            others = tuple([other for other in shelves if other is not shelf])
            ideas += plans.plans(appraisal, turn, among, others)
    return sorted(ideas, key=itemgetter(0), reverse=True)[: CANDIDATES**2]


def _shortlist(appraisal: Appraisal, turn: Turn) -> dict[Plan, Turn]:
    """The best plans that end differently, and how."""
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
