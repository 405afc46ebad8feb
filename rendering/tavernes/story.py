"""Events, in words."""

from collections.abc import Sequence
from itertools import groupby

from rendering.scene import Scene
from rendering.tavernes.symbols import EMOJI, PIPS, card_name, card_names
from rules.tavernes import events as e
from rules.tavernes.box import Box, Card
from rules.tavernes.state import State


def tell(scene: Scene[State], events: Sequence[e.TavernesEvent]) -> list[str]:
    told = []
    for are_picks, run in groupby(events, key=lambda event: isinstance(event, e.Picked)):
        lines = [line for event in run if (line := _line(scene, event))]
        told += [" · ".join(lines)] if are_picks else lines
    return told


def _line(scene: Scene[State], event: e.TavernesEvent) -> str:
    say, box, name = scene.say, scene.state.box, scene.name
    match event:
        case e.RoundBegan(round):
            return say("tavernes-round-began", round=round)
        case e.Gifted(seat, None):
            return say("tavernes-gift-lost", name=name(seat))
        case e.Gifted(seat, card) if card is not None:
            return say("tavernes-gifted", name=name(seat), card=card_name(box, card, say))
        case e.RolledGift(seat, value):
            return say("tavernes-rolled-gift", name=name(seat), die=PIPS[value])
        case e.UpgradedFree(seat, tile):
            return say("tavernes-upgraded-free", name=name(seat), tile=say(f"tavernes-tile.{tile}"))
        case e.Drew(seat, cards, again):
            kinds = [_kind(box, card) for card in cards]
            kinds.sort(key=lambda kind: kind != "guest")
            icons = "".join(EMOJI[kind] for kind in kinds)
            return say(
                "tavernes-redrew" if again else "tavernes-drew", name=name(seat), cards=icons
            )
        case e.Rolled():
            return say("tavernes-rolled")
        case e.Picked(seat, value):
            return say("tavernes-picked", name=name(seat), die=PIPS[value])
        case e.ServiceBegan():
            return say("tavernes-service-began")
        case e.TurnEnded():
            return _summary(scene, event)
        case e.Refilled(guests):
            return say("tavernes-refilled", guests=card_names(box, guests, say))
    return ""  # Keeping a draw and holding a pick show in who is still due.


def _kind(box: Box, card: Card) -> str:
    if card == box.noble:
        return "noble"
    return card if isinstance(card, str) else "guest"


def _summary(scene: Scene[State], turn: e.TurnEnded) -> str:
    say, box = scene.say, scene.state.box
    things = {
        "upgraded": ", ".join(say(f"tavernes-tile.{tile}") for tile in turn.upgrades),
        "returned": card_names(box, turn.returned, say),
        "gained": card_names(box, turn.gained, say),
        "dismissed": card_names(box, turn.dismissed, say),
        "climbed": say("tavernes-steps", count=turn.climbed) if turn.climbed else "",
    }
    deeds = [say(f"tavernes-deed.{deed}", what=what) for deed, what in things.items() if what]
    name = scene.name(turn.seat)
    if not deeds:
        return say("tavernes-quiet-turn", name=name)
    sign = "+" if turn.points > 0 else ""
    points = sign + say("tavernes-points", count=turn.points)
    return say(
        "tavernes-turn-ended", name=name, deeds=say("tavernes-then").join(deeds), points=points
    )
