"""Worths and gaps as people read them. An estimate is no more exact than its error."""

from rendering.words import Words
from rules.computer import Unit
from rules.review.findings import Gap

# Playouts are themselves a few wins in 100 from the truth, so no chance is told to the unit.
PRECISIONS: dict[Unit, tuple[int, ...]] = {"chance": (5, 10, 20), "points": (1, 5, 10, 20)}


def amount(worth: float, unit: Unit, precision: int = 1) -> int:
    return precision * round(_scaled(worth, unit) / precision)


def about(gap: Gap, unit: Unit, say: Words) -> str:
    """Writes "about 15 wins in 100"."""
    precisions, error = PRECISIONS[unit], _scaled(gap.error, unit)
    precision = next((each for each in precisions if each >= error), precisions[-1])
    return say(f"review-gap.{unit}", count=amount(gap.size, unit, precision))


def _scaled(worth: float, unit: Unit) -> float:
    return 100 * worth if unit == "chance" else worth
