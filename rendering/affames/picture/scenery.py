"""What never changes in the village, drawn once a language, and where its places are."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, packed, sprite
from rendering.kit.colours import CREAM, INK, NIGHT
from rendering.words import Words
from rules.affames.box import FOODS, Place

HEIGHT = 444

MOOR = "#3d4a78"
DANGER = "#d9534f"
MAGIC = "#8d62d6"
GRASS = "#97cc5e"
SAND = "#ecd29b"
SOIL = "#b9814f"
STONE = "#b7b0c9"
LIGHT_STONE = "#d6d0e2"
DARK_STONE = "#a49cba"

DOORSTEP = Rect(92, 0, 110, 24)  # Where the road meets the gatehouse.
GARDEN_BED = Rect(24, 242, 280, 140)
STALL_X, STALL_Y = 410, 316
FOOD_X = {food: 648 + 57 * index for index, food in enumerate(FOODS)}
BARN_Y, SUPPLY_Y = 348, 402


class Site(NamedTuple):
    x: int
    label_y: int
    footprints_y: int


SITES: dict[Place, Site] = {
    "gate": Site(x=150, label_y=34, footprints_y=188),
    "cowshed": Site(x=412, label_y=34, footprints_y=188),
    "henhouse": Site(x=644, label_y=34, footprints_y=188),
    "dairy": Site(x=872, label_y=34, footprints_y=188),
    "garden": Site(x=GARDEN_BED.cx, label_y=240, footprints_y=402),
    "market": Site(x=STALL_X, label_y=240, footprints_y=402),
}


@cache
@packed
def scenery(locale: str) -> Image.Image:
    say = Words(locale)
    canvas = Canvas.blank(HEIGHT, MOOR)
    _draw_wall(canvas)
    canvas.box(Rect(26, 162, WIDTH - 52, 52), SAND, 26)
    canvas.box(Rect(40, 380, 466, 44), SAND, 22)
    for x, y in ((314, 150), (532, 104), (762, 98), (964, 104), (326, 232), (496, 232)):
        canvas.put(sprite("affames/tuft", 34), x, y)

    canvas.fill(DOORSTEP, INK)
    canvas.fill(DOORSTEP._replace(x=DOORSTEP.x + 3, w=DOORSTEP.w - 6), DANGER)
    canvas.put(sprite("affames/gatehouse", 290), SITES["gate"].x, 88)
    for place in ("cowshed", "henhouse", "dairy"):
        canvas.put(sprite(f"affames/{place}", 190), SITES[place].x + 10, 112)
    canvas.panel(GARDEN_BED, SOIL, 20)
    canvas.put(sprite("affames/market", 200), STALL_X, STALL_Y)
    for place, site in SITES.items():
        canvas.label(say(f"affames-place.{place}"), site.x, site.label_y)
    _draw_barn(canvas, say)
    return canvas.image


def _draw_wall(canvas: Canvas) -> None:
    canvas.fill(Rect(0, 20, WIDTH, HEIGHT), STONE)
    for x in range(300, WIDTH, 50):
        canvas.panel(Rect(x, 2, 34, 24), LIGHT_STONE, 5)
    canvas.panel(Rect(-8, 18, WIDTH + 16, 14), LIGHT_STONE, 4)
    for row, y in enumerate((37, 54)):
        for x in range(row * 27, WIDTH, 54):
            canvas.box(Rect(x, y, 40, 12), DARK_STONE, 5)
    for y in range(74, HEIGHT - 20, 26):
        for x in (-10, WIDTH - 10):
            canvas.box(Rect(x, y, 20, 18), LIGHT_STONE, 5)
    canvas.panel(Rect(12, 70, WIDTH - 24, HEIGHT - 80), GRASS, 26)
    canvas.fill(Rect(0, HEIGHT - 2, WIDTH, 2), NIGHT)


def _draw_barn(canvas: Canvas, say: Words) -> None:
    """The supply lies under the barn, so that one row of foods heads both."""
    canvas.panel(Rect(512, SUPPLY_Y - 34, 460, 56), CREAM, 12)
    canvas.text(say("affames-picture-supply"), 572, SUPPLY_Y)
    canvas.put(sprite("affames/barn", 470), 745, 297)
    canvas.label(say("affames-picture-barn"), 570, 240)
    for food, x in FOOD_X.items():
        canvas.put(sprite(f"affames/{food}", 54), x, 293)
