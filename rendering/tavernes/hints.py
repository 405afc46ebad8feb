"""A hint: the control to press and why, then why not the next best."""

from collections.abc import Sequence

from rendering.scene import Scene
from rendering.tavernes.symbols import PIPS, amounts, bonus_name, card_name, space_name
from rendering.words import Words
from rules.computer import Advice, Facts
from rules.tavernes import moves as m
from rules.tavernes import spaces
from rules.tavernes.moves import TavernesMove
from rules.tavernes.spaces import Gain
from rules.tavernes.state import State


def hint(scene: Scene[State], advice: Advice[TavernesMove]) -> str:
    state, say = scene.state, scene.say
    details = _details(state, advice.facts, say) | _purchases(scene, advice.then)
    if advice.reason == "edit":
        details["places"] = _places(scene, advice)
    told = say(f"tavernes-hint-{advice.reason}", **details)
    if not (other := advice.next_best):
        return told
    # Of another way to spend, only what differs is named.
    instead = [move for move in other.moves if move not in advice.then]
    details = _details(state, other.facts, say) | _purchases(scene, [*instead, *other.then])
    if "seat" in other.facts:
        details["player"] = scene.name(int(other.facts["seat"]))
    return f"{told} {say(f'tavernes-why-not.{other.reason}', **details)}"


def _purchases(scene: Scene[State], moves: Sequence[TavernesMove]) -> Facts:
    box, say, names = scene.state.box, scene.say, []
    for move in moves:
        match move:
            case m.Upgrade(_, tile):
                names.append(say("tavernes-hint-an-upgrade", name=say(f"tavernes-tile.{tile}")))
            case m.Buy(_, kind):
                names.append(say("tavernes-hint-a-card", name=card_name(box, kind, say)))
            case m.Recruit(_, guest):
                names.append(card_name(box, guest, say))
    if nobles := sum(move.nobles for move in moves if isinstance(move, m.Invite)):
        names.append(say("tavernes-nobles", count=nobles))
    return {"bought": len(names), "purchases": say.series(names)}


def _details(state: State, facts: Facts, say: Words) -> Facts:
    """Puts a hint's facts in the words that the panel uses for them."""
    gain = Gain(
        coins=int(facts.get("coins", 0)),
        beer=int(facts.get("beer", 0)),
        steps=int(facts.get("steps", 0)),
    )
    details = facts | {"gain": amounts(gain, say) or say("tavernes-nothing")}
    details["amount"] = sum(gain)
    for name, fact in facts.items():
        match name:
            case "coins" | "beer" | "steps" | "points" | "nobles":
                details[name] = say(f"tavernes-{name}", count=fact)
            case "gift" | "kind":
                details["name"] = say(f"tavernes-{'gift' if name == 'gift' else 'card'}.{fact}")
                details["does"] = _uncapitalised(say(f"tavernes-does.{fact}"))
            case "tile":
                details["name"] = say(f"tavernes-tile.{fact}")
                details["does"] = _uncapitalised(say(f"tavernes-upgrade-does.{fact}"))
            case "taste":
                details["name"] = say(f"tavernes-taste.{fact}")
            case "guest":
                details["name"] = card_name(state.box, int(fact), say)
            case "space":
                details["bonus"] = bonus_name(state.box.monastery[int(fact)], say)
    return details


def _uncapitalised(text: str) -> str:
    return text[0].lower() + text[1:]


def _places(scene: Scene[State], advice: Advice[TavernesMove]) -> str:
    """Lists every die's place, since the panel may be showing a suggestion instead."""
    box, say, turn = scene.state.box, scene.say, scene.state.turns[advice.moves[0].seat]
    assert turn
    tavern = turn.tavern
    for move in advice.moves:
        assert isinstance(move, m.Place)
        tavern = spaces.place(box, tavern, move.die, move.space)
    places = []
    for die in tavern.dice:
        place = f"{PIPS[die.value]} → {space_name(die.space, say)}"
        if isinstance(die.space, int):
            place += f" ({amounts(spaces.gain(box, tavern, die.space), say)})"
        if not die.cashed:
            places.append(place)
    return ", ".join(places)
