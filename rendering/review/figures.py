"""A worth as people read it: a whole percentage, or whole points."""

from rendering.words import Words
from rules.computer import Unit


def amount(worth: float, unit: Unit) -> int:
    return round(100 * worth if unit == "chance" else worth)


def figure(worth: float, unit: Unit, say: Words) -> str:
    return say(f"review-figure.{unit}", count=amount(worth, unit))
