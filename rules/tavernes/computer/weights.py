"""Weights: what each thing is worth for the rounds to come, on top of the points it scores."""

from rules.tavernes.box import KINDS, ROUNDS, TILES, Box
from rules.tavernes.form import FORM
from rules.weights import Weights, fitted

FITTED_ROUNDS = (1, 4, 7)  # Those between are interpolated. In the last, only points count.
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


def fitted_weights(box: Box, number: int) -> Weights:
    """The expert's weights for this round, as `tablee fit` left them."""
    return interpolated(fitted("tavernes", FORM.mark(box)).weights, box, number)


def interpolated(weights: Weights, box: Box, number: int) -> Weights:
    """One round's weights, from those of the fitted rounds."""
    if number == ROUNDS:
        return NO_WEIGHTS
    unit = box.points(box.noble) / UNITS_IN_A_NOBLE
    spacing = FITTED_ROUNDS[1] - FITTED_ROUNDS[0]
    shares = {known: max(1 - abs(number - known) / spacing, 0) for known in FITTED_ROUNDS}
    return {
        thing: unit * sum(share * weights[named(thing, known)] for known, share in shares.items())
        for thing in THINGS
    }


def named(thing: str, number: int) -> str:
    return f"{thing}, round {number}"
