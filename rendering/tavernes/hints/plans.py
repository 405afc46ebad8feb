"""A whole turn in a sentence, and how another turn would differ from it."""

from collections import Counter
from typing import NamedTuple

from rendering.scene import Scene
from rendering.tavernes.hints import phrases
from rendering.tavernes.symbols import card_name
from rendering.words import Words
from rules.computer import Advice
from rules.tavernes import claims
from rules.tavernes import moves as m
from rules.tavernes.box import ROUNDS
from rules.tavernes.state import State

MOST_DIFFERENCES = 4  # A sentence with more is hard to follow.


class Deed(NamedTuple):
    verb: str  # It is the name of a move.
    thing: str


class Plan(NamedTuple):
    deeds: Counter[Deed]
    points: int


def read(scene: Scene[State], advice: Advice[m.TavernesMove]) -> Plan | None:
    whole = next((each for each in advice.claims if isinstance(each, claims.WholeTurn)), None)
    if not whole:
        return None
    box, say, steps = scene.state.box, scene.say, [*advice.moves, *whole.then]
    nobles = sum(step.nobles for step in steps if isinstance(step, m.Invite))
    donations = sum(isinstance(step, m.Donate) for step in steps)
    leaving = iter(whole.dismissed)
    deeds: Counter[Deed] = Counter()
    for step in steps:
        match step:
            case m.Upgrade(_, tile, returned):
                name = say(f"tavernes-tile.{tile}")
                thing = say("tavernes-hint-tile", name=name, returned=returned)
            case m.Buy(_, kind):
                thing = say(f"tavernes-some.{kind}", count=1)
            case m.Recruit(_, guest):
                thing = card_name(box, guest, say)
            case m.Invite():
                thing = say("tavernes-some.noble", count=nobles)
            case m.Donate():
                thing = say("tavernes-hint-counter-guests", count=donations)
            case m.Dismiss(_, table) if table is not None:
                thing = card_name(box, next(leaving), say)
            case _:
                continue
        # All the nobles are one deed, and so are the donations.
        deed = Deed(type(step).__name__, thing)
        if isinstance(step, m.Dismiss) or deed not in deeds:
            deeds[deed] += 1
    return Plan(deeds, whole.points)


def tell(plan: Plan, say: Words) -> str:
    if not plan.deeds:
        return ""
    *most, last = _by_verb(plan.deeds, say)
    deeds = say("tavernes-hint-then", most=", ".join(most), last=last) if most else last
    return say("tavernes-hint-plan", deeds=deeds, points=phrases.points(plan.points, say))


def compare(scene: Scene[State], plan: Plan, rival: Plan, message: str) -> str:
    """Says nothing if the turns are alike, or far apart. Later earnings are only an estimate."""
    say, given_up, gained = scene.say, plan.deeds - rival.deeds, rival.deeds - plan.deeds
    if not 0 < len(given_up) + len(gained) <= MOST_DIFFERENCES:
        return ""
    lost, won = (say.series(_by_verb(deeds, say)) for deeds in (given_up, gained))
    kind = "swap" if lost and won else "loss" if lost else "extra"
    is_tempting = rival.points >= plan.points and scene.state.round < ROUNDS
    return say(
        message,
        change=say(f"tavernes-hint-change.{kind}", lost=lost, won=won),
        points=phrases.points(rival.points, say),
        outlook="later" if is_tempting else "now",
    )


def _by_verb(deeds: Counter[Deed], say: Words) -> list[str]:
    """Each verb comes once, as in "buy a merchant and a table"."""
    things: dict[str, list[str]] = {}
    for (verb, thing), count in deeds.items():
        things.setdefault(verb, []).append(thing if count == 1 else f"{thing} ×{count}")
    return [say(f"tavernes-hint-deed.{verb}", things=say.series(things[verb])) for verb in things]
