"""A hint during service: the whole turn, its next step, and how another turn would differ."""

from rendering.scene import Scene
from rendering.tavernes.hints import phrases, plans
from rendering.tavernes.spending import end_label
from rendering.tavernes.symbols import (
    PIPS,
    amounts,
    amounts_or_nothing,
    bonus_name,
    card_name,
    space_name,
)
from rules.claims import Claim
from rules.computer import Advice
from rules.tavernes import claims, placement, spaces
from rules.tavernes import moves as m
from rules.tavernes.box import ROUNDS
from rules.tavernes.state import State

Hint = Advice[m.TavernesMove]


def hint(scene: Scene[State], advice: Hint) -> str:
    say, step, plan = scene.say, advice.moves[-1], plans.read(scene, advice)
    said = [claim for claim in advice.claims if not isinstance(claim, claims.WholeTurn)]
    reasons = [_reason(scene, step, claim) for claim in said]
    told = phrases.sentence(say, _press(scene, advice), reasons)
    if not plan:
        return told
    return "\n".join(filter(None, [plans.tell(plan, say), told, _why_not(scene, advice, plan)]))


def _why_not(scene: Scene[State], advice: Hint, plan: plans.Plan) -> str:
    other = advice.next_best
    if not (other and (rival := plans.read(scene, other))):
        return ""
    match other.claims[-1]:
        case claims.DiceBring(gain):
            unmoved = scene.say(
                "tavernes-hint-rival.unmoved", gain=amounts_or_nothing(gain, scene.say)
            )
            return plans.compare(scene, plan, rival, "tavernes-hint-rival.placing") or unmoved
    return plans.compare(scene, plan, rival, "tavernes-hint-rival.spending")


def _press(scene: Scene[State], advice: Hint) -> str:
    state, say, step = scene.state, scene.say, advice.moves[-1]
    key, turn = f"tavernes-hint-press.{type(step).__name__}", state.turns[step.seat]
    assert turn
    match step:
        case m.Place():
            return _placing(scene, advice)
        case m.Upgrade(_, tile, returned):
            return say(key, name=say(f"tavernes-tile.{tile}"), returned=returned)
        case m.Buy(_, card) | m.Recruit(_, card):
            return say(key, name=card_name(state.box, card, say))
        case m.Invite(_, count):
            return say(key, name=say("tavernes-nobles", count=count))
        case m.Dismiss(_, table):
            if table is None or (guest := turn.tavern.seated[table]) is None:
                return say("tavernes-hint-press.nobody")
            return say(key, name=card_name(state.box, guest, say))
        case m.EndTurn():
            return say(key, name=end_label(state, step.seat, say))
    return say(key)


def _placing(scene: Scene[State], advice: Hint) -> str:
    """Names the button that gives this placement, or else every die's place."""
    box, say, turn = scene.state.box, scene.say, scene.state.turns[advice.moves[0].seat]
    assert turn
    placed = turn.tavern
    for move in advice.moves:
        assert isinstance(move, m.Place)
        placed = spaces.place(box, placed, move.die, move.space)
    # A suggestion that brings as much as the placement shown has no button.
    if spaces.pending(box, placed) != spaces.pending(box, placement.shown(box, turn)):
        for taste in placement.TASTES:
            if placed == placement.suggest(box, turn.tavern, taste):
                return say("tavernes-hint-press.taste", name=say(f"tavernes-taste.{taste}"))
    places = []
    for die in placed.dice:
        place = f"{PIPS[die.value]} → {space_name(die.space, say)}"
        if isinstance(die.space, int):
            place += f" ({amounts(spaces.gain(box, placed, die.space), say)})"
        if not die.cashed:
            places.append(place)
    return say("tavernes-hint-press.Place", places=", ".join(places))


def _reason(scene: Scene[State], step: m.TavernesMove, claim: Claim) -> str:
    box, say, key = scene.state.box, scene.say, f"tavernes-hint-why.{type(claim).__name__}"
    match claim:
        case claims.DiceBring(gain):
            return say(key, gain=amounts_or_nothing(gain, say))
        case claims.Buys(_, price):
            worth = _worth(scene, step, claim)
            return say(key, count=sum(price), price=amounts(price, say), worth=worth)
        case claims.Climbs(steps, reached):
            bonuses = say.series([bonus_name(box.monastery[space], say) for space in reached])
            return say(key, steps=steps, count=len(reached), bonuses=bonuses)
        case claims.NearsBonus(away, space):
            return say(key, away=away, bonus=bonus_name(box.monastery[space], say))
        case claims.Dismisses(guest):
            coins = say("tavernes-coins", count=box.guests[guest].coins)
            points = box.points(guest)
            return say(key, coins=coins, count=points, points=phrases.points(points, say))
        case claims.DismissalCosts(points):
            return say(key, count=points, points=phrases.points(points, say))
        case claims.Keeps(kept):
            when = "last" if scene.state.round == ROUNDS else "next"
            return say(key, count=sum(kept), gain=amounts_or_nothing(kept, say), round=when)
    return say(key)


def _worth(scene: Scene[State], step: m.TavernesMove, bought: claims.Buys) -> str:
    """In the last round, a card or a tile comes too late for anything but its points."""
    box, say, is_last = scene.state.box, scene.say, scene.state.round == ROUNDS
    points = phrases.points(sum(map(box.points, bought.cards)), say)
    if isinstance(step, m.Upgrade):
        does = phrases.effect(say(f"tavernes-upgrade-does.{step.tile}", when="later"))
        return say(f"tavernes-hint-card.{'noble' if is_last else 'tile'}", points=points, does=does)
    worth = points
    if not (is_last or isinstance(step, m.Invite)):
        worth = phrases.card(box, bought.cards[0], say)
    if isinstance(step, m.Recruit) and (bonus := box.guests[step.guest].bonus):
        return say("tavernes-hint-card.bonus", worth=worth, bonus=bonus_name(bonus, say))
    return worth
