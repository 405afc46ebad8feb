"""The night sky, which carries the title, the options, the round, the score and the pile."""

import random
from functools import cache

from PIL import Image

from rendering.affames.picture.scenery import MOOR
from rendering.kit import WIDTH, Canvas, Rect, lettering, sprite
from rendering.kit.colours import CREAM, GOLD, NIGHT
from rendering.words import Words
from rules.affames.state import State

HEIGHT = 76
TEXT_Y = 37
DUSK = "#4a4488"


def draw(canvas: Canvas, state: State, say: Words) -> None:
    canvas.lay(_night())
    face, mode = state.options.face, state.options.mode
    options = lettering(say(f"affames-picture-options.{mode}", face=face), 29, CREAM)
    canvas.panel(Rect(250, TEXT_Y - 21, options.width + 26, 42), DUSK, 21)
    canvas.put(options, 263, TEXT_Y, "left")

    round_ = say("affames-picture-round", number=state.round)
    canvas.text(round_, 742, TEXT_Y, 40, CREAM, outline=4, align="right")
    canvas.text(str(state.score), 808, TEXT_Y, 42, CREAM, outline=4, align="left")
    canvas.text(str(len(state.pile)), 934, TEXT_Y, 42, CREAM, outline=4, align="left")


@cache
def _night() -> Image.Image:
    canvas = Canvas.blank(HEIGHT + 56, MOOR)
    scatter = random.Random(4)
    canvas.fill(Rect(0, 0, WIDTH, 80), NIGHT)
    for x in range(270, 600, 40):
        star = sprite("common/sparkle", scatter.choice((8, 12, 16)), "#ffe9a0")
        canvas.put(star, x, scatter.randint(8, 26))
    for colour, y in ((DUSK, 74), (MOOR, 88)):
        for x in range(0, WIDTH + 30, 34):
            pine = sprite("affames/pine", scatter.choice((44, 54, 64)), colour)
            canvas.put(pine, x, y + scatter.randint(-6, 6))
    canvas.put(sprite("common/moon", 44), 540, 26)
    canvas.put(sprite("affames/bush", 72), 450, 62)
    canvas.text("Affamés", 12, TEXT_Y - 1, 58, GOLD, outline=5, align="left")
    canvas.put(sprite("common/star", 48), 784, TEXT_Y - 1)
    canvas.put(sprite("affames/pile", 60), 902, TEXT_Y)
    return canvas.image
