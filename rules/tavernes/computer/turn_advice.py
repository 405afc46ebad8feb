"""Hints during service.

A hint's plan is the steps that the next hints will give, so it holds while the player follows it.
"""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.claims import Claim
from rules.computer import Advice
from rules.tavernes import accounts, claims, earnings, placement, spaces, steps
from rules.tavernes import moves as m
from rules.tavernes.box import MONASTERY_SPACES, ROUNDS, Card
from rules.tavernes.computer import expert, plans
from rules.tavernes.computer.appraisal import Appraisal
from rules.tavernes.computer.layouts import arrange, layouts
from rules.tavernes.spaces import Gain
from rules.tavernes.state import State, Tavern, Turn

Hint = Advice[m.TavernesMove]

NOT_WORTH_A_PRESS = 0.25  # A gain of fewer points than this does not justify another press.


class TurnAdviser:
    def __init__(self, appraisal: Appraisal, view: State, seat: int) -> None:
        self._appraisal, self._view, self._seat, self._box = appraisal, view, seat, view.box

    def advise(self, turn: Turn) -> Hint:
        if not (turn.accepted or turn.dismissals):
            return self._placing(turn)
        step = self._next_step(turn)
        plan = self._whole_turn(turn, [step])
        rival = None
        if isinstance(step, m.Purchase):
            rival = self._rival(turn, step, plan)
        elif isinstance(step, m.EndTurn):
            rival = self._temptation(turn)
        return Advice([step], claims=[plan, *self._reasons(turn, step)], next_best=rival)

    # The plan

    def _next_step(self, turn: Turn) -> m.TurnStep:
        if turn.dismissals:
            return plans.dismissal(self._appraisal, turn, self._seat)
        if not turn.accepted:
            return m.Accept(self._seat)
        plan = self._ideas(turn)[0]
        first, *later = plans.moves(self._appraisal, turn, plan, self._seat)
        return later[0] if isinstance(first, m.Pray) and self._can_pray_last(turn, plan) else first

    def _can_pray_last(self, turn: Turn, plan: plans.Plan) -> bool:
        """Ending the turn prays too, which spares a press if the turn reaches no bonus."""
        climbed = plans.carry_out(self._appraisal, turn, plan).climbed - turn.climbed
        ahead = self._box.next_bonus(turn.tavern.monastery)
        return not ahead or climbed < ahead[0]

    def _ideas(self, turn: Turn) -> list[plans.Plan]:
        return expert.ideas(self._appraisal, turn, [None], self._view.round)

    def _whole_turn(self, turn: Turn, moves: Sequence[m.TurnStep]) -> claims.WholeTurn:
        ended, then = turn, []
        for step in moves:
            ended = steps.take(self._box, ended, step)
        while not ended.ready:
            then.append(self._next_step(ended))
            ended = steps.take(self._box, ended, then[-1])
        points = ended.tavern.score(self._box) - self._view.taverns[self._seat].score(self._box)
        return claims.WholeTurn(tuple(then), ended.dismissed[len(turn.dismissed) :], points)

    def _rival(self, turn: Turn, purchase: m.Purchase, plan: claims.WholeTurn) -> Hint | None:
        """Finds the best turn that does without this purchase, if it gets something instead."""
        planned, wanted = _goods([purchase, *plan.then]), _goods([purchase])
        for idea in self._ideas(turn):
            moves = plans.moves(self._appraisal, turn, idea, self._seat)
            goods = _goods(moves)
            if (planned - goods) & wanted:
                whole = self._whole_turn(turn, moves)
                return Advice(moves, claims=[whole]) if goods - planned else None
        return None

    def _temptation(self, turn: Turn) -> Hint | None:
        """Finds the purchase that would score most, of those that the plan leaves."""

        def score(purchase: m.Purchase) -> int:
            return steps.take(self._box, turn, purchase).tavern.score(self._box)

        if not (affordable := steps.purchases(self._box, turn, self._seat)):
            return None
        best = max(affordable, key=score)
        return Advice([best], claims=[self._whole_turn(turn, [best])])

    # The dice

    def _placing(self, turn: Turn) -> Hint:
        shown = placement.shown(self._box, turn)
        as_shown, better = self._place(turn, shown, m.Accept(self._seat)), self._better(turn, shown)
        if not better:
            return as_shown
        moved = self._place(turn, better)
        # In the last round, the plans' real scores overrule the rating.
        if self._view.round == ROUNDS and _points(as_shown) >= _points(moved):
            return as_shown
        return Advice(moved.moves, claims=moved.claims, next_best=as_shown)

    def _place(self, turn: Turn, placed: Tavern, *then: m.TurnStep) -> Hint:
        moves = [*placement.moves_between(self._seat, turn.tavern, placed), *then]
        brought = claims.DiceBring(spaces.pending(self._box, placed))
        return Advice(moves, claims=[self._whole_turn(turn, moves), brought])

    def _better(self, turn: Turn, shown: Tavern) -> Tavern | None:
        """Finds a placement that beats the one shown. It prefers one that a single press gives."""
        box, tavern = self._box, turn.tavern

        def rating(placed: Tavern) -> float:
            placed_turn = replace(turn, tavern=placed)
            plan = plans.best_as_placed(self._appraisal, placed_turn)
            if self._view.round < ROUNDS:
                return plan.worth
            return plans.carry_out(self._appraisal, placed_turn, plan).tavern.score(box)

        best = max([arrange(box, tavern, layout) for layout in layouts(box, tavern)], key=rating)
        enough = rating(best) - NOT_WORTH_A_PRESS
        if rating(shown) >= enough:
            return None
        suggested = (placement.suggest(box, tavern, taste) for taste in placement.TASTES)
        return next((placed for placed in suggested if rating(placed) >= enough), best)

    # The reasons for a step

    def _reasons(self, turn: Turn, step: m.TurnStep) -> list[Claim]:
        box, tavern = self._box, turn.tavern
        match step:
            case m.Buy() | m.Upgrade() | m.Recruit() | m.Invite():
                return [claims.Buys(self._cards(step), Gain(*accounts.price(box, step)))]
            case m.Pray() | m.Donate():
                return self._climb(turn, step)
            case m.Dismiss(_, table):
                if table is not None and (leaving := tavern.seated[table]) is not None:
                    return [claims.Dismisses(leaving)]
                guests = [tavern.seated[each] for each in earnings.dismissible(box, tavern)]
                points = [box.points(guest) for guest in guests if guest is not None]
                return [claims.DismissalCosts(min(points))] if points else []
        kept = claims.Keeps(Gain(*tavern.stored(*earnings.spendable(box, tavern))))
        return [kept] if steps.purchases(box, turn, self._seat) else [claims.AffordsNothing(), kept]

    def _cards(self, purchase: m.Purchase) -> tuple[Card, ...]:
        match purchase:
            case m.Buy(_, kind):
                return (kind,)
            case m.Recruit(_, guest):
                return (guest,)
        return (self._box.noble,) * (purchase.nobles if isinstance(purchase, m.Invite) else 1)

    def _climb(self, turn: Turn, step: m.TurnStep) -> list[Claim]:
        after = steps.take(self._box, turn, step)
        start, climbed = turn.tavern.monastery, after.climbed - turn.climbed
        passed = [space % MONASTERY_SPACES for space in range(start + 1, start + climbed + 1)]
        climb = claims.Climbs(climbed, tuple(n for n in passed if n in self._box.monastery))
        ahead = self._box.next_bonus(after.tavern.monastery)
        return [climb, claims.NearsBonus(*ahead)] if ahead and not climb.bonuses else [climb]


def _points(hint: Hint) -> int:
    return next(claim.points for claim in hint.claims if isinstance(claim, claims.WholeTurn))


def _goods(moves: Sequence[m.TurnStep]) -> Counter[object]:
    """An upgrade is the same however many cards pay for it, and so are nobles in any bundles."""
    goods: Counter[object] = Counter()
    for step in moves:
        match step:
            case m.Upgrade(_, tile):
                goods[tile] += 1
            case m.Invite(_, count):
                goods["noble"] += count
            case m.Buy() | m.Recruit():
                goods[step] += 1
    return goods
