"""Weights: what each thing is worth for the rounds to come, on top of the points it scores."""

from collections.abc import Mapping
from operator import mul

from rules.tavernes.box import KINDS, ROUNDS, TILES, Box

Weights = Mapping[str, float]

KEY_ROUNDS = (1, 4, 7)  # Those between are interpolated. In the last, only points count.
UNITS_IN_A_NOBLE = 10  # So that the weights follow a box that scores on another scale.
THINGS = (
    *KINDS,
    *[f"{tile} tile" for tile in TILES],
    "noble",
    "guest",
    "income",  # For each coin that a guest pays.
    "dismissal",
    "coin",  # Kept for the next round.
    "beer",
    "step",
    "counter guest",
)
NO_WEIGHTS: Weights = dict.fromkeys(THINGS, 0)
# These are set by hand, for each key round. They only make sense together: a negative one says that
# the same money does better elsewhere, or later.
EXPERT = {
    "merchant": (3, 3, 2),
    "dishwasher": (3, 3, 3),
    "waitress": (10, 4, 3),
    "table": (4, 12, 9),
    "supplier": (4, 10, 8),
    "safe tile": (-2, -1, -3),
    "store tile": (-2, -2, -1),
    "barrel tile": (2, 0, 0),
    "dishwasher tile": (1, 0, -1),
    "cashbox tile": (2, 0, -1),
    "monk tile": (1, 1, -1),
    "waitress tile": (1, -1, -4),
    "table tile": (0, 0, 6),
    "supplier tile": (0, 1, 0),
    "noble": (-3, -7, -1),
    "guest": (-6, -6, -4),
    "income": (1.5, 1, -0.5),
    "dismissal": (8, 8, 3),
    "coin": (1.5, 1, 1),
    "beer": (1, 1, 1.5),
    "step": (2, 1, 0),
    "counter guest": (3, 2, 2),
}


def simple_weights(box: Box, number: int) -> Weights:
    """The steady player's weights for this round.

    A card is worth twice its price, and a tile more the earlier it comes. Guests count only for
    their points.
    """
    if number == ROUNDS:
        return NO_WEIGHTS
    to_come = (ROUNDS - number) / ROUNDS
    return {
        **NO_WEIGHTS,
        **{kind: 2 * box.cards[kind].price for kind in KINDS},
        **{f"{tile} tile": to_come * box.upgrades[tile].price / 2 for tile in TILES},
        **dict.fromkeys(("coin", "beer"), 1),
        "dismissal": 3 * to_come,
        **dict.fromkeys(("step", "counter guest"), to_come),
    }


def beginner_weights(box: Box, number: int) -> Weights:
    """A newcomer's: it loves new guests, and underrates what would make its tavern grow."""
    if number == ROUNDS:
        return NO_WEIGHTS
    return {**NO_WEIGHTS, **{kind: box.cards[kind].price / 3 for kind in KINDS}, "guest": 2}


def expert_weights(box: Box, number: int) -> Weights:
    if number == ROUNDS:
        return NO_WEIGHTS
    unit = box.points(box.noble) / UNITS_IN_A_NOBLE
    spacing = KEY_ROUNDS[1] - KEY_ROUNDS[0]
    shares = [max(1 - abs(number - key) / spacing, 0) for key in KEY_ROUNDS]
    return {thing: unit * sum(map(mul, shares, EXPERT[thing])) for thing in THINGS}
