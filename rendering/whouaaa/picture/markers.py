"""The cells that a question is about."""

from rendering.kit import Canvas, Rect
from rendering.kit.colours import INK, RED, WHITE
from rendering.whouaaa.choices import Question, Where, WhichWay
from rendering.whouaaa.picture.colours import PEOPLES, Shades
from rendering.whouaaa.picture.layout import PlanetGrid
from rendering.whouaaa.picture.tiles import settler
from rules.whouaaa.state import State


def draw(canvas: Canvas, state: State, grid: PlanetGrid, question: Question) -> None:
    people = PEOPLES[state.seat]
    if isinstance(question, WhichWay):
        rect = grid.cell_rect(question.cell)
        canvas.panel(rect.inset(-4), people.main, 20, WHITE, 9)
        canvas.text("?", rect.cx, rect.cy, rect.w * 2 // 3, WHITE, outline=5)
    elif isinstance(question, Where):
        for number, cell in enumerate(question.cells, start=1):
            if question.tile:
                _draw_vacancy(canvas, grid.cell_rect(cell), number, people)
            else:
                path = state.cells[cell]
                lost = path.colour if path and cell in question.costly else None
                _draw_target(canvas, grid.cell_rect(cell), number, lost)


def _draw_vacancy(canvas: Canvas, rect: Rect, number: int, people: Shades) -> None:
    canvas.panel(rect.inset(4), people.pale, 18, WHITE, 6)
    canvas.disc(rect.cx, rect.cy, rect.w * 7 // 10, people.main)
    canvas.text(str(number), rect.cx, rect.cy, rect.w // 2)


def _draw_target(canvas: Canvas, rect: Rect, number: int, lost: int | None) -> None:
    """A path that the shortcut may cover. A settler that would be lost shows in a corner."""
    disc, digits = (WHITE, INK) if lost is None else (RED, WHITE)
    aside = 0 if lost is None else rect.w // 12
    x, y = rect.cx - aside, rect.cy - aside
    canvas.disc(x, y, rect.w * 16 // 25, disc)
    canvas.text(str(number), x, y, rect.w * (11 if number < 10 else 9) // 20, digits)
    if lost is not None:
        size = rect.w // 2
        canvas.put(settler(lost, size), rect.right - size // 2, rect.bottom - size // 2)
