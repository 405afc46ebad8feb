"""How foods, places and creatures are written in messages."""

from collections.abc import Iterable, Sequence

from rendering.presenter import Presenter
from rendering.scene import plain
from rendering.signs import Sign, named, pawns
from rendering.words import Words
from rules.affames.box import Creature, Food
from rules.affames.difficulty import difficulty_of
from rules.affames.form import FORM
from rules.affames.state import State, Visitor

EMOJI = named(
    {
        "milk": "🥛",
        "egg": "🥚",
        "cheese": "🧀",
        "salad": "🥬",
        "strawberry": "🍓",
        "mushroom": "🍄",
        "snail": "🐌",
        "rat": "🐀",
        "duck": "🦆",
        "cowshed": "🐄",
        "henhouse": "🐔",
        "dairy": "🧀",
        "market": "🛒",
        "harvest": "🧺",
        "gate": "🔨",
        "kiss": "💋",
        "freeze": "❄️",
        "reroll": "🎲",
        "bonus": "➕",
        "gust": "💨",
        "repair": "🛠️",
        "crown": "👑",
    }
)
UNDRAWN = ("snail", "rat", "duck", "harvest")  # The picture has none of these.
MOST_NAMED = 2  # Longer lists of creatures give only their letters.


def _figure(card: int, creature: Creature) -> Sign:
    return Sign("", "strong" if creature.strong else "creature", card)


SIGNS = (
    *(sign for name, sign in EMOJI.items() if name not in UNDRAWN),
    *pawns(Presenter.marks),
    *(_figure(*card) for card in enumerate(FORM.standard.creatures)),
)


def on_the_road(state: State, card: int) -> Visitor:
    """Finds the creature that a legal move or a checked claim names by its card."""
    visitor = state.visitor(card)
    assert visitor
    return visitor


def creature_sign(state: State, visitor: Visitor) -> Sign:
    return _figure(visitor.card, state.creature(visitor))


def icons(things: Iterable[str]) -> str:
    return "".join(EMOJI[thing] for thing in things)


def food_name(food: Food, count: int, say: Words) -> str:
    """Writes "egg" or "2 eggs"."""
    return say(f"affames-foods.{food}", count=count) if count > 1 else say(f"affames-food.{food}")


def setting(state: State, say: Words) -> str:
    """Names the difficulty, or else the face and the mode."""
    if difficulty := difficulty_of(state.options):
        return say(f"affames-picture-difficulty.{difficulty}")
    return say(f"affames-picture-options.{state.options.mode}", face=state.options.face)


def house_rules(state: State, say: Words) -> str:
    named = [say(f"affames-variant-{rule}") for rule in state.house_rules]
    return say("affames-house-rules", rules=", ".join(named), count=len(named)) if named else ""


def wants(state: State, visitor: Visitor) -> str:
    return " / ".join(map(icons, state.creature(visitor).wants))


def creature_label(state: State, visitor: Visitor) -> str:
    return f"{visitor.letter} · {state.creature(visitor).name}"


def creature_name(state: State, visitor: Visitor) -> str:
    return f"**{visitor.letter}**\u00a0{plain(state.creature(visitor).name)}"


def creature_names(state: State, visitors: Sequence[Visitor], say: Words) -> str:
    if len(visitors) > MOST_NAMED:
        return letters(visitors, say)
    return say.series([creature_name(state, visitor) for visitor in visitors])


def letters(visitors: Sequence[Visitor], say: Words) -> str:
    return say.series([f"**{visitor.letter}**" for visitor in visitors])
