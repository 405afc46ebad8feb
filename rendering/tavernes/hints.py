"""A hint in one sentence: the control to press, and why."""

from rendering.scene import Scene
from rendering.tavernes.symbols import PIPS, amounts, bonus_name, card_name, space_name
from rendering.words import Words
from rules.computer import Advice
from rules.tavernes import spaces
from rules.tavernes.moves import Place, TavernesMove
from rules.tavernes.spaces import Gain
from rules.tavernes.state import State


def hint(scene: Scene[State], advice: Advice[TavernesMove]) -> str:
    details = _details(scene.state, advice.facts, scene.say)
    if advice.reason == "edit":
        details["places"] = _places(scene, advice)
    return scene.say(f"tavernes-hint-{advice.reason}", **details)


def _details(state: State, facts: dict[str, int | str], say: Words) -> dict[str, int | str]:
    """The facts, in the words that the panel uses for them."""
    gain = Gain(
        coins=int(facts.get("coins", 0)),
        beer=int(facts.get("beer", 0)),
        steps=int(facts.get("steps", 0)),
    )
    details = facts | {"gain": amounts(gain, say) or say("tavernes-nothing")}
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
    """Every die, since the panel may be showing a suggestion rather than where they are."""
    box, say, turn = scene.state.box, scene.say, scene.state.turns[advice.moves[0].seat]
    assert turn
    tavern = turn.tavern
    for move in advice.moves:
        assert isinstance(move, Place)
        tavern = spaces.place(box, tavern, move.die, move.space)
    places = []
    for die in tavern.dice:
        place = f"{PIPS[die.value]} → {space_name(die.space, say)}"
        if isinstance(die.space, int):
            place += f" ({amounts(spaces.gain(box, tavern, die.space), say)})"
        if not die.cashed:
            places.append(place)
    return ", ".join(places)
