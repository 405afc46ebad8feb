"""The planet's cells, and what has been laid on them."""

from rendering.kit import Canvas, Rect, sprite
from rendering.kit.colours import WHITE
from rendering.whouaaa.picture.layout import Grid
from rendering.whouaaa.picture.tiles import house, plot, tile_picture
from rules.whouaaa import roads, turn
from rules.whouaaa.state import State


def draw(canvas: Canvas, state: State, grid: Grid) -> None:
    draw_cells(canvas, state, grid, turn.reach(state).network)
    if state.last_cell is not None:
        _draw_shine(canvas, grid(state.last_cell))
    for seat, ship in enumerate(state.ships):
        if ship.houses:
            reach = roads.explore(state.planet, state.cells, seat)
            for cell in roads.settlers(state.cells, reach, seat):
                _draw_wish(canvas, grid(cell), seat)


def draw_cells(canvas: Canvas, state: State, grid: Grid, network: list[int]) -> None:
    for cell, tile in enumerate(state.cells):
        linked_to = state.seat if cell in network else None
        picture = tile_picture(tile, grid.size, linked_to) if tile else plot(cell, grid.size)
        rect = grid(cell)
        canvas.put(picture, rect.cx, rect.cy)


def _draw_shine(canvas: Canvas, rect: Rect) -> None:
    """The newest tile still twinkles."""
    corner = rect.w // 6
    canvas.put(sprite("common/star", rect.w // 3, WHITE), rect.x + corner, rect.bottom - corner)


def _draw_wish(canvas: Canvas, rect: Rect, seat: int) -> None:
    """A linked settler dreams of the house that its people's next tile will bring."""
    size = rect.w * 3 // 5
    x, y = rect.right - size // 3, rect.y + size // 3
    canvas.put(sprite("whouaaa/thought", size), x, y)
    canvas.put(house(seat, size * 3 // 5), x + size // 16, y - size // 9)
