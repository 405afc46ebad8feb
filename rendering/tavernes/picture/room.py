"""A tavern's common room: its walls, the beam with its keeper's name, and the tables."""

from functools import lru_cache

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, around, name_tag, pawn, sprite
from rendering.kit.colours import CREAM, INK, NIGHT, SEAT_COLOURS
from rendering.tavernes.picture.colours import FLOOR, OAK, PLASTER, TIMBER
from rendering.tavernes.picture.dice import draw_die, draw_space
from rendering.tavernes.picture.people import bust, guest_look
from rendering.tavernes.picture.symbols import draw_count, icon, table, token
from rendering.words import Words
from rules.tavernes.box import Box
from rules.tavernes.state import State, Tavern

BEAM = 62
TALL = 200  # A room this high has space for what each guest pays.
WIDEST_TABLE = 194
BROAD = 122  # A table this wide holds a die and a coin side by side.


@lru_cache(maxsize=4)
def walls(height: int, wall: int) -> Image.Image:
    """The beam, then plaster for `wall` pixels, then floorboards."""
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
        if post in (1, 3):
            canvas.put(icon("window", wall * 6 // 10), x, BEAM + wall * 42 // 100)
    canvas.fill(Rect(left, floor - wall // 6, inner, wall // 6), OAK)
    canvas.panel(room._replace(h=BEAM), TIMBER, 18)
    return canvas.image


def draw_keeper(
    canvas: Canvas, state: State, seat: int, name: str, say: Words, width: int, fill: str = CREAM
) -> int:
    """On the beam: pawn, name and the first player's rosette. Returns where they end."""
    y, first = BEAM // 2, seat == state.first
    canvas.put(pawn(seat, 42), 40, y - 1)
    tag = name_tag(name, say("seat-name", number=seat + 1), width - 46 * first, fill, 32)
    canvas.put(tag, 70, y, "left")
    if first:
        canvas.put(icon("first", 44), 96 + tag.width, y)
    return 70 + tag.width + 46 * first


def draw_purse(canvas: Canvas, coins: int, beer: int, score: int) -> None:
    for x, kind, amount in ((832, "coin", coins), (894, "beer", beer), (956, "points", score)):
        canvas.put(token(kind, amount, 56), x, BEAM // 2)


def draw_tables(canvas: Canvas, box: Box, tavern: Tavern, seat: int, area: Rect) -> None:
    """Tables narrow as they multiply. The hearth takes any room that they leave."""
    seated = tavern.seated or (None,) * tavern.tables
    tall = area.h >= TALL
    pitch = min(area.w // len(seated), WIDEST_TABLE if tall else BROAD)
    stacked = tall and pitch < BROAD
    height = 120 if stacked else 90 if tall else 62
    top, figure = area.bottom - height, min(area.h - height + 6, pitch * 5 // 4)
    if area.w - pitch * len(seated) >= (hearth := area.h * 9 // 10):
        canvas.put(sprite("tavernes/hearth", hearth), area.right, area.cy, "right")

    for number, card in enumerate(seated):
        x = area.x + number * pitch + pitch // 2
        if card is not None:
            canvas.put(bust(guest_look(box, card), figure), x, top + 6 - figure // 2)
        canvas.put(table(pitch - 4, height, SEAT_COLOURS[seat]), x, top + height // 2)
    for number, card in enumerate(seated):
        if card is None:
            continue
        x, y, size = area.x + number * pitch + pitch // 2, top + 29, min(pitch - 6, 46)
        pay = token("coin", box.guests[card].coins, max(size, 40) if stacked else 52)
        if stacked:
            canvas.put(pay, x, y + 54)
        elif tall:
            y, size = top + 47, 54
            canvas.panel(around(x, y, BROAD - 4, 62), CREAM, 14, INK, 0)
            canvas.put(pay, x + 28, y)
        if card == box.noble and tavern.nobles > 1:
            draw_count(canvas, tavern.nobles, x + min(pitch // 2 - 22, 46), top - figure // 4)
        x -= 28 * (tall and not stacked)
        if die := next((die for die in tavern.dice if die.space == number), None):
            draw_die(canvas, die, seat, x, y, size)
        else:
            draw_space(canvas, box.guests[card].die, x, y, size)
