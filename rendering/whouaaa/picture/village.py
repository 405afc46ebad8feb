"""The planet's cells, and what has been laid on them."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image

from rendering.kit import Canvas, Packed, Rect, sprite
from rendering.kit.colours import NIGHT
from rendering.whouaaa.picture import changes
from rendering.whouaaa.picture.layout import PlanetGrid
from rendering.whouaaa.picture.planets import Look, motif
from rendering.whouaaa.picture.tiles import house, plot, tile_picture
from rules.whouaaa import roads, turn
from rules.whouaaa.state import State

SHADE_OPACITY = 110  # Of 255.
# Neighbouring plots have the planet's motif in different places, in hundredths of a cell.
ORNAMENTS = ((30, 34), (68, 66), (62, 30), (34, 70), (52, 52), (72, 40), (28, 56))


def draw(canvas: Canvas, state: State, grid: PlanetGrid, changed: Sequence[int]) -> None:
    draw_tiles(canvas, state, grid, turn.reach(state).network)
    for cell in changed:
        changes.mark(canvas, grid.cell_rect(cell))
    for seat, ship in enumerate(state.ships):
        if ship.houses:
            reach = roads.explore(state.planet, state.cells, seat)
            for cell in roads.settlers(state.cells, reach, seat):
                _draw_house_to_come(canvas, grid.cell_rect(cell), seat)


def draw_shortcut_targets(
    canvas: Canvas, state: State, grid: PlanetGrid, paths: Sequence[int]
) -> None:
    """Draws these paths without settlers, to carry a marker, and shades the other cells."""
    network = turn.reach(state).network
    draw_tiles(canvas, state, grid, network)
    shade = Image.new("RGBA", (grid.rect.w, grid.rect.h), f"{NIGHT}{SHADE_OPACITY:02x}")
    canvas.put(shade, grid.rect.cx, grid.rect.cy)
    for cell in paths:
        if path := state.cells[cell]:
            rect, linked_to = grid.cell_rect(cell), state.seat if cell in network else None
            bare = tile_picture(replace(path, colour=None), grid.size, linked_to)
            canvas.put(bare, rect.cx, rect.cy)


def draw_tiles(canvas: Canvas, state: State, grid: PlanetGrid, network: list[int]) -> None:
    look = Look.of(state.look)
    ornament = motif(look.motif, look.tint.main, grid.size // 4)
    for cell, tile in enumerate(state.cells):
        rect = grid.cell_rect(cell)
        canvas.put(cell_picture(state, cell, grid.size, network), rect.cx, rect.cy)
        if not tile:
            across, down = ORNAMENTS[cell % len(ORNAMENTS)]
            canvas.put(ornament, rect.x + rect.w * across // 100, rect.y + rect.h * down // 100)


def cell_picture(state: State, cell: int, width: int, network: list[int]) -> Packed:
    if tile := state.cells[cell]:
        return tile_picture(tile, width, state.seat if cell in network else None)
    return plot(Look.of(state.look).ground, width)


def _draw_house_to_come(canvas: Canvas, rect: Rect, seat: int) -> None:
    """A linked settler gets a thought bubble, since its colour's next tile will house it."""
    size = rect.w * 2 // 3
    x, y = rect.right - size // 4, rect.y + size // 4
    canvas.put(sprite("whouaaa/thought", size), x, y)
    canvas.put(house(seat, size * 3 // 5), x + size // 16, y - size // 9)
