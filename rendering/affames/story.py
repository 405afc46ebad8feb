"""Events, in words."""

from collections.abc import Sequence
from itertools import pairwise

from rendering.affames.symbols import EMOJI, creature_name, creature_names, icons
from rendering.scene import Scene
from rules.affames import events as e
from rules.affames.box import PESTS
from rules.affames.state import State


def tell(scene: Scene[State], events: Sequence[e.AffamesEvent]) -> list[str]:
    told = [_line(scene, event) for event in events]
    for index, (before, event) in enumerate(pairwise(events), 1):
        if isinstance(before, e.Struck) and isinstance(event, e.PowerPlayed):
            told[index] = scene.say("affames-repaired-itself", name=scene.name(event.seat))
    return told


def _line(scene: Scene[State], event: e.AffamesEvent) -> str:
    state, say, name = scene.state, scene.say, scene.name
    match event:
        case e.RoundBegan():
            return say("affames-round-began", round=event.round)
        case e.Arrived(visitors) | e.ReachedGate(visitors):
            key = "affames-arrived" if isinstance(event, e.Arrived) else "affames-reached-gate"
            return say(key, creatures=creature_names(state, visitors, say), count=len(visitors))
        case e.Struck(visitors, damage):
            who = creature_names(state, visitors, say)
            return say("affames-struck", creatures=who, count=len(visitors), damage=damage)
        case e.Ripened(crops):
            return say("affames-ripened", foods=icons(crops))
        case e.Rolled(roll):
            gain = icons(roll.gain) or say("affames-to-pick" if roll.value else "affames-nothing")
            if 0 < len(roll.gain) < roll.value:
                gain = say("affames-all-there-was", foods=gain)
            key = f"affames-rolled.{roll.place}"
            return say(key, name=name(roll.seat), value=roll.value, gain=gain)
        case e.Picked(seat, crops):
            return say("affames-picked", name=name(seat), foods=icons(crops))
        case e.Churned(seat, milk):
            return say("affames-churned", name=name(seat), foods=icons(["milk"] * milk))
        case e.Planted(seat, crops):
            return say("affames-planted", name=name(seat), foods=icons(crops))
        case e.Shopped(seat, cards):
            return say("affames-shopped", name=name(seat), cards=icons(cards))
        case e.Nibbled(pest, victim):
            loser = say("affames-the-barn") if victim is None else name(victim)
            return say(f"affames-nibbled.{pest}", food=EMOJI[PESTS[pest]], loser=loser)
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
