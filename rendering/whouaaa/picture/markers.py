"""The cells that a question is about."""

from functools import lru_cache

from PIL import Image

from rendering.kit import Canvas, Rect, rasterise, sprite, svg
from rendering.kit.colours import INK, RED, WHITE
from rendering.whouaaa.choices import Question, Where, WhichWay
from rendering.whouaaa.picture.colours import PEOPLES, Shades
from rendering.whouaaa.picture.layout import Grid
from rules.whouaaa.state import State


def draw(canvas: Canvas, state: State, grid: Grid, question: Question) -> None:
    people = PEOPLES[state.seat]
    if isinstance(question, WhichWay):
        rect = grid(question.cell)
        canvas.panel(rect.inset(-4), people.main, 20, WHITE, 9)
        canvas.text("?", rect.cx, rect.cy, rect.w * 2 // 3, WHITE, outline=5)
    elif isinstance(question, Where):
        for number, cell in enumerate(question.cells, start=1):
            if question.tile:
                _draw_vacancy(canvas, grid(cell), number, people)
            else:
                _draw_target(canvas, grid(cell), number, people, cell in question.costly)


@lru_cache(maxsize=16)
def _ring(width: int, colour: str) -> Image.Image:
    """A frame for a tile, which hides none of it but its edge."""
    shape = '<rect x="5" y="5" width="90" height="90" rx="11" fill="none"'
    return rasterise(
        svg(100, 100, [f"{shape}/>", f'{shape} stroke="{colour}" stroke-width="6"/>'], 10), width
    )


def _draw_vacancy(canvas: Canvas, rect: Rect, number: int, people: Shades) -> None:
    canvas.panel(rect.inset(4), people.pale, 18, WHITE, 6)
    canvas.disc(rect.cx, rect.cy, rect.w * 7 // 10, people.main)
    canvas.text(str(number), rect.cx, rect.cy, rect.w // 2)


def _draw_target(canvas: Canvas, rect: Rect, number: int, people: Shades, costly: bool) -> None:
    """A path that the shortcut may cover. The marker keeps to the corners, where no road runs."""
    colour, size = RED if costly else people.main, rect.w * 9 // 20
    x, y = rect.x + size * 2 // 5, rect.y + size * 2 // 5
    canvas.put(_ring(rect.w, colour), rect.cx, rect.cy)
    canvas.disc(x, y, size, colour)
    canvas.text(str(number), x, y, size * 3 // 4, WHITE if costly else INK)
    if costly:
        inset = size * 9 // 20
        canvas.put(sprite("whouaaa/warning", size), rect.right - inset, rect.bottom - inset)
