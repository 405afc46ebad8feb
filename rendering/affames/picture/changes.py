"""How the picture marks what is new since the previous one: in gold, and with a sign."""

from functools import cache

from PIL import Image

from rendering.kit import Canvas, rasterise, svg
from rendering.kit.colours import GOLD, INK, RED, WHITE


def draw_sparkle(canvas: Canvas, x: int, y: int, size: int = 40) -> None:
    canvas.put(_sparkle(size), x, y)


def draw_difference(canvas: Canvas, difference: int, x: int, y: int) -> None:
    """Draws a badge such as "+2" or "-1", and nothing for 0."""
    if difference:
        colour, ink = (GOLD, INK) if difference > 0 else (RED, WHITE)
        canvas.disc(x, y, 44, colour)
        canvas.text(f"{difference:+}", x, y, fill=ink)


@cache
def _sparkle(size: int) -> Image.Image:
    star = f'<path d="M50 5Q58 42 95 50 58 58 50 95 42 58 5 50 42 42 50 5Z" fill="{GOLD}"/>'
    return rasterise(svg(100, 100, [star], stroke=7), size)
