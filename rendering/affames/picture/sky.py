"""The night sky, which carries the title, the options, the round, the score and the pile."""

import random
from functools import cache

from PIL import Image

from rendering.affames.picture.scenery import MOOR
from rendering.affames.symbols import setting
from rendering.kit import WIDTH, Canvas, Rect, lettering, packed, sprite
from rendering.kit.colours import CREAM, GOLD, NIGHT
from rendering.words import Words
from rules.affames.state import State

HEIGHT = 66
TEXT_Y = 33
DUSK = "#4a4488"


def draw(canvas: Canvas, state: State, before: State, say: Words) -> None:
    canvas.lay(_night())
    options = lettering(setting(state, say), 29, CREAM)
    canvas.panel(Rect(250, TEXT_Y - 21, options.width + 26, 42), DUSK, 21)
    canvas.put(options, 263, TEXT_Y, "left")

    this_round = say("affames-picture-round", number=state.round)
    colour = CREAM if state.round == before.round else GOLD
    canvas.text(this_round, 718, TEXT_Y, 40, colour, outline=4, align="right")
    colour = CREAM if state.score == before.score else GOLD
    canvas.text(str(state.score), 780, TEXT_Y, 42, colour, outline=4, align="left")
    canvas.text(str(len(state.pile)), 940, TEXT_Y, 42, CREAM, outline=4, align="left")


@cache
@packed
def _night() -> Image.Image:
    canvas = Canvas.blank(HEIGHT + 56, MOOR)
    scatter = random.Random(4)
    canvas.fill(Rect(0, 0, WIDTH, 80), NIGHT)
    for x in range(270, 600, 40):
        star = sprite("common/sparkle", scatter.choice((8, 12, 16)), "#ffe9a0")
        canvas.put(star, x, scatter.randint(8, 26))
    for colour, y in ((DUSK, 64), (MOOR, 78)):
        for x in range(0, WIDTH + 30, 34):
            pine = sprite("affames/pine", scatter.choice((44, 54, 64)), colour)
            canvas.put(pine, x, y + scatter.randint(-6, 6))
    canvas.put(sprite("common/moon", 44), 520, 26)
    canvas.put(sprite("affames/bush", 72), 450, 52)
    canvas.text("Affamés", 12, TEXT_Y - 1, 58, GOLD, outline=5, align="left")
    canvas.put(sprite("common/star", 48), 756, TEXT_Y - 1)
    canvas.put(sprite("affames/pile", 60), 910, TEXT_Y)
    return canvas.image
