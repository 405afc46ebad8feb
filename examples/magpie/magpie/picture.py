"""The branch, then a line for each player."""

from collections.abc import Sequence
from functools import cache, partial

from PIL import Image

from magpie.game import State
from rendering.kit import (
    WIDTH,
    Illustration,
    Palette,
    Rect,
    alt_name,
    build_palette,
    name_tag,
    new_frame,
    pawn,
    sprite,
)
from rendering.kit.colours import CREAM
from rendering.words import Words

SKY, BARK = "#bfe6ff", "#9a6a44"
COLUMNS, ROW, LINE = 6, 140, 90


def illustrate(state: State, names: Sequence[str], say: Words) -> Illustration:
    scores = [
        f"{alt_name(name, say.seat(seat))} {state.pearls[seat]}" for seat, name in enumerate(names)
    ]
    ahead = ", ".join(map(str, state.ahead))
    alt = say("magpie-alt", count=len(state.ahead), ahead=ahead, scores=", ".join(scores))
    return Illustration(partial(_paint, state, names, say), _palette, alt)


def _paint(state: State, names: Sequence[str], say: Words) -> Image.Image:
    branches = len(state.nests) // COLUMNS * ROW
    canvas = new_frame(branches + len(names) * LINE + 30, SKY)
    for y in range(ROW // 2, branches, ROW):
        canvas.fill(Rect(0, y + 40, WIDTH, 22), BARK)
    for place, pearls in enumerate(state.nests):
        row, column = divmod(place, COLUMNS)
        x, y = WIDTH * (2 * column + 1) // (2 * COLUMNS), row * ROW + ROW // 2
        if place >= state.passed:
            canvas.disc(x, y, 104, CREAM)
            canvas.text(str(pearls), x, y, 68)
        elif place == state.passed - 1:
            canvas.put(sprite("magpie/bird", 130), x, y)
    for seat, name in enumerate(names):
        y = branches + seat * LINE + 60
        canvas.put(pawn(seat, 60), 70, y)
        canvas.put(name_tag(name, say.seat(seat), width=560), 130, y, "left")
        canvas.text(str(state.pearls[seat]), WIDTH - 50, y, 68, align="right")
    return canvas.image


@cache
def _palette() -> Palette:
    """The 256 colours are chosen from a sample, which must show all the art."""
    sample = State(nests=(1, 2, 3, 4, 5, 5), pearls=(0, 1, 2, 3), passed=1)
    return build_palette([_paint(sample, [""] * 4, Words("en"))])
