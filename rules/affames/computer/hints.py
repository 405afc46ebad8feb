"""A hint gives the expert's move, and tells how the next best compares with it."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cache, partial

from rules.affames import moves as m
from rules.affames import offers, plans, rounds, turn
from rules.affames.claims.feeding import Costs, fed, feeds_of
from rules.affames.claims.gate import Doomed, Falls, NeedsHelp
from rules.affames.computer import expert, reasons, safety, steady
from rules.affames.computer.lookahead import Lookahead
from rules.affames.computer.reasons import is_feeding
from rules.affames.computer.safety import Moves, Safety
from rules.affames.state import State
from rules.claims import Claim
from rules.computer import Advice
from rules.search import Estimate, future_seed

FUTURES = 120  # For each move that a hint tells of; whole games get a third of them.
SLIGHT = 0.01  # A smaller difference in the chance of winning is not worth a word, nor a detour.
ERRORS_TO_TELL = 2
NEVER_SURE = 0.001  # An estimate stays this far from 0 and 1, which are kept for what is certain.


def advise(view: State, seat: int, seed: int) -> Advice[m.AffamesMove] | None:
    if seat not in turn.due(view) and (view.over or not steady.optional_move(view, seat)):
        return None
    buttons = _plan_buttons(view, seat)
    experts = expert.candidates(view, seat, holders=[seat])
    candidates = list(dict.fromkeys([*experts, *buttons]))
    team, *own = safety.safeties(view, [(), *candidates])
    if team == Safety.LOST:  # No move is better than another, so none is raced.
        usual = (buttons or experts)[0]
        is_lost = view.options.mode != "survival" and Doomed().holds(view, usual)
        return Advice(usual, [Doomed()], chance=0 if is_lost else None)
    if team > max(own) and (request := _ask_another(view, seat)):
        return request
    safeties = dict(zip(candidates, own, strict=True))
    comparison, safest = _Comparison(view, safeties), max(map(safeties.__getitem__, experts))
    ranked = expert.rank(view, [moves for moves in experts if safeties[moves] == safest], seed)
    best = ranked[0]
    if best not in buttons and is_feeding(best):
        best = next((plan for plan in buttons if comparison.is_as_good(plan, best)), best)
    others = [moves for moves in (*ranked, *buttons, *candidates) if _idea(moves) != _idea(best)]
    explain = cache(partial(reasons.explain, view))
    second = None if fed(view, best).won else next(filter(explain, others), None)
    if second and not comparison.is_as_good(best, second):  # The race was unlucky.
        best, second = second, best
    elif second and not explain(best) and comparison.is_as_good(second, best):
        best, second = second, None
    advice = Advice(best, claims=explain(best), chance=comparison.chance(best))
    if not (second and explain(second)):
        return advice
    claims = [explain(second)[0], *comparison.drawbacks(second, best)]
    trails = comparison.lead(best, second) > 0
    return replace(advice, next_best=Advice(second, claims=claims, seems_worse=trails))


def _plan_buttons(view: State, seat: int) -> list[Moves]:
    if view.waiting or view.question:
        return []
    return [steady.close_round(view, seat, plan) for plan in offers.offered_plans(view)]


def _idea(moves: Moves) -> Hashable:
    """Two ways to pay for the same creatures are one idea."""
    if is_feeding(moves):
        return plans.fed_creatures(feeds_of(moves))
    return moves


def _more_blows(view: State, moves: Moves, other: Moves) -> int:
    """Counts the extra blows that one feeding lets through. Other moves give 0."""
    if not (is_feeding(moves) and is_feeding(other)):
        return 0
    first, second = fed(view, moves), fed(view, other)
    return rounds.damage(first) - rounds.damage(second)


def _leaves_more_at_the_gate(view: State, moves: Moves, other: Moves) -> bool:
    """Compares two picks alone: playouts count on a friend's harvest, which a player cannot."""
    if not (isinstance(moves[0], m.Pick) and isinstance(other[0], m.Pick)):
        return False

    def blows(pick: m.AffamesMove) -> int:
        state, _ = turn.apply(view, pick)
        return rounds.damage(plans.after(state, plans.best_plan(state, state.track)))

    return blows(moves[0]) > blows(other[0])


def _ask_another(view: State, seat: int) -> Advice[m.AffamesMove] | None:
    """Advises asking a friend, whose power or bonus can save what this seat's moves cannot."""
    claims = [NeedsHelp(seat, move) for move in steady.optional_moves(view)]
    return next((Advice((), claims=[claim]) for claim in claims if claim.holds(view, ())), None)


class _Comparison:
    """Weighs the finalists on futures of their own: the race's would flatter its winner.

    Every hint meets the same ones, so that a move has the same chance whoever asks.
    """

    def __init__(self, view: State, safeties: dict[Moves, Safety]) -> None:
        self._view = view
        self._ahead = Lookahead(view)
        self._safeties = safeties
        self._worths: dict[Moves, Estimate] = {}
        first = future_seed(0, 1)
        futures = FUTURES if self._ahead.network else expert.affordable(view, FUTURES // 3)
        self._seeds = range(first, first + futures)
        self._is_for_points = view.options.mode == "survival"

    def _worth(self, moves: Moves) -> Estimate:
        if moves not in self._worths:
            self._worths[moves] = Estimate([self._ahead.worth(moves, s) for s in self._seeds])
        return self._worths[moves]

    def lead(self, moves: Moves, other: Moves) -> float:
        """Returns the lead of `moves` over `other`, or 0 unless it is beyond doubt."""
        gap = self._worth(moves) - self._worth(other)
        return gap.mean if gap.mean >= max(SLIGHT, ERRORS_TO_TELL * gap.error) else 0

    def is_as_good(self, moves: Moves, other: Moves) -> bool:
        if self._safeties[moves] != self._safeties[other]:
            return self._safeties[moves] > self._safeties[other]
        if blows := _more_blows(self._view, moves, other):
            return blows < 0
        if self.lead(other, moves):
            return False
        if self.lead(moves, other):
            return True
        return not _leaves_more_at_the_gate(self._view, moves, other)

    def drawbacks(self, moves: Moves, best: Moves) -> list[Claim]:
        if self._safeties[moves] < self._safeties[best]:
            return [Falls(is_sure=self._safeties[moves] == Safety.LOST)]
        blows = _more_blows(self._view, moves, best)
        return [Costs(blows, feeds_of(best))] if blows else []

    def chance(self, moves: Moves) -> float | None:
        """Gives an estimate only before a roll or a draw, so that luck parts it from the next.

        The next hint may find a better move than the playouts did, and the figure would jump.
        """
        if self._is_for_points or self._safeties[moves] == Safety.LOST:
            return None
        if fed(self._view, moves).won:
            return 1
        _, events = turn.apply(fed(self._view, moves), moves[-1])
        if not any(event.reveals for event in events):
            return None
        return min(max(self._worth(moves).mean, NEVER_SURE), 1 - NEVER_SURE)
