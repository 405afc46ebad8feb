"""The cells that a question is about."""

from rendering.kit import Canvas, Rect, sprite
from rendering.kit.colours import INK, RED, WHITE
from rendering.whouaaa.picture.colours import GO, PEOPLES
from rendering.whouaaa.picture.layout import PlanetGrid
from rendering.whouaaa.picture.tiles import house, settler
from rendering.whouaaa.questions import Question, Where, WhichWay
from rules.whouaaa.state import State


def draw(canvas: Canvas, state: State, grid: PlanetGrid, question: Question) -> None:
    people = PEOPLES[state.seat]
    if isinstance(question, WhichWay):
        rect = grid.cell_rect(question.cell)
        canvas.panel(rect.inset(-4), people.main, 20, WHITE, 9)
        canvas.text("?", rect.cx, rect.cy, rect.w * 2 // 3, WHITE, outline=5)
    elif isinstance(question, Where):
        for number, cell in enumerate(question.cells, start=1):
            rect, dead_end = grid.cell_rect(cell), cell in question.dead_ends
            if question.tile:
                canvas.panel(rect.inset(4), people.pale, 18, RED if dead_end else WHITE, 6)
            if dead_end or cell in question.costly:
                _draw_warning(canvas, rect, number, "barrier" if dead_end else "warning")
                if cell in question.building:
                    corner = rect.right - rect.w // 4, rect.bottom - rect.w // 4
                    canvas.put(house(state.seat, rect.w // 2), *corner)
            elif cell in question.building:
                _draw_building(canvas, rect, number, state.seat)
            else:
                _draw_number(canvas, rect, number, people.main if question.tile else WHITE, INK)
            if (path := state.cells[cell]) and path.colour is not None and cell in question.costly:
                _draw_settler_at_stake(canvas, rect, path.colour)


def _draw_number(canvas: Canvas, rect: Rect, number: int, disc: str, digits: str) -> None:
    canvas.disc(rect.cx, rect.cy, rect.w * 2 // 3, disc)
    canvas.text(str(number), rect.cx, rect.cy, rect.w * (11 if number < 10 else 9) // 20, digits)


def _draw_warning(canvas: Canvas, rect: Rect, number: int, sign: str) -> None:
    """A risky cell is red and has a sign, like its button."""
    aside, size = rect.w // 8, rect.w // 2
    _draw_number(canvas, rect._replace(x=rect.x + aside, y=rect.y - aside), number, RED, WHITE)
    canvas.put(sprite(f"whouaaa/{sign}", size), rect.x + size // 2, rect.bottom - size // 2)


def _draw_building(canvas: Canvas, rect: Rect, number: int, seat: int) -> None:
    aside, size = rect.w // 8, rect.w // 2
    _draw_number(canvas, rect._replace(x=rect.x - aside, y=rect.y - aside), number, GO, WHITE)
    canvas.put(house(seat, size), rect.right - size // 2 - 4, rect.bottom - size // 2 - 6)


def _draw_settler_at_stake(canvas: Canvas, rect: Rect, colour: int) -> None:
    size = rect.w // 2
    canvas.put(settler(colour, size), rect.right - size // 2, rect.bottom - size // 2)
