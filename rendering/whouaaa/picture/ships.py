"""The two ships: pilot, name, houses to build, appetite, shortcut, and arrows to the planet."""

from collections.abc import Sequence

from rendering.kit import Canvas, Rect, around, name_tag, sprite
from rendering.kit.colours import CREAM, WHITE
from rendering.kit.sprites import large_sprite
from rendering.whouaaa.picture import changes, symbols
from rendering.whouaaa.picture.colours import PEOPLES
from rendering.whouaaa.picture.layout import PlanetGrid
from rendering.whouaaa.picture.tiles import house, settler, shortcut, tile_picture
from rendering.words import Words
from rules.whouaaa import roads
from rules.whouaaa.box import YELLOW, Tile
from rules.whouaaa.state import State

LENGTH = 700
HALO_WIDTH, HALO_HEIGHT = LENGTH + 32, 220
NAME_WIDTH = 204
CARGO_SIZE = 80
# From the middle of the ship.
DECK_Y, NAME_Y = 26, 51
HOUSES_X, APPETITE_X, SHORTCUT_X = -222, 166, 264
GLINTS = ((-336, -44, 46), (-284, -62, 28), (338, 88, 32), (-334, 88, 32))  # x, y and size.


def hull_rect(grid: PlanetGrid, seat: int) -> Rect:
    x, y = _ship_centre(grid, seat)
    return around(x, y, HALO_WIDTH, HALO_HEIGHT)


def draw_hull(canvas: Canvas, x: int, y: int, seat: int, glowing: bool) -> None:
    """Draws the part of a ship that belongs to the scenery."""
    if glowing:
        canvas.put(large_sprite("whouaaa/halo", HALO_WIDTH), x, y)
        for dx, dy, size in GLINTS:
            canvas.put(sprite("common/star", size, WHITE), x + dx, y + dy)
    canvas.put(large_sprite("whouaaa/ship", LENGTH, PEOPLES[seat].main), x, y)
    canvas.put(settler(seat, 92), x, y - 38)
    canvas.panel(around(x, y + NAME_Y, NAME_WIDTH + 16, 44), CREAM, 22)
    canvas.box(around(x + HOUSES_X, y + DECK_Y, 208, 66), CREAM, 33)


def draw(
    canvas: Canvas,
    state: State,
    grid: PlanetGrid,
    names: Sequence[str],
    say: Words,
    just_fed: Sequence[int],
) -> None:
    for seat, name in enumerate(names):
        x, y = _ship_centre(grid, seat)
        canvas.put(name_tag(name, say.seat(seat), NAME_WIDTH), x, y + NAME_Y)
        _draw_cargo(canvas, state, seat, x, y + DECK_Y)
        if seat in just_fed:
            changes.mark(canvas, around(x + APPETITE_X, y + DECK_Y, CARGO_SIZE, CARGO_SIZE))
        for cell, _ in roads.arrows(state.planet, seat):
            draw_arrow(canvas, seat, grid.cell_rect(cell))


def draw_shortcut_key(canvas: Canvas, grid: PlanetGrid, seat: int) -> None:
    x, y = _ship_centre(grid, seat)
    symbols.draw(canvas, "rainbow", x + SHORTCUT_X + 48, y - 38)


def draw_arrow(canvas: Canvas, seat: int, cell: Rect) -> None:
    """The arrow points from the ship into this cell."""
    turn, y = (90, cell.bottom + 20) if seat == YELLOW else (270, cell.y - 20)
    canvas.put(sprite("common/arrow", 58, PEOPLES[seat].main, turn), cell.cx, y)


def _ship_centre(grid: PlanetGrid, seat: int) -> tuple[int, int]:
    y = grid.rect.bottom + 110 if seat == YELLOW else grid.rect.y - 116
    return grid.rect.cx, y


def _draw_cargo(canvas: Canvas, state: State, seat: int, x: int, y: int) -> None:
    ship, appetite = state.ships[seat], state.box.appetites[seat]
    for place in range(ship.houses):
        canvas.put(house(seat, 52), x + HOUSES_X - 70 + place * 47, y - 2)
    if ship.hungry:  # The obstacle that it can swallow, on a plate.
        canvas.disc(x + APPETITE_X, y, CARGO_SIZE, CREAM)
        canvas.put(sprite(f"whouaaa/{appetite}", 56), x + APPETITE_X, y - 2)
    else:
        canvas.put(tile_picture(Tile(appetite), CARGO_SIZE), x + APPETITE_X, y)
        canvas.put(sprite("common/tick", 40), x + APPETITE_X + 30, y + 30)
    if ship.shortcut:
        canvas.put(tile_picture(shortcut(seat), CARGO_SIZE), x + SHORTCUT_X, y)
