"""How cards, spaces, gains and bonuses are written in messages."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import get_args

from rendering.presenter import Presenter
from rendering.scene import plain
from rendering.signs import Sign, named, pawns
from rendering.words import Words
from rules.boxes.vocabulary import fold
from rules.tavernes import spaces
from rules.tavernes.accounts import Source
from rules.tavernes.box import KINDS, Bonus, Box, Card
from rules.tavernes.moves import Space
from rules.tavernes.spaces import Gain
from rules.tavernes.state import Tavern

EMOJI = named(
    {
        "merchant": "🍻",
        "dishwasher": "🧽",
        "waitress": "💁",
        "table": "🪑",
        "supplier": "🛒",
        "noble": "👑",
        "guest": "🧑",
        "die": "🎲",
        "safe": "🔐",
        "store": "📦",
        "barrel": "🛢️",
        "cashbox": "💰",
        "monk": "🙏",
        "coin": "🪙",
        "beer": "🍺",
        "monastery": "⛪",
    }
)
PIPS = ("", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣")
UNDRAWN = ("guest", "die")  # They stand for any guest and any die.
SIGNS = (
    *(sign for name, sign in EMOJI.items() if name not in UNDRAWN),
    *(Sign(PIPS[value], "die", value) for value in range(1, len(PIPS))),
    *pawns(Presenter.marks),
)
LETTERS = "ABCDE"  # For the guests on offer, in their order.


def card_name(box: Box, card: Card, say: Words) -> str:
    if isinstance(card, str):
        return say(f"tavernes-card.{card}")
    return say("tavernes-card.noble") if card == box.noble else plain(guest_name(box, card, say))


def guest_name(box: Box, card: int, say: Words) -> str:
    """Our own guests' names are translated, and any other is not. The name is not escaped."""
    name = box.guests[card].name
    key = "tavernes-guest." + "-".join(re.findall(r"\w+", fold(name)))
    return say(key) if not key.endswith(".") and say.knows(key) else name


def sorted_cards(box: Box, cards: Iterable[Card]) -> Counter[Card]:
    """Sorts guests by their die, then nobles, then tavern cards, which hides a deck's order."""

    def rank(card: Card) -> tuple[int, ...]:
        if isinstance(card, str):
            return 2, KINDS.index(card)
        return card == box.noble, box.guests[card].die, card

    return Counter(sorted(cards, key=rank))


def sorted_sources(sources: Counter[Source]) -> list[tuple[Source, int]]:
    return [(source, sources[source]) for source in get_args(Source) if sources[source]]


def space_name(space: Space | None, say: Words) -> str:
    if space is None:
        return say("tavernes-unused")
    return say("tavernes-a-guest") if isinstance(space, int) else say(f"tavernes-tile.{space}")


def space_and_gain(box: Box, tavern: Tavern, space: Space, say: Words) -> str:
    """Says what a die earns on a space, as in "Barrel: 2 beer"."""
    earned = amounts_or_nothing(spaces.gain(box, tavern, space), say)
    return say("tavernes-use", space=space_name(space, say), gain=earned)


def amounts(gain: Gain, say: Words) -> str:
    """Writes the amounts that are not zero, as in "4 coins and 1 step"."""
    return say.series(_each_amount(gain, say))


def amounts_or_nothing(gain: Gain, say: Words) -> str:
    return amounts(gain, say) or say("tavernes-nothing")


def _each_amount(gain: Gain, say: Words) -> list[str]:
    counts = zip(("tavernes-coins", "tavernes-beer", "tavernes-steps"), gain, strict=True)
    return [say(key, count=count) for key, count in counts if count]


def changes(before: Gain, after: Gain, say: Words) -> str:
    """Writes the differences with their signs, as in "+1 step and −1 coin"."""
    more = Gain(*[max(new - old, 0) for old, new in zip(before, after, strict=True)])
    less = Gain(*[max(old - new, 0) for old, new in zip(before, after, strict=True)])
    won, lost = _each_amount(more, say), _each_amount(less, say)
    return say.series([f"+{amount}" for amount in won] + [f"−{amount}" for amount in lost])


def bonus_name(bonus: Bonus, say: Words) -> str:
    match bonus.kind:
        case "coins":
            return say("tavernes-coins", count=bonus.amount)
        case "monk":
            return say("tavernes-steps", count=bonus.amount)
    return say(f"tavernes-alt-bonus.{bonus.kind}")
