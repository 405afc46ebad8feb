"""Events, in words."""

from collections.abc import Sequence
from itertools import groupby

from rendering.affames.symbols import EMOJI, creature_name, creature_names, icons, letters
from rendering.scene import Scene
from rules.affames import events as e
from rules.affames.state import State

# Events of one kind share a line, so that the end of a round takes three.
SHARED_LINES: dict[type[e.AffamesEvent], str] = {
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
    for kind, grouped in groupby(events, lambda event: SHARED_LINES.get(type(event))):
        group = list(grouped)
        if kind == "meals" and len(group) > 1:
            told.append(_meals(scene, [event for event in group if isinstance(event, e.Fed)]))
        elif kind:
            told.append(" ".join(_line(scene, event) for event in group))
        elif has_struck and isinstance(group[0], e.PowerPlayed):
            told.append(scene.say("affames-repaired-itself", name=scene.name(group[0].seat)))
        else:
            told += [_line(scene, event) for event in group]
    return told


def _meals(scene: Scene[State], meals: list[e.Fed]) -> str:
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
        case e.Fed(seat, visitor, meal):
            creature = creature_name(state, visitor)
            return say("affames-fed", name=name(seat), creature=creature, foods=icons(meal))
