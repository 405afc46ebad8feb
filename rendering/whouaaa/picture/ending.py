"""The celebration: the village under its title, and the houses that each people built."""

from collections.abc import Sequence

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, around, draw_banner, name_tag, sprite
from rendering.kit.colours import CREAM, GOLD
from rendering.whouaaa.picture.colours import PEOPLES
from rendering.whouaaa.picture.layout import HEIGHT, PLANET_Y, PlanetGrid
from rendering.whouaaa.picture.scenery import ending_backdrop
from rendering.whouaaa.picture.tiles import house, settler
from rendering.whouaaa.picture.village import draw_tiles
from rendering.words import Words
from rules.whouaaa.box import HOUSES, YELLOW
from rules.whouaaa.state import TITLES, State

MIDDLE = WIDTH // 2
BANNER = Rect(130, 14, 740, 164)
STAR = 84
DANCERS = ((-186, 128, 14), (0, 150, -10), (186, 128, 14))  # Height, size and lean.


def paint(state: State, names: Sequence[str], say: Words) -> Image.Image:
    canvas = ending_backdrop(state)
    grid = PlanetGrid.centred(state.planet, MIDDLE)
    draw_tiles(canvas, state, grid, network=[])
    draw_banner(canvas, BANNER, TITLES[state.rank], GOLD, GOLD)
    for star in range(state.rank + 1):
        x = MIDDLE + (2 * star - state.rank) * (STAR + 4) // 2
        canvas.put(sprite("common/star", STAR), x, BANNER.bottom + 4)
    for seat, name in enumerate(names):
        side = -1 if seat == YELLOW else 1
        for dy, size, lean in DANCERS:
            dancer = settler(seat, size).rotate(side * lean, Image.Resampling.BICUBIC, expand=True)
            canvas.put(dancer, MIDDLE + side * 416, PLANET_Y + dy)
        street = around(MIDDLE + side * 246, HEIGHT - 116, 476, 164)
        _draw_street(canvas, street, seat, HOUSES - state.ships[seat].houses)
        tag = name_tag(name, say.seat(seat), street.w - 80)
        canvas.panel(around(street.cx, street.bottom, tag.width + 40, 48), PEOPLES[seat].main, 24)
        canvas.put(tag, street.cx, street.bottom)
    return canvas.image


def _draw_street(canvas: Canvas, rect: Rect, seat: int, built: int) -> None:
    """Flowers grow where no house does: nothing looks like a failure."""
    canvas.panel(rect, PEOPLES[seat].main, 36, line=4)
    canvas.panel(rect.inset(12), CREAM, 26)
    for place in range(HOUSES):
        x = rect.cx + (2 * place + 1 - HOUSES) * 54
        if place < built:
            canvas.put(house(seat, 108), x, rect.cy - 6)
        else:
            canvas.put(sprite("whouaaa/sprout", 64), x, rect.cy + 16)
