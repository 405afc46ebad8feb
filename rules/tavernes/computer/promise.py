"""What things promise for the rounds to come, in points, on top of the points that they score."""

from collections.abc import Mapping

from rules.tavernes.box import KINDS, ROUNDS, TILES, Box

Promise = Mapping[str, float]


def rule_of_thumb(box: Box, number: int) -> Promise:
    """You get what you pay for, and the more so the earlier you buy it."""
    rate = (ROUNDS - number) / ROUNDS
    return {
        **{kind: rate * box.cards[kind].price for kind in KINDS},
        **{f"{tile} tile": rate * box.upgrades[tile].price / 2 for tile in TILES},
        **dict.fromkeys(("coin", "beer"), rate / 2),
        **dict.fromkeys(("income", "step", "counter guest"), rate),
        **dict.fromkeys(("guest", "noble", "trade-in"), 0),
        **dict.fromkeys(("dismissal", "die"), 3 * rate),
        "lasting": 1,
    }


def experience(box: Box, number: int) -> Promise:
    return rule_of_thumb(box, number)
