"""What lies behind the pieces: space and the ships, or a sunburst once the game is over."""

import random
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from rendering.kit import WIDTH, Canvas, sprite
from rendering.kit.colours import NIGHT, WHITE
from rendering.whouaaa.picture.colours import DUSK, HAZE, PEOPLES, STARLIGHT
from rendering.whouaaa.picture.layout import HEIGHT, PLANET_X, PLANET_Y, Grid
from rendering.whouaaa.picture.ships import draw_hull
from rendering.whouaaa.picture.village import draw_plots
from rules.whouaaa.box import BLUE, YELLOW, Planet

PLANET = 1000
RAY = 10  # Degrees.
CONFETTI = (*(people.main for people in PEOPLES), "#ff8fb8", "#4fd6b0", WHITE)


@lru_cache(maxsize=4)  # Each weighs 4 MB, and takes only milliseconds to draw again.
def stage(planet: Planet, active: int) -> Image.Image:
    canvas, grid = Canvas(_space().copy()), Grid.centred(planet, PLANET_X)
    draw_plots(canvas, grid, planet.columns * planet.rows)
    for seat in (YELLOW, BLUE):
        draw_hull(canvas, grid, seat, glowing=seat == active)
    return canvas.image


@cache
def _space() -> Image.Image:
    canvas = Canvas.blank(HEIGHT, NIGHT)
    _scatter(canvas, "common/sparkle", 150, (8, 12, 22), (STARLIGHT, HAZE))
    canvas.put(sprite("whouaaa/planet", PLANET), PLANET_X - 16, PLANET_Y)
    return canvas.image


def sunburst() -> Image.Image:
    """Needed once a game, so not worth its weight in a cache."""
    canvas = Canvas.blank(HEIGHT, NIGHT)
    x, y = WIDTH // 2, PLANET_Y
    rays = ImageDraw.Draw(canvas.image)
    for angle in range(RAY // 2, 360, 2 * RAY):
        rays.pieslice((x - WIDTH, y - WIDTH, x + WIDTH, y + WIDTH), angle, angle + RAY, DUSK)
    _scatter(canvas, "common/star", 220, (30, 48), CONFETTI)
    canvas.put(sprite("whouaaa/planet", PLANET), x, y)
    return canvas.image


def _scatter(
    canvas: Canvas, name: str, count: int, sizes: tuple[int, ...], colours: tuple[str, ...]
) -> None:
    dice = random.Random(7)
    for _ in range(count):
        star = sprite(name, dice.choice(sizes), dice.choice(colours))
        canvas.put(star, dice.randrange(WIDTH), dice.randrange(HEIGHT))
