"""Hints during service. They use no playout, so that each carries on from the one before."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from rules.computer import Advice, Facts, Reason
from rules.tavernes import earnings, placement, spaces, steps
from rules.tavernes import moves as m
from rules.tavernes.box import ROUNDS, Box
from rules.tavernes.computer import expert, plans
from rules.tavernes.computer.appraisal import Appraisal
from rules.tavernes.computer.layouts import arrange, layouts
from rules.tavernes.computer.plans import Plan
from rules.tavernes.state import State, Tavern, Turn

Hint = Advice[m.TavernesMove]

NOT_WORTH_A_PRESS = 0.25  # A gain of fewer points than this does not justify another press.


def advise(appraisal: Appraisal, view: State, turn: Turn, seat: int) -> Hint:
    if turn.dismissals:
        dismissal = plans.dismissal(appraisal, turn, seat)
        return Advice([dismissal], *_spending(view, turn, dismissal))
    if not turn.accepted:
        return _placing(appraisal, view, turn, seat)
    best, *others = expert.ideas(appraisal, turn, [None], view.round)
    step, *then = plans.moves(appraisal, turn, best, seat)
    hint: Hint = Advice([step], *_spending(view, turn, step), then=then)
    if isinstance(step, m.Purchase):
        return replace(hint, next_best=_without(appraisal, view, turn, step, best, others))
    if isinstance(step, m.EndTurn) and (affordable := steps.purchases(view.box, turn, seat)):
        return replace(hint, next_best=Advice(affordable[:1], "not-worth-it"))
    return hint


def _placing(appraisal: Appraisal, view: State, turn: Turn, seat: int) -> Hint:
    """Advises the fewest presses that lead to a placement about as good as the best."""
    box, tavern = appraisal.box, turn.tavern

    def rating(placed: Tavern) -> float:
        placed_turn = structs.replace(turn, tavern=placed)
        plan = plans.best_as_placed(appraisal, placed_turn)
        if view.round < ROUNDS:
            return plan.worth
        return plans.carry_out(appraisal, placed_turn, plan).tavern.score(box)

    def hint(reason: str, placed: Tavern, **facts: str) -> Hint:
        placed_turn = structs.replace(turn, tavern=placed)
        plan = expert.ideas(appraisal, placed_turn, [None], view.round)[0]
        then = plans.moves(appraisal, placed_turn, plan, seat)
        moves: list[m.TurnStep] = [*placement.moves_between(seat, tavern, placed)]
        if reason == "accept":
            moves.append(then.pop(0))
        gain = spaces.pending(box, placed)._asdict()
        return Advice(moves, reason, {**gain, **facts}, then=then)

    shown = placement.shown(box, turn)
    others = [arrange(box, tavern, layout) for layout in layouts(box, tavern)]
    others = [each for each in others if spaces.pending(box, each) != spaces.pending(box, shown)]
    if not others:
        return hint("accept", shown)
    rival = max(others, key=rating)
    enough = rating(rival) - NOT_WORTH_A_PRESS
    if rating(shown) >= enough:
        return replace(hint("accept", shown), next_best=hint("placed-otherwise", rival))
    as_shown = hint("as-placed", shown)
    for taste in "balanced", "coins", "beer":
        if rating(placed := placement.suggest(box, tavern, taste)) >= enough:
            return replace(hint("taste", placed, taste=taste), next_best=as_shown)
    return replace(hint("edit", rival), next_best=as_shown)


def _without(
    appraisal: Appraisal,
    view: State,
    turn: Turn,
    purchase: m.Purchase,
    best: Plan,
    others: Sequence[Plan],
) -> Hint:
    """Finds the best turn that does without this purchase."""
    box, seat = view.box, purchase.seat
    planned = plans.moves(appraisal, turn, best, seat)
    idle = best._replace(donations=0, guest=None, shopping=(), invitations=())
    for plan in (*others, idle):
        moves = plans.moves(appraisal, turn, plan, seat)
        if _goods(purchase) not in map(_goods, moves):
            break
    ended, instead = (plans.carry_out(appraisal, turn, each).tavern for each in (best, plan))
    now = view.taverns[seat].score(box)
    scores, rather = instead.score(box) - now, ended.score(box) - now
    facts: Facts = {"points": scores, "rather": rather}
    if all(step in planned for step in moves if isinstance(step, m.Purchase)):
        coins, beer = steps.waste(box, instead)
        return Advice(moves, "unspent", facts | {"coins": coins, "beer": beer})
    if scores < rather:
        return Advice(moves, "scores-less", facts)
    reason = "scores-as-much" if scores == rather else "earns-less"
    return Advice(moves, reason, facts | {"rounds": ROUNDS - view.round})


def _goods(step: m.TurnStep) -> object:
    """An upgrade is the same purchase, however many cards pay for it."""
    return step.tile if isinstance(step, m.Upgrade) else step


def _spending(view: State, turn: Turn, step: m.TurnStep) -> Reason:
    box, tavern, last = view.box, turn.tavern, view.round == ROUNDS
    match step:
        case m.Upgrade(_, tile, returned):
            price, points = steps.upgrade_price(box, tile, returned), box.points(box.noble)
            return "upgrade", {"tile": tile, "returned": returned, "coins": price, "points": points}
        case m.Buy(_, kind):
            facts: Facts = {"kind": kind, "coins": box.cards[kind].price}
            return ("buy-last", facts | {"points": box.points(kind)}) if last else ("buy", facts)
        case m.Recruit(_, card):
            guest = box.guests[card]
            facts = {"guest": card, "beer": guest.cost, "points": guest.points}
            if last:
                return "recruit-last", facts
            return "recruit", facts | {"die": guest.die, "coins": guest.coins}
        case m.Invite(_, count):
            price, points = box.noble_prices[count - 1], count * box.points(box.noble)
            return "invite", {"nobles": count, "beer": price, "points": points}
        case m.Pray():
            return _climb("pray", box, tavern, spaces.pending(box, tavern).steps)
        case m.Donate():
            return _climb("donate", box, tavern, 1)
        case m.Dismiss(_, table):
            if table is None or (leaving := tavern.seated[table]) is None:
                return "dismiss-nobody", {}
            guest = box.guests[leaving]
            return "dismiss", {"guest": leaving, "coins": guest.coins, "points": guest.points}
    coins, beer = tavern.stored(*earnings.spendable(box, tavern))
    when = "now" if step.seat == view.active else "later"
    reason = "end" if steps.purchases(box, turn, step.seat) else "end-spent"
    return reason, {"coins": coins, "beer": beer, "when": when}


def _climb(reason: str, box: Box, tavern: Tavern, climbed: int) -> Reason:
    if not (ahead := box.next_bonus(tavern.monastery)):
        return f"{reason}-idly", {"steps": climbed}
    away, space = ahead
    return reason, {"steps": climbed, "space": space, "short": max(away - climbed, 0)}
