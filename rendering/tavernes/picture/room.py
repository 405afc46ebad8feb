"""A tavern's common room: its walls, the beam with its keeper's name, and the tables."""

from collections.abc import Collection
from functools import cache, lru_cache

from PIL import Image

from rendering.kit import (
    WIDTH,
    Canvas,
    Rect,
    around,
    name_tag,
    packed,
    pawn,
    rasterise,
    sprite,
    svg,
)
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS
from rendering.tavernes.picture import marks
from rendering.tavernes.picture.colours import CANDLE, FLOOR, OAK, PINE, PLASTER, TIMBER
from rendering.tavernes.picture.dice import draw_die, draw_space
from rendering.tavernes.picture.icons import draw_count, icon, token
from rendering.tavernes.picture.people import bust, guest_appearance
from rendering.words import Words
from rules.tavernes.box import TILES, Box, Guest, Tile
from rules.tavernes.state import Die, State, Tavern

BEAM = 62
TALL = 200  # A room this high has space for what each guest pays.
WIDEST_TABLE = 194
UPGRADES_END = 738
SCALLOP = 22
ROSETTE = 46  # The width that the first player's mark takes.
# The heights of tables.
LOW = 62  # For a die.
MIDDLING = 90  # For a die beside a coin.
HIGH = 120  # For a die above a coin.
BROAD = 122  # A table this wide holds a die and a coin side by side.


