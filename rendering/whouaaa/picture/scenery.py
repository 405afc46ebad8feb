"""What lies behind the pieces: space and the ships, or a sunburst once the game is over."""

from functools import cache, lru_cache

from PIL import Image

from rendering.kit import WIDTH, Canvas, scatter, sprite, sunburst
from rendering.kit.colours import NIGHT, WHITE
from rendering.whouaaa.picture.colours import DUSK, HAZE, PEOPLES, STARLIGHT
from rendering.whouaaa.picture.layout import HEIGHT, PLANET_X, PLANET_Y, Grid
from rendering.whouaaa.picture.ships import draw_hull
from rendering.whouaaa.picture.village import draw_plots
from rules.whouaaa.box import BLUE, YELLOW, Planet

PLANET = 1000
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
    scatter(canvas, "common/sparkle", 150, (8, 12, 22), (STARLIGHT, HAZE))
    canvas.put(sprite("whouaaa/planet", PLANET), PLANET_X - 16, PLANET_Y)
    return canvas.image


def festival() -> Image.Image:
    canvas = sunburst(HEIGHT, PLANET_Y, DUSK, CONFETTI)
    canvas.put(sprite("whouaaa/planet", PLANET), WIDTH // 2, PLANET_Y)
    return canvas.image
