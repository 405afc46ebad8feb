"""The picture of the story: dusk in the valley, and a thirsty crowd outside an inn."""

from functools import cache

from PIL import Image

from rendering.kit import WIDTH, Canvas, Illustration, Palette, Rect, build_palette, sprite
from rendering.kit.colours import GOLD, NIGHT
from rendering.kit.sprites import large_sprite
from rendering.tavernes.picture.colours import OAK, PINE
from rendering.tavernes.picture.people import ROLES, bust
from rendering.words import Words

HEIGHT = 680
CROWD = ("supplier", "monk", "noble", "merchant", "waitress")


def illustrate(say: Words) -> Illustration:
    return Illustration(_paint, _palette, say("tavernes-story.alt"))


def _paint() -> Image.Image:
    canvas = Canvas.blank(HEIGHT, NIGHT)
    canvas.put(large_sprite("tavernes/cover", WIDTH), WIDTH // 2, HEIGHT // 2)
    canvas.put(sprite("tavernes/monastery", 104), 128, 196)
    canvas.put(sprite("tavernes/beer", 70), 489, 318)
    canvas.text("Les Tavernes", 30, 70, 100, GOLD, outline=8, align="left")
    for place, role in enumerate(CROWD):
        canvas.put(bust(ROLES[role], 200), 108 + 196 * place, 524)
    canvas.panel(Rect(-10, 640, WIDTH + 20, 60), OAK, line=5)
    canvas.panel(Rect(-10, 612, WIDTH + 20, 36), PINE, line=5)
    for x, name in ((208, "beer"), (404, "coin"), (596, "beer")):
        canvas.put(sprite(f"tavernes/{name}", 84), x, 596)
    return canvas.image


@cache
def _palette() -> Palette:
    return build_palette([_paint()])
