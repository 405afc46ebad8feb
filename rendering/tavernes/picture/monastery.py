"""The monastery's track, its bonuses, and a pawn for each seat."""

from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from rendering.kit import Canvas, Rect, around, packed, pawn
from rendering.kit.colours import GOLD, NIGHT, SEAT_COLOURS, WHITE
from rendering.tavernes.picture.colours import DUSK, HAZE, STONE
from rendering.tavernes.picture.icons import bonus_icon, icon
from rules.tavernes.box import MONASTERY_SPACES, Bonus, Box

HEIGHT = 92
PATH = 73
PITCH = 41


def draw(
    canvas: Canvas, box: Box, positions: Mapping[int, int], trails: Mapping[int, tuple[int, int]]
) -> None:
    """`trails` gives, by seat, a space and a number of steps from it, which are marked."""
    canvas.lay(_track(tuple(box.monastery.items())))
    for seat, (start, steps) in trails.items():
        for step in range(min(steps + 1, MONASTERY_SPACES) if steps else 0):
            x = _x((start + step) % MONASTERY_SPACES)
            canvas.panel(around(x, PATH, 36, 36), SEAT_COLOURS[seat], 18, WHITE, 5)
    taken = list(positions.values())
    for number, (seat, space) in enumerate(positions.items()):
        # Pawns on one space stand side by side, around its middle.
        offset = 2 * taken[:number].count(space) + 1 - taken.count(space)
        canvas.put(pawn(seat, 42), _x(space) + offset * 9, PATH - 11)


def _x(space: int) -> int:
    return 68 + space * PITCH


@lru_cache(maxsize=2)
@packed
def _track(spaces: tuple[tuple[int, Bonus], ...]) -> Image.Image:
    canvas, bonuses = Canvas.blank(HEIGHT, NIGHT), dict(spaces)
    canvas.box(Rect(6, 0, 80, HEIGHT - 3), DUSK, 16)
    canvas.put(icon("monastery", 60), 38, 34)
    canvas.fill(Rect(_x(0), PATH - 4, (MONASTERY_SPACES - 1) * PITCH, 8), DUSK)
    for space in range(MONASTERY_SPACES):
        canvas.disc(_x(space), PATH, 32, GOLD if space in bonuses else STONE)
        if bonus := bonuses.get(space):
            size = PITCH - 1 if {space - 1, space + 1} & bonuses.keys() else 54
            canvas.box(around(_x(space), 27, size, 54), HAZE, 14)
            canvas.put(bonus_icon(bonus, size - 4), _x(space), 27)
    return canvas.image
