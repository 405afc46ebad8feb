"""What lies behind the pieces: space and the ships, or a sunburst once the game is over."""

from functools import cache, lru_cache

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, new_frame, packed, scatter, sunburst
from rendering.kit.colours import NIGHT, WHITE
from rendering.whouaaa.picture.colours import DUSK, HAZE, PEOPLES, STARLIGHT
from rendering.whouaaa.picture.layout import HEIGHT, PLANET_X, PLANET_Y, PlanetGrid
from rendering.whouaaa.picture.planets import GROUNDS, Ground, Look, draw_motifs, globe
from rendering.whouaaa.picture.ships import draw_hull, hull_rect
from rules.whouaaa.box import BLUE, YELLOW
from rules.whouaaa.state import State

PLANET_WIDTH, GLOBE_X = 1000, PLANET_X - 16
# These places for the planet's motif stay in sight beside the grid.
RIM = ((91, 45, 10), (89, 58, 7), (88, 34, 6))
BETWEEN_DANCERS = ((9, 40, 5), (91, 40, 5), (9, 60, 5), (91, 60, 5))
CONFETTI = (*(people.main for people in PEOPLES), "#ff8fb8", "#4fd6b0", WHITE)


def playing_backdrop(state: State, active: int | None) -> Canvas:
    """The backdrop is cached in pieces, since a frame for each look and seat weighs 4 MB."""
    canvas, look = new_frame(HEIGHT, NIGHT), Look.of(state.look)
    canvas.lay(_space(look.ground))
    grid = PlanetGrid.centred(state.planet, PLANET_X)
    for seat in (YELLOW, BLUE):
        rect = hull_rect(grid, seat)
        canvas.below(rect.y).lay(_hull(look.ground, rect, seat, seat == active), rect.x)
    draw_motifs(canvas, look, GLOBE_X, PLANET_Y, PLANET_WIDTH, RIM)
    return canvas


@lru_cache(maxsize=8 * len(GROUNDS))
@packed
def _hull(ground: Ground, rect: Rect, seat: int, glowing: bool) -> Image.Image:
    canvas = Canvas(_space(ground).unpack().crop((rect.x, rect.y, rect.right, rect.bottom)))
    draw_hull(canvas, rect.w // 2, rect.h // 2, seat, glowing)
    return canvas.image


@cache
@packed
def _space(ground: Ground) -> Image.Image:
    canvas = Canvas.blank(HEIGHT, NIGHT)
    scatter(canvas, "common/sparkle", 150, (8, 12, 22), (STARLIGHT, HAZE))
    canvas.put(globe(ground, PLANET_WIDTH), GLOBE_X, PLANET_Y)
    return canvas.image


def ending_backdrop(state: State) -> Canvas:
    look = Look.of(state.look)
    canvas = Canvas(_celebration(look.ground).unpack())
    draw_motifs(canvas, look, WIDTH // 2, PLANET_Y, PLANET_WIDTH, BETWEEN_DANCERS)
    return canvas


@cache
@packed
def _celebration(ground: Ground) -> Image.Image:
    canvas = sunburst(HEIGHT, PLANET_Y, DUSK, CONFETTI)
    canvas.put(globe(ground, PLANET_WIDTH), WIDTH // 2, PLANET_Y)
    return canvas.image
