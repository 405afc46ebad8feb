"""Stars, and the sunburst behind a celebration."""

import random
from collections.abc import Sequence

from PIL import ImageDraw

from rendering.kit.canvas import WIDTH, Canvas
from rendering.kit.colours import NIGHT
from rendering.kit.sprites import sprite

RAY = 10  # Degrees.
SCATTER_SEED = 7  # Any, so long as it stays the same.


def sunburst(height: int, y: int, colour: str, confetti: Sequence[str]) -> Canvas:
    """Draws rays around the height `y`. They are large and needed once a game, so not cached."""
    canvas, x = Canvas.blank(height, NIGHT), WIDTH // 2
    rays = ImageDraw.Draw(canvas.image)
    for angle in range(RAY // 2, 360, 2 * RAY):
        rays.pieslice((x - WIDTH, y - WIDTH, x + WIDTH, y + WIDTH), angle, angle + RAY, colour)
    scatter(canvas, "common/star", count=220, sizes=(30, 48), colours=confetti)
    return canvas


def scatter(
    canvas: Canvas, name: str, count: int, sizes: Sequence[int], colours: Sequence[str]
) -> None:
    """Sprinkles a sprite over the canvas, in the same places every time."""
    dice = random.Random(SCATTER_SEED)
    for _ in range(count):
        star = sprite(name, dice.choice(sizes), dice.choice(colours))
        canvas.put(star, dice.randrange(WIDTH), dice.randrange(canvas.image.height))
