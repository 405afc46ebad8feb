"""Weights: what each thing is worth for the rounds to come, on top of the points it scores."""

from collections.abc import Mapping

from rules.tavernes.box import KINDS, ROUNDS, TILES, Box

Weights = Mapping[str, float]

# In rounds 1, 4 and 7, in tenths of a noble. These were fitted together, by an evolution strategy
# over simulated games with the standard box, and only make sense together: a negative weight says
# that the same money does better elsewhere, or later.
FITTED_ROUNDS = (1, 4, 7)
UNITS_IN_A_NOBLE = 10
FITTED = {
    "merchant": (3.4, 3.4, 1.7),
    "dishwasher": (2.7, 3.0, 3.5),
    "waitress": (10.7, 4.2, 3.2),
    "table": (4.4, 12.7, 9.0),
    "supplier": (4.5, 9.8, 8.0),
    "safe tile": (-1.7, -0.9, -2.9),
    "store tile": (-2.5, -1.6, -0.9),
    "barrel tile": (2.0, -0.3, -0.5),
    "dishwasher tile": (0.7, 0.1, -1.5),
    "cashbox tile": (1.7, -0.3, -0.8),
    "monk tile": (0.9, 1.4, -1.2),
    "waitress tile": (0.9, -1.1, -4.0),
    "table tile": (-0.3, 0.3, 6.1),
    "supplier tile": (-0.8, 1.1, -0.8),
    "noble": (-2.8, -6.9, -0.9),
    "guest": (-5.6, -6.7, -3.6),
    "income": (1.6, 1.0, -0.5),  # For each coin that a guest pays.
    "dismissal": (8.2, 8.4, 3.4),
    "coin": (1.5, 1.2, 1.2),  # Kept for the next round.
    "beer": (1.1, 0.7, 1.7),
    "step": (2.2, 0.8, -0.1),
    "counter guest": (2.7, 2.3, 1.6),
}
NO_WEIGHTS: Weights = dict.fromkeys(FITTED, 0)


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
    """The expert's weights for this round, interpolated between the fitted rounds."""
    if number == ROUNDS:
        return NO_WEIGHTS
    unit = box.points(box.noble) / UNITS_IN_A_NOBLE
    spacing = FITTED_ROUNDS[1] - FITTED_ROUNDS[0]
    shares = [max(1 - abs(number - fitted) / spacing, 0) for fitted in FITTED_ROUNDS]
    return {
        thing: unit * sum(share * worth for share, worth in zip(shares, worths, strict=True))
        for thing, worths in FITTED.items()
    }
