"""Dice, the spaces that ask for them, and the coaster."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from PIL import Image

from rendering.kit import Canvas, around, rasterise, sprite, svg
from rendering.kit.colours import CREAM, INK, SEAT_COLOURS, WHITE
from rendering.tavernes.picture import marks
from rendering.tavernes.picture.colours import BAIZE, STONE, SUDS, TIMBER
from rules.tavernes.spaces import ANY_DIE
from rules.tavernes.state import Die

SMALLEST = 36
# Cells of a 3 x 3 grid, in reading order.
PIPS = ("", "4", "26", "246", "0268", "02468", "023568")


@lru_cache(maxsize=256)
def face(value: int, size: int, colour: str | None = WHITE) -> Image.Image:
    """Draws a die or, with no colour, the dashed space that asks for this value."""
    square = '<rect x="5" y="5" width="90" height="90" rx="20"'
    if colour:
        parts = [f'{square} fill="{colour}" stroke-width="8"/>']
    else:
        parts = [f'{square} fill="#ead6ac" stroke="{TIMBER}" stroke-dasharray="12 11"/>']
    for cell in map(int, PIPS[value]):
        x, y = 28 + cell % 3 * 22, 27 + cell // 3 * 23
        parts.append(f'<circle cx="{x}" cy="{y}" r="9.5" fill="{INK}" stroke="none"/>')
    return rasterise(svg(100, 100, parts, stroke=5), size)


def draw_space(canvas: Canvas, value: int, x: int, y: int, size: int) -> None:
    canvas.put(face(value, size, None), x, y)
    if value == ANY_DIE:
        canvas.text("?", x, y, 34, TIMBER)


def draw_die(
    canvas: Canvas, die: Die, seat: int, x: int, y: int, size: int, *, is_marked: bool = False
) -> None:
    """A coloured die has a star, a raised one has "+1", and a cashed one is grey and ticked."""
    if die.cashed:
        colour = STONE
    elif die.coloured:
        colour = SEAT_COLOURS[seat]
    else:
        colour = WHITE
    if is_marked:
        marks.ring(canvas, around(x, y, size - 2, size - 2), 10)
    canvas.put(face(die.value, size, colour), x, y)
    corner = size // 2 - 3
    if is_marked:
        marks.sparkle(canvas, x + corner + 5, y - corner - 3, 24)
    if die.coloured:
        canvas.put(sprite("common/star", 24), x - corner + 2, y - corner)
    if die.lift:
        canvas.panel(around(x + 4, y - corner - 12, 44, 30), SUDS, 15, line=2)
        canvas.text(f"+{die.lift}", x + 4, y - corner - 12)
    if die.cashed:
        canvas.put(sprite("common/tick", 28), x + corner - 5, y + corner)


def draw_dice(
    canvas: Canvas,
    dice: Mapping[int, Die],
    seat: int,
    left: int,
    y: int,
    pitch: int,
    marked: Collection[int] = (),
) -> None:
    """`dice` and `marked` go by each die's number in its tavern."""
    for place, (number, die) in enumerate(dice.items()):
        x, size = left + place * pitch + pitch // 2, max(pitch - 2, SMALLEST)
        draw_die(canvas, die, seat, x, y, size, is_marked=number in marked)


def draw_coaster(canvas: Canvas, values: Sequence[int], right: int, y: int, pitch: int) -> None:
    width = len(values) * pitch + 24
    canvas.panel(around(right - width // 2, y, width, pitch + 16), BAIZE, 26, CREAM)
    for place, value in enumerate(values):
        canvas.put(face(value, pitch - 4), right - width + 12 + place * pitch + pitch // 2, y)
