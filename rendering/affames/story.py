"""Events, in words."""

from collections.abc import Sequence
from itertools import groupby

from rendering.affames.symbols import EMOJI, creature_name, creature_names, icons, letters
from rendering.scene import Scene
from rules.affames import events as e
from rules.affames.box import FOODS
from rules.affames.state import Harvest, State

# Events of one kind share a line, so that an action takes one and the end of a round three.
SHARED_LINES: dict[type[e.AffamesEvent], str] = {
    e.Shopped: "market",
    e.Nibbled: "market",
    e.Fed: "meals",
    e.Struck: "gate",
    e.ReachedGate: "gate",
    e.RoundBegan: "dawn",
    e.Arrived: "dawn",
    e.Ripened: "dawn",
}


def tell(scene: Scene[State], events: Sequence[e.AffamesEvent]) -> list[str]:
    told = []
    has_struck = any(isinstance(event, e.Struck) for event in events)
    events = [event for event in events if not _is_superseded(event, scene.state)]
    for kind, grouped in groupby(events, lambda event: SHARED_LINES.get(type(event))):
        group = list(grouped)
        if kind == "meals" and len(group) > 1:
            told.append(_meals(scene, [event for event in group if isinstance(event, e.Fed)]))
        elif kind == "market":
            told.append(_market(scene, group))
        elif kind:
            told.append(" ".join(_line(scene, event) for event in group))
        elif has_struck and isinstance(group[0], e.PowerPlayed):
            told.append(scene.say("affames-repaired-itself", name=scene.name(group[0].seat)))
        else:
            told += [_line(scene, event) for event in group]
    return told


def _is_superseded(event: e.AffamesEvent, state: State) -> bool:
    """A harvest roll that left a choice goes untold once the crops are picked."""
    if not isinstance(event, e.Rolled) or event.roll.place != "garden":
        return False
    is_open = isinstance(state.question, Harvest) and state.roll == event.roll
    return bool(event.roll.value) and not event.roll.gain and not is_open


def _market(scene: Scene[State], events: list[e.AffamesEvent]) -> str:
    """An animal that has not eaten found nothing, or waits for a choice: no event says which."""
    cards = [card for event in events if isinstance(event, e.Shopped) for card in event.cards]
    eaten = [event.pest for event in events if isinstance(event, e.Nibbled)]
    unfed = [card for card in dict.fromkeys(cards) if card not in (*FOODS, *eaten)]
    told = [_line(scene, event) for event in events]
    return " ".join([*told, *(scene.say(f"affames-unfed.{animal}") for animal in unfed)])


def _meals(scene: Scene[State], meals: list[e.Fed]) -> str:
    meals = sorted(meals, key=lambda fed: fed.visitor.letter)
    each = [f"**{fed.visitor.letter}**\u00a0{icons(fed.meal)}" for fed in meals]
    return scene.say("affames-all-fed", meals=scene.say.series(each))


def _line(scene: Scene[State], event: e.AffamesEvent) -> str:
    state, say, name = scene.state, scene.say, scene.name
    match event:
        case e.RoundBegan():
            return say("affames-round-began", round=event.round)
        case e.Arrived(visitors):
            who = creature_names(state, visitors, say)
            return say("affames-arrived", creatures=who, count=len(visitors))
        case e.ReachedGate(visitors):
            who = letters(visitors, say)
            return f"⚠️ {say('affames-reach', creatures=who, count=len(visitors))}."
        case e.Struck(visitors, damage):
            who = letters(visitors, say)
            return f"💥 {say('affames-strike', creatures=who, count=len(visitors), damage=damage)}."
        case e.Rebuilt(visitors):
            return say("affames-rebuilt", creatures=letters(visitors, say), count=len(visitors))
        case e.Ripened(crops):
            return say("affames-ripened", foods=icons(crops))
        case e.Rolled(roll):
            gain = icons(roll.gain) or say("affames-to-pick" if roll.value else "affames-nothing")
            if 0 < len(roll.gain) < roll.value:
                gain = say("affames-all-there-was", foods=gain)
            key = f"affames-rolled.{roll.place}"
            return say(key, name=name(roll.seat), value=roll.value, gain=gain)
        case e.RollKept(seat):
            return say("affames-roll-kept", name=name(seat))
        case e.Picked(seat, crops):
            return say("affames-picked", name=name(seat), foods=icons(crops))
        case e.Churned(seat, milk):
            return say("affames-churned", name=name(seat), foods=icons(["milk"] * milk))
        case e.Planted(seat, crops):
            return say("affames-planted", name=name(seat), foods=icons(crops))
        case e.Shopped(seat, cards):
            return say("affames-shopped", name=name(seat), cards=icons(cards))
        case e.Nibbled(pest, victim):
            if victim is None:
                return say(f"affames-nibbled-barn.{pest}")
            return say(f"affames-nibbled-card.{pest}", name=name(victim))
        case e.Mended(seat, tiles):
            return say("affames-mended", name=name(seat), tiles=tiles)
        case e.Passed(seat, forced):
            return say("affames-stuck" if forced else "affames-passed", name=name(seat))
        case e.Helped(seat):
            return say("affames-helped", name=name(seat))
        case e.Fetched(seat, food):
            return say("affames-fetched", name=name(seat), food=EMOJI[food])
        case e.PowerPlayed(seat, power, target):
            creature = creature_name(state, target) if target else ""
            told = say(f"affames-played.{power}", name=name(seat), creature=creature)
            return f"{EMOJI[power]} {told}"
        case e.Fed(visitor=visitor, meal=meal):
            dish = say(f"affames-dish.{meal[0] if len(meal) == 1 else 'several'}")
            return say(
                "affames-fed", creature=letters([visitor], say), dish=dish, foods=icons(meal)
            )
