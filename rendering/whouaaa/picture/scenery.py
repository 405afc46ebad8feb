"""What lies behind the pieces: space and the ships, or a sunburst once the game is over."""

from functools import cache, lru_cache

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, new_frame, packed, scatter, sunburst
from rendering.kit.colours import NIGHT, WHITE
from rendering.kit.sprites import large_sprite
from rendering.whouaaa.picture.colours import DUSK, HAZE, PEOPLES, STARLIGHT
from rendering.whouaaa.picture.layout import HEIGHT, PLANET_X, PLANET_Y, PlanetGrid
from rendering.whouaaa.picture.ships import draw_hull, hull_rect
from rendering.whouaaa.picture.village import draw_plots
from rules.whouaaa.box import BLUE, YELLOW, Planet

PLANET_WIDTH = 1000
CONFETTI = (*(people.main for people in PEOPLES), "#ff8fb8", "#4fd6b0", WHITE)


def playing_backdrop(planet: Planet, active: int | None) -> Canvas:
    """The backdrop is cached in pieces, since a frame for each planet and seat weighs 4 MB."""
    canvas = new_frame(HEIGHT, NIGHT)
    canvas.lay(_space())
    grid = PlanetGrid.centred(planet, PLANET_X)
    canvas.below(grid.rect.y).lay(_plots(planet), grid.rect.x)
    for seat in (YELLOW, BLUE):
        rect = hull_rect(grid, seat)
        canvas.below(rect.y).lay(_hull(rect, seat, seat == active), rect.x)
    return canvas


@lru_cache(maxsize=3)
@packed
def _plots(planet: Planet) -> Image.Image:
    grid = PlanetGrid.centred(planet, PLANET_X)
    canvas = _patch(grid.rect)
    on_patch = grid._replace(rect=grid.rect._replace(x=0, y=0))
    draw_plots(canvas, on_patch, planet.columns * planet.rows)
    return canvas.image


@lru_cache(maxsize=8)
@packed
def _hull(rect: Rect, seat: int, glowing: bool) -> Image.Image:
    canvas = _patch(rect)
    draw_hull(canvas, rect.w // 2, rect.h // 2, seat, glowing)
    return canvas.image


def _patch(rect: Rect) -> Canvas:
    return Canvas(_space().unpack().crop((rect.x, rect.y, rect.right, rect.bottom)))


@cache
@packed
def _space() -> Image.Image:
    canvas = Canvas.blank(HEIGHT, NIGHT)
    scatter(canvas, "common/sparkle", 150, (8, 12, 22), (STARLIGHT, HAZE))
    canvas.put(large_sprite("whouaaa/planet", PLANET_WIDTH), PLANET_X - 16, PLANET_Y)
    return canvas.image


def ending_backdrop() -> Canvas:
    canvas = sunburst(HEIGHT, PLANET_Y, DUSK, CONFETTI)
    canvas.put(large_sprite("whouaaa/planet", PLANET_WIDTH), WIDTH // 2, PLANET_Y)
    return canvas
