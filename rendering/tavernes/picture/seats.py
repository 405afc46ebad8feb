"""The public board's taverns: one storey a seat."""

from collections import Counter
from collections.abc import Sequence

from rendering.kit import WIDTH, Canvas, Rect, around, sprite
from rendering.kit.colours import CREAM, GOLD, INK, SEAT_COLOURS
from rendering.tavernes.picture import room
from rendering.tavernes.picture.colours import CANDLE, OAK, PARCHMENT
from rendering.tavernes.picture.dice import draw_coaster, draw_dice
from rendering.tavernes.picture.icons import draw_count, icon, token
from rendering.tavernes.picture.room import BEAM
from rendering.words import Words
from rules.tavernes import rounds
from rules.tavernes.box import TILES
from rules.tavernes.state import State, Tavern

BAR = 606
UPGRADES_END = 738
DIE = 50


def tavern_height(seats: int) -> int:
    """The height of each tavern. Two taverns have room to show what their guests pay."""
    return 272 if seats == 2 else 198


def draw(canvas: Canvas, state: State, names: Sequence[str], say: Words) -> None:
    height, due = tavern_height(len(names)), rounds.due(state)
    inside = height - BEAM - 8
    for seat, tavern in enumerate(state.taverns):
        floor = canvas.below(seat * height)
        floor.lay(room.walls(height, inside * 6 // 10))
        _draw_beam(floor, state, seat, names[seat], say, lit=seat in due)
        room.draw_tables(floor, state.box, tavern, seat, Rect(12, BEAM, BAR - 16, inside))
        _draw_bar(floor, tavern, seat, Rect(BAR, BEAM - 3, WIDTH - 6 - BAR, inside + 7))


def _draw_beam(canvas: Canvas, state: State, seat: int, name: str, say: Words, lit: bool) -> None:
    """Lit, and with an arrow, while the game waits for this seat."""
    tavern, y = state.taverns[seat], BEAM // 2
    if lit:
        canvas.panel(Rect(6, 0, WIDTH - 12, BEAM), CANDLE, 18, SEAT_COLOURS[seat], 5)
    tiles = [tile for tile in TILES if tile in tavern.upgrades]
    pitch = 50 if len(tiles) < 8 else 42
    left = UPGRADES_END - pitch * len(tiles)
    end = room.draw_keeper(canvas, state, seat, name, say, left - 124, INK if lit else CREAM)
    if lit:
        canvas.put(sprite("common/arrow", 42, SEAT_COLOURS[seat], 180), end + 28, y)
    for place, tile in enumerate(tiles):
        x = left + place * pitch + pitch // 2
        canvas.panel(around(x, y, pitch - 1, 50), CREAM, 10, GOLD)
        canvas.put(icon(tile, pitch - 8), x, y)
    if tavern.counter_guests:
        canvas.put(token("counter", tavern.counter_guests, 54), 770, y - 1)
    room.draw_purse(canvas, tavern.coins, tavern.beer, tavern.score(state.box))


def _draw_bar(canvas: Canvas, tavern: Tavern, seat: int, bar: Rect) -> None:
    """The cards in play, above the dice that are not on a table and the coaster."""
    canvas.panel(bar, OAK, 14)
    shelf = Rect(bar.x + 3, bar.y + 3, bar.w - 6, (bar.h - 18) // 2)
    canvas.box(shelf, PARCHMENT, 11)
    for place, (kind, count) in enumerate(Counter(tavern.cards).items()):
        x = shelf.x + 34 + place * 74
        canvas.put(icon(kind, min(shelf.h - 5, 66)), x, shelf.cy + 1)
        if count > 1:
            draw_count(canvas, count, x + 22, shelf.cy + shelf.h // 4)
    y = (shelf.bottom + bar.bottom) // 2
    loose = [die for die in tavern.dice if not isinstance(die.space, int)]
    draw_dice(canvas, loose, seat, bar.x + 10, y, DIE)
    if tavern.coaster:
        draw_coaster(canvas, tavern.coaster, bar.right - 6, y - 1, DIE - 2)
