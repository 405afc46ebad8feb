"""Hints: the expert's next press, with facts that the player can check on the panel."""

from msgspec.structs import replace

from rules.computer import Advice
from rules.tavernes import earnings, evening, placement, rounds, spaces, steps
from rules.tavernes import moves as m
from rules.tavernes.box import ROUNDS, Box
from rules.tavernes.computer import expert, plans
from rules.tavernes.computer.appraisal import Appraisal, appraisals
from rules.tavernes.computer.layouts import arrange
from rules.tavernes.computer.weights import fitted_weights
from rules.tavernes.state import State, Tavern, Turn

Hint = Advice[m.TavernesMove]
Facts = dict[str, int | str]

NOT_WORTH_A_PRESS = 0.25  # A gain of fewer points than this does not justify another press.


def advise(view: State, seat: int, seed: int) -> Hint | None:
    if view.phase == "service":
        turn = view.turns[seat]
        return _in_service(view, turn, seat) if turn and not turn.ready else None
    if seat not in rounds.due(view):
        return None
    (move,) = expert.choose(view, seat, seed)
    reason, facts = _before_service(view, view.taverns[seat], move)
    return Advice([move], reason, facts)


def _before_service(view: State, tavern: Tavern, move: m.TavernesMove) -> tuple[str, Facts]:
    box = view.box
    match move:
        case m.TakeGift(_, gift):
            reason = "gift-gone" if evening.stock(view.offer, gift) == 0 else "gift"
            return reason, {"gift": gift}
        case m.FreeUpgrade(_, tile):
            return "free-upgrade", {"tile": tile}
        case m.Pick(_, value):
            return _pick(box, tavern, value)
    coins = sum([spaces.gain(box, tavern, table).coins for table in range(len(tavern.seated))])
    facts: Facts = {"coins": coins, "cards": len(tavern.cards)}
    reason = "keep" if isinstance(move, m.Keep) else "redraw"
    return reason, facts


def _pick(box: Box, tavern: Tavern, value: int) -> tuple[str, Facts]:
    """The use that the die's button shows."""
    die = placement.suggest_with(box, tavern, value).dice[-1]
    if die.space is None:
        return "pick-spare", {"die": value}
    facts: Facts = {"die": value, "lift": die.lift, **spaces.gain(box, tavern, die.space)._asdict()}
    if isinstance(die.space, int):
        return "pick-guest", facts
    return "pick-station", facts | {"station": die.space}


def _in_service(view: State, turn: Turn, seat: int) -> Hint:
    """Without playouts, so that each hint of a turn carries on from the one before."""
    appraisal = appraisals(view.box, fitted_weights)[view.round]
    step: m.TurnStep
    if turn.dismissals:
        step = m.Dismiss(seat, plans.least_wanted(appraisal, turn))
    elif not turn.accepted:
        return _placing(appraisal, turn, seat)
    else:
        step = plans.moves(appraisal, turn, plans.best_as_placed(appraisal, turn), seat)[0]
    reason, facts = _spending(view, turn, step)
    return Advice([step], reason, facts)


def _placing(appraisal: Appraisal, turn: Turn, seat: int) -> Hint:
    """The fewest presses that lead to a placement about as good as the best."""
    box, tavern, best = appraisal.box, turn.tavern, plans.best(appraisal, turn)

    def good_enough(placed: Tavern) -> bool:
        worth = plans.best_as_placed(appraisal, replace(turn, tavern=placed)).worth
        return worth >= best.worth - NOT_WORTH_A_PRESS

    def hint(reason: str, placed: Tavern, *then: m.TurnStep, **facts: str) -> Hint:
        moves = [*placement.moves_between(seat, tavern, placed), *then]
        return Advice(moves, reason, {**spaces.pending(box, placed)._asdict(), **facts})

    shown = placement.shown(box, turn)
    if good_enough(shown):
        return hint("accept", shown, m.Accept(seat))
    for taste in "balanced", "coins", "beer":
        if good_enough(placed := placement.suggest(box, tavern, taste)):
            return hint("taste", placed, taste=taste)
    assert best.layout
    return hint("edit", arrange(box, tavern, best.layout))


def _spending(view: State, turn: Turn, step: m.TurnStep) -> tuple[str, Facts]:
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
            return "pray", {"steps": spaces.pending(box, tavern).steps}
        case m.Donate():
            return _donation(box, tavern)
        case m.Dismiss(_, table):
            if table is None or (leaving := tavern.seated[table]) is None:
                return "dismiss-nobody", {}
            return "dismiss", {"guest": leaving, "coins": box.guests[leaving].coins}
    coins, beer = tavern.stored(*earnings.spendable(box, tavern))
    when = "now" if step.seat == view.active else "later"
    return "end", {"coins": coins, "beer": beer, "when": when}


def _donation(box: Box, tavern: Tavern) -> tuple[str, Facts]:
    if not (ahead := box.next_bonus(tavern.monastery)):
        return "donate-idly", {}
    away, space = ahead
    return "donate", {"space": space, "away": away}