@lru_cache(maxsize=5)
@packed
def walls(height: int, wall: int, *, windows: bool = False) -> Image.Image:
    """Draws the beam, then plaster for `wall` pixels, then floorboards."""
    canvas, floor = Canvas.blank(height, NIGHT), BEAM + wall
    room = Rect(6, 0, WIDTH - 12, height - 4)
    left, inner = room.x + 3, room.w - 6
    canvas.panel(room, FLOOR, 18)
    canvas.fill(Rect(left, BEAM - 16, inner, wall + 16), PLASTER)
    for row, y in enumerate(range(floor, room.bottom - 34, 30)):
        canvas.fill(Rect(left, y + 30, inner, 3), OAK)
        for x in range(60 + row % 3 * 60, room.right, 180):
            canvas.fill(Rect(x, y, 3, 30), OAK)
    for post, x in enumerate(range(left + 6, WIDTH, WIDEST_TABLE)):
        canvas.fill(Rect(x - 6, BEAM, 12, wall), TIMBER)
        if windows and post in (1, 3):
            canvas.put(icon("window", wall * 6 // 10), x, BEAM + wall * 42 // 100)
    canvas.fill(Rect(left, floor - wall // 6, inner, wall // 6), OAK)
    canvas.panel(room._replace(h=BEAM), TIMBER, 18)
    return canvas.image


@cache
@packed
def bare_beam() -> Image.Image:
    canvas = Canvas.blank(BEAM, NIGHT)
    canvas.panel(Rect(6, 0, WIDTH - 12, BEAM), TIMBER, 18)
    return canvas.image


def draw_beam(
    canvas: Canvas,
    state: State,
    seat: int,
    name: str,
    say: Words,
    *,
    lit: bool = False,
    purse: bool = True,
    upgrades: bool = True,
    new_tiles: Collection[Tile] = (),
) -> None:
    """The beam shows a tavern's keeper and holdings, and is lit while the game waits for it."""
    tavern, y = state.taverns[seat], BEAM // 2
    if lit:
        canvas.panel(Rect(6, 0, WIDTH - 12, BEAM), CANDLE, 18, SEAT_COLOURS[seat], 5)
    tiles = [tile for tile in TILES if upgrades and tile in tavern.upgrades]
    pitch = 50 if len(tiles) < 8 else 42
    left = UPGRADES_END - pitch * len(tiles)

    rosette = ROSETTE if seat == state.first else 0
    tag = name_tag(name, say.seat(seat), left - 124 - rosette, INK if lit else CREAM, 32)
    canvas.put(pawn(seat, 42), 40, y - 1)
    canvas.put(tag, 70, y, "left")
    if rosette:
        canvas.put(icon("first", 44), 96 + tag.width, y)
    if lit:
        canvas.put(sprite("common/arrow", 42, SEAT_COLOURS[seat], 180), 98 + tag.width + rosette, y)

    for place, tile in enumerate(tiles):
        x = left + place * pitch + pitch // 2
        canvas.panel(around(x, y, pitch - 1, 50), CREAM, 10, GOLD)
        canvas.put(icon(tile, pitch - 8), x, y)
        if tile in new_tiles:
            marks.sparkle(canvas, x + 16, y - 18, 26)
    if tavern.counter_guests:
        canvas.put(token("counter", tavern.counter_guests, 54), 770, y - 1)
    if purse:
        canvas.put(token("coin", tavern.coins, 56), 832, y)
        canvas.put(token("beer", tavern.beer, 56), 894, y)
    canvas.put(token("points", tavern.score(state.box), 56), 956, y)


def draw_garlands(canvas: Canvas, tavern: Tavern) -> None:
    """Each upgrade hangs one more garland under the beam."""
    for number in range(len(tavern.upgrades)):
        canvas.put(sprite("tavernes/room/garland", 108), 68 + 108 * number, BEAM + 20)


def draw_tables(
    canvas: Canvas, box: Box, tavern: Tavern, seat: int, area: Rect, marked: Collection[int] = ()
) -> None:
    """Tables narrow as they multiply. The hearth takes any room that they leave."""
    seated = tavern.seated or (None,) * tavern.tables
    tall = area.h >= TALL
    pitch = min(area.w // len(seated), WIDEST_TABLE if tall else BROAD)
    if not tall:
        height = LOW
    elif pitch >= BROAD:
        height = MIDDLING
    else:
        height = HIGH
    first = Rect(area.x + 2, area.bottom - height, pitch - 4, height)
    tables = [first._replace(x=first.x + number * pitch) for number in range(len(seated))]
    figure = min(area.h - height + 6, pitch * 5 // 4)

    if area.w - pitch * len(seated) >= (hearth := area.h * 9 // 10):
        canvas.put(icon("hearth", hearth), area.right, area.cy, "right")
    for table, card in zip(tables, seated, strict=True):
        if card is not None:
            canvas.put(
                bust(guest_appearance(box, card), figure), table.cx, table.y + 6 - figure // 2
            )
        canvas.put(_table(table.w, table.h, SEAT_COLOURS[seat]), table.cx, table.cy)
    # Only now, since marks may reach over the next table.
    dice = {die.space: die for die in tavern.dice}
    marked_tables = [tavern.dice[number].space for number in marked]
    for number, (table, card) in enumerate(zip(tables, seated, strict=True)):
        if card == box.noble and tavern.nobles > 1:
            x = table.cx + (46 if pitch >= BROAD else 0)
            draw_count(canvas, tavern.nobles, x, table.y - 18)
        if card is not None:
            guest, is_marked = box.guests[card], number in marked_tables
            _draw_order(canvas, guest, dice.get(number), seat, table, is_marked)


def _draw_order(
    canvas: Canvas, guest: Guest, die: Die | None, seat: int, table: Rect, is_marked: bool
) -> None:
    """Shows the die that a guest has or wants and, unless the table is low, what it pays."""
    x, y, size = table.cx, table.y + 30, min(table.w - 2, 48)
    if table.h == HIGH:
        canvas.put(token("coin", guest.coins, max(size, 36)), x, y + 54)
    elif table.h == MIDDLING:
        x, y, size = x - 28, table.y + 47, 54
        canvas.box(around(table.cx, y, BROAD - 4, 62), CREAM, 14)
        canvas.put(token("coin", guest.coins, 52), table.cx + 28, y)
    if die:
        draw_die(canvas, die, seat, x, y, size, is_marked=is_marked)
    else:
        draw_space(canvas, guest.die, x, y, size)


@lru_cache(maxsize=96)
@packed
def _table(w: int, h: int, cloth: str) -> Image.Image:
    """Tables are drawn to any proportions, so that a crowded room can have narrow ones."""
    side, top = w // 8 if w > 150 else w // 12, min(h // 5, 18)
    count = max((w - 2 * side) // SCALLOP, 3)
    step = (w - 2 * side) / count
    hem = f"q{-step / 2} 10 {-step} 0" * count
    parts = [
        f'<path d="M{side / 2} {top}h12V{h - 2}h-12ZM{w - side / 2} {top}h-12V{h - 2}h12Z" '
        f'fill="{OAK}"/>',
        f'<path d="M{side} 2H{w - side}L{w - 2} {top}v{top * 0.7}H2V{top}Z" fill="{PINE}"/>',
        f'<path d="M{side * 1.6} 2H{w - side * 1.6}L{w - side} {top}V{h - 9}{hem}V{top}Z" '
        f'fill="{cloth}"/>',
    ]
    return rasterise(svg(w, h, parts, stroke=3), w)
