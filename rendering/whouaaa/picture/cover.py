"""The picture of the story: two ships leave a bursting planet for a pink one."""

from functools import cache

from PIL import Image

from rendering.kit import WIDTH, Canvas, Illustration, Palette, build_palette, scatter, sprite
from rendering.kit.colours import GOLD, NIGHT
from rendering.kit.sprites import large_sprite
from rendering.whouaaa.picture.colours import HAZE, PEOPLES, STARLIGHT
from rendering.whouaaa.picture.tiles import house, settler
from rendering.words import Words
from rules.whouaaa.box import BLUE, YELLOW

HEIGHT = 680
SHIPS = ((BLUE, 690, 252), (YELLOW, 290, 420))  # Seat, x and y.
HOUSES = ((YELLOW, 690, 478, 150), (BLUE, 870, 432, 170))  # Seat, x, y and width.


def illustrate(say: Words) -> Illustration:
    return Illustration(_paint, _palette, say("whouaaa-story.alt"))


def _paint() -> Image.Image:
    canvas = Canvas.blank(HEIGHT, NIGHT)
    scatter(canvas, "common/sparkle", 90, (12, 22, 30), (STARLIGHT, HAZE))
    canvas.put(large_sprite("whouaaa/cover", WIDTH), WIDTH // 2, HEIGHT // 2)
    canvas.text("Whouaaa !", 975, 76, 116, GOLD, outline=8, align="right")
    for seat, x, y in SHIPS:
        canvas.put(sprite("whouaaa/saucer", 330, PEOPLES[seat].main), x, y)
        canvas.put(settler(seat, 128), x, y - 36)
    for seat, x, y, width in HOUSES:
        canvas.put(house(seat, width), x, y)
    canvas.put(sprite("whouaaa/mountain", 150), 520, 590)
    canvas.put(sprite("whouaaa/lake", 140), 925, 604)
    for x, y in ((625, 625), (785, 500), (975, 490)):
        canvas.put(sprite("whouaaa/sprout", 54), x, y)
    return canvas.image


@cache
def _palette() -> Palette:
    return build_palette([_paint()])
