"""The banner of a finished game."""

from rendering.affames.picture.monsters import monster
from rendering.kit import WIDTH, Canvas, Rect, around, draw_banner, lettering, sprite
from rendering.kit.colours import CREAM, GOLD, RED, WHITE
from rendering.words import Words
from rules.affames.state import State

MIDDLE = WIDTH // 2
MOST_ONLOOKERS = 7
# Offsets from the banner's middle, and sizes; each is mirrored.
STARS = ((318, -6, 84), (372, 58, 44), (386, -50, 36))


def draw_victory(canvas: Canvas, state: State, say: Words) -> None:
    """The banner lies over the empty road, and the last creatures fed look on."""
    banner = around(MIDDLE, 280, 880, 264)
    onlookers = state.fed[-MOST_ONLOOKERS:]
    for place, card in enumerate(onlookers):
        figure = monster(card, state.box.creatures[card].strong, 156)
        x = MIDDLE + (2 * place + 1 - len(onlookers)) * 60
        canvas.put(figure, x, banner.y - 44 - place % 2 * 10)
    _draw_result(canvas, banner, say("affames-picture-victory"), GOLD, state, say)
    for dx, dy, size in STARS:
        for side in (-1, 1):
            canvas.put(sprite("common/star", size), MIDDLE + side * dx, banner.cy + dy - 46)


def draw_defeat(canvas: Canvas, state: State, say: Words) -> None:
    """The banner lies over the village, so that the broken gate stays in sight."""
    banner = around(MIDDLE, 308, 968, 264)
    _draw_result(canvas, banner, say("affames-picture-defeat", fed=len(state.fed)), RED, state, say)
    for side, card in zip((-1, 1), reversed(state.fed), strict=False):
        figure = monster(card, state.box.creatures[card].strong, 156)
        canvas.put(figure, MIDDLE + side * 376, banner.cy - 10)


def _draw_result(
    canvas: Canvas, rect: Rect, title: str, colour: str, state: State, say: Words
) -> None:
    draw_banner(canvas, rect, title, colour, colour if state.won else WHITE)
    epilogue = say(f"affames-picture-epilogue.{'won' if state.won else 'lost'}")
    canvas.text(epilogue, MIDDLE, rect.y + 166, 36, GOLD)
    result = say("affames-picture-result", score=state.score, fed=len(state.fed))
    canvas.put(lettering(result, 40, CREAM), MIDDLE, rect.bottom - 46)
