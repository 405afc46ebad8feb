"""How foods, places and creatures are written in messages."""

from collections.abc import Iterable

from rendering.scene import plain
from rendering.words import Words
from rules.affames.state import State, Visitor

EMOJI = {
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
    "garden": "🧺",
    "harvest": "🧺",
    "gate": "🔨",
    "kiss": "💋",
    "freeze": "❄️",
    "reroll": "🎲",
    "bonus": "➕",
    "gust": "💨",
    "repair": "🛠️",
}
MOST_NAMED = 4  # Longer lists of creatures give only their letters.


def icons(things: Iterable[str]) -> str:
    return "".join(EMOJI[thing] for thing in things)


def wants(state: State, visitor: Visitor) -> str:
    return " / ".join(map(icons, state.creature(visitor).wants))


def creature_label(state: State, visitor: Visitor) -> str:
    return f"{visitor.letter} · {state.creature(visitor).name}"


def creature_name(state: State, visitor: Visitor) -> str:
    return f"**{visitor.letter}**\u00a0{plain(state.creature(visitor).name)}"


def creature_names(state: State, visitors: tuple[Visitor, ...], say: Words) -> str:
    if len(visitors) > MOST_NAMED:
        return say.series([f"**{visitor.letter}**" for visitor in visitors])
    return say.series([creature_name(state, visitor) for visitor in visitors])
