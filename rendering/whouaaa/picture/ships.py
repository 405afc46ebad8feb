"""The two ships: pilot, name, houses to build, appetite, shortcut, and arrows to the planet."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from rendering.kit import Canvas, Rect, around, name_tag, sprite
from rendering.kit.colours import CREAM, WHITE
from rendering.whouaaa.choices import Question, What, Where
from rendering.whouaaa.picture import symbols
from rendering.whouaaa.picture.colours import PEOPLES
from rendering.whouaaa.picture.layout import Grid
from rendering.whouaaa.picture.tiles import house, settler, tile_picture
from rendering.words import Words
from rules.whouaaa import roads
from rules.whouaaa.box import CROSSROADS, YELLOW, Tile
from rules.whouaaa.state import State

LENGTH = 700
NAME = 204
CARGO = 80
# From the middle of the ship.
DECK, HOUSES_X, APPETITE_X, SHORTCUT_X = 26, -222, 166, 264
GLINTS = ((-336, -44, 46), (-284, -62, 28), (-150, -62, 36), (338, 88, 32), (-334, 88, 32))


def draw(
    canvas: Canvas, state: State, grid: Grid, names: Sequence[str], say: Words, question: Question
) -> None:
    for seat, name in enumerate(names):
        x = grid.rect.cx
        y = grid.rect.bottom + 110 if seat == YELLOW else grid.rect.y - 116
        canvas.put(_saucer(seat, glowing=seat == state.seat), x, y)
        canvas.put(name_tag(name, say("seat-name", number=seat + 1), NAME), x, y + 51)
        _draw_cargo(canvas, state, seat, x, y + DECK)
        for cell, _ in roads.arrows(state.planet, seat):
            draw_arrow(canvas, seat, grid(cell))
        if seat == state.seat:
            _draw_offers(canvas, question, x, y)


def draw_arrow(canvas: Canvas, seat: int, cell: Rect) -> None:
    """From the ship, into this cell."""
    turn, y = (90, cell.bottom + 20) if seat == YELLOW else (270, cell.y - 20)
    canvas.put(sprite("common/arrow", 58, PEOPLES[seat].main, turn), cell.cx, y)


@cache
def _saucer(seat: int, glowing: bool) -> Image.Image:
    """All that never changes, as one sprite."""
    halo = sprite("whouaaa/halo", LENGTH + 32)
    image = halo.copy() if glowing else Image.new("RGBA", halo.size)
    canvas, x, y = Canvas(image), halo.width // 2, halo.height // 2
    image.alpha_composite(sprite("whouaaa/ship", LENGTH, PEOPLES[seat].main), (16, 16))
    image.alpha_composite(settler(seat, 92), (x - 46, y - 84))
    alpha = image.getchannel("A")  # Pasting would make the panels' edges translucent.
    canvas.panel(around(x, y + 51, NAME + 16, 44), CREAM, 22)
    canvas.box(around(x + HOUSES_X, y + DECK, 208, 66), CREAM, 33)
    image.putalpha(alpha)
    return image


def _draw_cargo(canvas: Canvas, state: State, seat: int, x: int, y: int) -> None:
    ship, appetite = state.ships[seat], state.box.appetites[seat]
    for place in range(ship.houses):
        canvas.put(house(seat, 52), x + HOUSES_X - 70 + place * 47, y - 2)
    if ship.hungry:  # Its favourite dish, on a plate.
        canvas.disc(x + APPETITE_X, y, CARGO, CREAM)
        canvas.put(sprite(f"whouaaa/{appetite}", 56), x + APPETITE_X, y - 2)
    else:
        canvas.put(tile_picture(Tile(appetite), CARGO), x + APPETITE_X, y)
        canvas.put(sprite("common/tick", 40), x + APPETITE_X + 30, y + 30)
    if ship.shortcut:
        canvas.put(tile_picture(shortcut(seat), CARGO), x + SHORTCUT_X, y)


def shortcut(seat: int) -> Tile:
    return Tile("shortcut", CROSSROADS, seat)


def _draw_offers(canvas: Canvas, question: Question, x: int, y: int) -> None:
    for dx, dy, size in GLINTS:
        canvas.put(sprite("common/star", size, WHITE), x + dx, y + dy)
    if isinstance(question, What) and question.shortcut:
        symbols.draw(canvas, "plus", x + SHORTCUT_X + 52, y - 30, 80)
    if isinstance(question, Where) and question.swallow:
        symbols.draw(canvas, "yum", x + APPETITE_X, y - 52, 88)
