"""How cards, spaces, gains and bonuses are written in messages."""

from collections import Counter
from collections.abc import Iterable

from rendering.scene import plain
from rendering.words import Words
from rules.tavernes.box import Bonus, Box, Card
from rules.tavernes.moves import Space
from rules.tavernes.spaces import Gain

EMOJI = {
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
}
PIPS = ("", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣")
LETTERS = "ABCDE"  # For the guests on offer, in their order.


def card_name(box: Box, card: Card, say: Words) -> str:
    if card == box.noble:
        return say("tavernes-card.noble")
    return plain(box.guests[card].name) if isinstance(card, int) else say(f"tavernes-card.{card}")


def card_names(box: Box, cards: Iterable[Card], say: Words) -> str:
    counted = Counter(card_name(box, card, say) for card in cards)
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counted.items())


def space_name(space: Space | None, say: Words) -> str:
    if space is None:
        return say("tavernes-unused")
    return say("tavernes-a-guest") if isinstance(space, int) else say(f"tavernes-tile.{space}")


def amounts(gain: Gain, say: Words) -> str:
    """Only what is not zero: "4 coins and 1 step"."""
    return say.series(counted(gain, say))


def counted(gain: Gain, say: Words) -> list[str]:
    counts = zip(("tavernes-coins", "tavernes-beer", "tavernes-steps"), gain, strict=True)
    return [say(key, count=count) for key, count in counts if count]


def bonus_name(bonus: Bonus, say: Words) -> str:
    match bonus.kind:
        case "coins":
            return say("tavernes-coins", count=bonus.amount)
        case "monk":
            return say("tavernes-steps", count=bonus.amount)
    return say(f"tavernes-alt-bonus.{bonus.kind}")
