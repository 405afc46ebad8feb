"""Hints: the next press, and why it beats the next best, in facts that the player can check."""

from dataclasses import replace

from rules.computer import Advice, Facts
from rules.tavernes import evening, placement, rounds, spaces
from rules.tavernes import moves as m
from rules.tavernes.box import ROUNDS, Box
from rules.tavernes.computer import expert, turn_advice
from rules.tavernes.computer.appraisal import appraisals
from rules.tavernes.computer.drafting import Drafter
from rules.tavernes.computer.turn_advice import Hint
from rules.tavernes.computer.weights import expert_weights
from rules.tavernes.state import State, Tavern


def advise(view: State, seat: int, seed: int) -> Hint | None:
    appraisal = appraisals(view.box, expert_weights)[view.round]
    if view.phase == "service":
        turn = view.turns[seat]
        return turn_advice.advise(appraisal, view, turn, seat) if turn and not turn.ready else None
    if seat not in rounds.due(view):
        return None
    if view.phase == "draft":
        die, other, *_ = Drafter(appraisal, view, seat).ranking(seed)
        hint = _pick(view.box, view.taverns[seat], m.Pick(seat, die))
        return replace(hint, next_best=_other_pick(view, seat, die, other))
    move, *others = expert.evening_ranking(view, seat, seed)
    next_best = _other_bonus(view, move, others[0]) if others else None
    return replace(_in_the_evening(view, move), next_best=next_best)


def _in_the_evening(view: State, move: m.EveningMove) -> Hint:
    match move:
        case m.TakeGift(_, gift):
            reason = "gift-gone" if evening.stock(view.offer, gift) == 0 else "gift"
            return Advice([move], reason, {"gift": gift})
        case m.FreeUpgrade(_, tile):
            return Advice([move], "free-upgrade", {"tile": tile})
    box, tavern = view.box, view.taverns[move.seat]
    coins = sum([spaces.gain(box, tavern, table).coins for table in range(len(tavern.seated))])
    facts: Facts = {"coins": coins, "cards": len(tavern.cards)}
    return Advice([move], "keep" if isinstance(move, m.Keep) else "redraw", facts)


def _other_bonus(view: State, move: m.EveningMove, other: m.EveningMove) -> Hint | None:
    match move, other:
        case m.TakeGift(_, gift), m.TakeGift(_, rival) if evening.stock(view.offer, gift) != 0:
            if evening.stock(view.offer, rival) == 0:
                return Advice([other], "gift-gone", {"gift": rival})
            reason = "card" if gift == "die" else "gift"
            return Advice([other], reason, {"gift": rival, "rounds": ROUNDS - view.round + 1})
        case _, m.FreeUpgrade(_, tile):
            return Advice([other], "free-upgrade", {"tile": tile})
        case _, m.Keep() | m.Redraw():
            tavern = view.taverns[other.seat]
            waiting = tavern.deck + tavern.discards
            facts: Facts = {"left": len(waiting), "cards": sum(isinstance(c, str) for c in waiting)}
            return Advice([other], "draw", facts)
    return None


def _pick(box: Box, tavern: Tavern, pick: m.Pick) -> Hint:
    """The hint names the same use as the die's button."""
    die = placement.suggest_with(box, tavern, pick.value).dice[-1]
    if die.space is None:
        return Advice([pick], "pick-spare", {"die": pick.value})
    facts: Facts = {"die": pick.value, "lift": die.lift}
    facts |= spaces.gain(box, tavern, die.space)._asdict()
    if isinstance(die.space, int):
        return Advice([pick], "pick-guest", facts)
    return Advice([pick], "pick-station", facts | {"station": die.space})


def _other_pick(view: State, seat: int, die: int, other: int) -> Hint:
    box, tavern, follower = view.box, view.taverns[seat], (seat + 1) % len(view.taverns)

    def brings(owner: int, value: int) -> spaces.Gain:
        space = placement.suggest_with(box, view.taverns[owner], value).dice[-1].space
        return spaces.Gain() if space is None else spaces.gain(box, view.taverns[owner], space)

    def gap(owner: int) -> float:
        worths = [placement.worth(box, brings(owner, value)) for value in (die, other)]
        return worths[0] - worths[1]

    pick = [m.Pick(seat, other)]
    facts: Facts = {"die": other, **brings(seat, other)._asdict()}
    if gap(seat) > 0:
        return Advice(pick, "poorer", facts)
    if gap(follower) > 0 and tavern.coaster.count(die) == 1:
        facts = {"die": other, "left": die, "seat": follower, **brings(follower, die)._asdict()}
        return Advice(pick, "generous", facts)
    if other in view.taverns[seat - 1].coaster:
        return Advice(pick, "can-wait", {"die": other})
    return Advice(pick, "no-richer" if gap(seat) == 0 else "less-useful", facts)
