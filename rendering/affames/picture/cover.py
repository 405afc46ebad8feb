"""The picture of the story: a rotten banquet, served under the village's wall."""

from functools import cache

from PIL import Image

from rendering.affames.picture.monsters import monster
from rendering.kit import WIDTH, Canvas, Illustration, Palette, build_palette, pawn, sprite
from rendering.kit.colours import GOLD, NIGHT
from rendering.kit.sprites import large_sprite
from rendering.words import Words
from rules.affames.box import FOODS

HEIGHT = 680
COOKS = ((0, 560), (1, 668), (2, 776), (3, 884))  # Seat and x.
DINERS = ((1, False, 140), (14, True, 385), (3, False, 625), (25, False, 860))  # Card, strong, x.


def illustrate(say: Words) -> Illustration:
    return Illustration(_paint, _palette, say("affames-story.alt"))


def _paint() -> Image.Image:
    canvas = Canvas.blank(HEIGHT, NIGHT)
    canvas.put(large_sprite("affames/cover-night", WIDTH), WIDTH // 2, HEIGHT // 2)
    for seat, x in COOKS:
        canvas.put(pawn(seat, 108), x, 150)
    canvas.put(large_sprite("affames/cover-wall", WIDTH), WIDTH // 2, HEIGHT // 2)
    canvas.text("Affamés", 30, 86, 116, GOLD, outline=8, align="left")
    for card, strong, x in DINERS:
        canvas.put(monster(card, strong, 268), x, 400)
    canvas.put(large_sprite("affames/cover-table", WIDTH), WIDTH // 2, HEIGHT // 2)
    for place, food in enumerate(FOODS):
        canvas.put(sprite(f"affames/{food}", 136), 95 + 162 * place, 532)
    return canvas.image


@cache
def _palette() -> Palette:
    return build_palette([_paint()])
