"""The column beside the planet: the pile, the pool, and in a bubble the tile to lay."""

from collections.abc import Sequence
from math import ceil

from rendering.kit import Canvas, Rect, around, sprite
from rendering.kit.colours import CREAM, GOLD, NIGHT, WHITE
from rendering.kit.pawns import phone
from rendering.whouaaa.picture import changes, symbols
from rendering.whouaaa.picture.colours import DUSK, HAZE, PEOPLES
from rendering.whouaaa.picture.layout import COLUMN, HEIGHT
from rendering.whouaaa.picture.tiles import settler, shortcut, tile_picture
from rendering.whouaaa.questions import POOL_LETTERS, What, Where
from rules.whouaaa.box import Tile
from rules.whouaaa.state import State

TILE_BACK = "#8d62d6"
PILE = around(COLUMN.cx - 6, 178, 150, 150)
POOL_TOP = 300
POOL_HEIGHT = 604  # At most, when there is no bubble.
BUBBLE = around(COLUMN.cx, 738, COLUMN.w, COLUMN.w)
POOL_HEIGHT_OVER_BUBBLE = BUBBLE.y - POOL_TOP - 12
SWALLOW_X, SWALLOW_Y = BUBBLE.x + 40, BUBBLE.bottom - 4
SETTLER_X, SETTLER_Y = COLUMN.x + 72, HEIGHT - 108  # Of the colour to play.
# The pool's tiles across, and the step from one to the next: few sizes, so as to be cached.
POOL_GRIDS = ((1, 136), (1, 118), (1, 94), (2, 118), (2, 94), (3, 78), (4, 58), (6, 38))
SMALLEST_KEY = 40


def draw(canvas: Canvas, state: State, question: What | Where, turned_up: Sequence[int]) -> None:
    _draw_title(canvas)
    _draw_pile(canvas, len(state.pile))
    if isinstance(question, What):
        if question.draw:
            symbols.draw(canvas, "die", PILE.cx, PILE.cy, 112)
        height = POOL_HEIGHT_OVER_BUBBLE if question.blocked else POOL_HEIGHT
        slots = _draw_pool(canvas, state.pool, height, turned_up, lettered=question.pool)
        for slot in (slots[place] for place in question.building):
            size = slot.w * 3 // 5
            x, y = slot.right - size // 3, slot.bottom - size // 3
            symbols.draw_house(canvas, state.seat, x, y, size)
        if question.blocked:  # The settler thinks of its only way out.
            _draw_bubble(canvas, shortcut(state.seat), state.seat)
            symbols.draw(canvas, "rainbow", BUBBLE.cx, BUBBLE.cy, 124)
    else:
        _draw_pool(
            canvas, state.pool, POOL_HEIGHT_OVER_BUBBLE, (), lettered=False, gap=question.place
        )
        _draw_bubble(canvas, question.tile or shortcut(state.seat), state.seat)
        if question.swallow:
            symbols.draw(canvas, "yum", SWALLOW_X, SWALLOW_Y)
        if question.swallow_builds:
            symbols.draw_house(canvas, state.seat, SWALLOW_X + 76, SWALLOW_Y, 76)
    canvas.box(around(SETTLER_X, SETTLER_Y, 160, 160), HAZE, 80)
    canvas.put(settler(state.seat, 136), SETTLER_X, SETTLER_Y)


def draw_phone(canvas: Canvas, seat: int) -> None:
    """At a shared phone, the settler to play holds it, in a ring of its colour."""
    canvas.panel(around(SETTLER_X, SETTLER_Y, 176, 176), CREAM, 88, PEOPLES[seat].main, 16)
    canvas.put(settler(seat, 136), SETTLER_X, SETTLER_Y)
    canvas.put(phone(60), SETTLER_X - 72, SETTLER_Y + 46)


def draw_stopped(canvas: Canvas, state: State) -> None:
    """A tile that was drawn and never laid lies with the pool."""
    _draw_title(canvas)
    _draw_pile(canvas, len(state.pile))
    face_up = (*state.pool, state.drawn) if state.drawn else state.pool
    _draw_pool(canvas, face_up, POOL_HEIGHT, turned_up=(), lettered=False)


def _draw_title(canvas: Canvas) -> None:
    canvas.text("Whouaaa !", COLUMN.cx - 2, 46, 52, GOLD, outline=5)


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
    canvas: Canvas,
    pool: tuple[Tile, ...],
    height: int,
    turned_up: Sequence[int],
    lettered: bool,
    gap: int | None = None,
) -> list[Rect]:
    """Returns each tile's slot. `gap` is the place of the tile that has been taken in hand."""
    if not pool:
        return []
    for across, pitch in POOL_GRIDS:
        rows = ceil(len(pool) / across)
        if rows * pitch + 14 <= height:
            break
    width = across * pitch + 14
    left = COLUMN.right - width
    canvas.panel(Rect(left, POOL_TOP, width, rows * pitch + 14), DUSK, 22, HAZE)
    slots = []
    for place, tile in enumerate(pool):
        row, column = divmod(place, across)
        slot = Rect(left + 7 + column * pitch, POOL_TOP + 7 + row * pitch, pitch, pitch)
        if place == gap:
            canvas.panel(slot.inset(6), NIGHT, pitch // 8, HAZE, 4)
        else:
            canvas.put(tile_picture(tile, pitch - 10), slot.cx, slot.cy)
        if place in turned_up:
            changes.mark(canvas, slot.inset(8))
        if lettered and place < len(POOL_LETTERS):
            _draw_letter(canvas, POOL_LETTERS[place], slot, beside=across == 1)
        slots.append(slot)
    return slots


def _draw_letter(canvas: Canvas, letter: str, slot: Rect, beside: bool) -> None:
    """The letter stands beside its tile if there is room, so that it hides no road."""
    if beside:
        key = slot.w * 2 // 3
        symbols.draw_letter(canvas, letter, slot.x - 12 - key // 2, slot.cy, key)
    else:
        key = max(slot.w * 4 // 9, SMALLEST_KEY)
        symbols.draw_letter(canvas, letter, slot.x + key * 2 // 5, slot.y + key * 2 // 5, key)


def _draw_bubble(canvas: Canvas, tile: Tile, seat: int) -> None:
    canvas.panel(BUBBLE, NIGHT, 40, PEOPLES[seat].main, 12)
    canvas.put(tile_picture(tile, 204), BUBBLE.cx, BUBBLE.cy)
    canvas.disc(BUBBLE.cx + 66, BUBBLE.bottom + 24, 38, WHITE)
    canvas.disc(BUBBLE.cx + 36, BUBBLE.bottom + 60, 24, WHITE)
