"""The column beside the planet: the pile, the pool, and in a bubble the tile to lay."""

from math import ceil

from rendering.kit import Canvas, Rect, around, sprite
from rendering.kit.colours import CREAM, GOLD, NIGHT, WHITE
from rendering.whouaaa.choices import POOL_LETTERS, What, Where
from rendering.whouaaa.picture import symbols
from rendering.whouaaa.picture.colours import DUSK, HAZE, PEOPLES
from rendering.whouaaa.picture.layout import COLUMN, HEIGHT
from rendering.whouaaa.picture.tiles import settler, shortcut, tile_picture
from rules.whouaaa.box import Tile
from rules.whouaaa.state import State

TILE_BACK = "#8d62d6"
PILE = around(COLUMN.cx - 6, 178, 150, 150)
POOL_TOP = 300
POOL_HEIGHT = 604  # At most, when there is no bubble.
BUBBLE = around(COLUMN.cx, 738, COLUMN.w, COLUMN.w)
SWALLOW_X, SWALLOW_Y = BUBBLE.x + 40, BUBBLE.bottom - 4
SETTLER_X, SETTLER_Y = COLUMN.x + 72, HEIGHT - 108  # Of the colour to play.
PITCHES = (118, 98, 78, 58, 38)  # From one tile of the pool to the next: few, so as to be cached.
SMALLEST_KEY = 40


def draw(canvas: Canvas, state: State, question: What | Where) -> None:
    canvas.text("Whouaaa !", COLUMN.cx - 2, 46, 52, GOLD, outline=5)
    _draw_pile(canvas, len(state.pile))
    if isinstance(question, What):
        if question.draw:
            symbols.draw(canvas, "die", PILE.cx, PILE.cy, 112)
        _draw_pool(canvas, state.pool, POOL_HEIGHT, lettered=question.pool)
    else:
        _draw_pool(canvas, state.pool, BUBBLE.y - POOL_TOP - 12, lettered=False, gap=question.place)
        _draw_bubble(canvas, question.tile or shortcut(state.seat), state.seat)
        if question.swallow:
            symbols.draw(canvas, "yum", SWALLOW_X, SWALLOW_Y)
    canvas.box(around(SETTLER_X, SETTLER_Y, 160, 160), HAZE, 80)
    canvas.put(settler(state.seat, 136), SETTLER_X, SETTLER_Y)


def _draw_pile(canvas: Canvas, count: int) -> None:
    if not count:
        canvas.panel(PILE, NIGHT, 18, DUSK, 5)
        return
    for depth in reversed(range(min(count, 3))):
        card = PILE._replace(x=PILE.x + 8 * depth, y=PILE.y + 8 * depth)
        canvas.panel(card, TILE_BACK, 18, CREAM)
    canvas.put(sprite("whouaaa/ringed", 108), PILE.cx, PILE.cy)
    canvas.disc(PILE.right + 14, PILE.bottom + 4, 58, CREAM)
    canvas.text(str(count), PILE.right + 14, PILE.bottom + 4, 36)


def _draw_pool(
    canvas: Canvas, pool: tuple[Tile, ...], height: int, lettered: bool, gap: int | None = None
) -> None:
    """`gap` is the place of the tile that has been taken in hand."""
    if not pool:
        return
    for pitch in PITCHES:
        across = (COLUMN.w - 14) // pitch
        rows = ceil(len(pool) / across)
        if rows * pitch + 14 <= height:
            break
    canvas.panel(Rect(COLUMN.x, POOL_TOP, COLUMN.w, rows * pitch + 14), DUSK, 22, HAZE)
    left = COLUMN.cx - across * pitch // 2
    slots = [
        Rect(left + place % across * pitch, POOL_TOP + 7 + place // across * pitch, pitch, pitch)
        for place in range(len(pool))
    ]
    for place, (tile, slot) in enumerate(zip(pool, slots, strict=True)):
        if place == gap:
            canvas.panel(slot.inset(6), NIGHT, pitch // 8, HAZE, 4)
        else:
            canvas.put(tile_picture(tile, pitch - 10), slot.cx, slot.cy)
    if lettered:
        key = max(pitch * 4 // 9, SMALLEST_KEY)
        for letter, slot in zip(POOL_LETTERS, slots, strict=False):
            symbols.draw_letter(canvas, letter, slot.x + key * 2 // 5, slot.y + key * 2 // 5, key)


def _draw_bubble(canvas: Canvas, tile: Tile, seat: int) -> None:
    canvas.panel(BUBBLE, NIGHT, 40, PEOPLES[seat].main, 12)
    canvas.put(tile_picture(tile, 204), BUBBLE.cx, BUBBLE.cy)
    canvas.disc(BUBBLE.cx + 66, BUBBLE.bottom + 24, 38, WHITE)
    canvas.disc(BUBBLE.cx + 36, BUBBLE.bottom + 60, 24, WHITE)
