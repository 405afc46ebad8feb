"""The band that shows who is to hold a shared phone, for a child who cannot read."""

from collections.abc import Sequence

from rendering.affames.picture.scenery import STONE
from rendering.kit import WIDTH, Canvas, Rect, name_tag, pawn, sprite
from rendering.kit.colours import CREAM, NIGHT, SEAT_COLOURS
from rendering.kit.pawns import phone
from rendering.words import Words

HEIGHT = 108
MIDDLE = 52
PAWN = 74


def draw(canvas: Canvas, holders: Sequence[int], names: Sequence[str], say: Words) -> None:
    """The band takes the colour of one holder. Several decide together."""
    first, *others = holders
    canvas.fill(Rect(0, 0, WIDTH, HEIGHT), NIGHT)
    canvas.panel(Rect(6, 2, WIDTH - 12, HEIGHT - 8), STONE if others else SEAT_COLOURS[first], 24)
    canvas.put(phone(54), 84, MIDDLE)
    canvas.put(sprite("common/arrow", 64, CREAM), 170, MIDDLE)
    plate = Rect(220, 8, WIDTH - 260, HEIGHT - 20)
    canvas.panel(plate._replace(w=plate.w if others else plate.w - 120), CREAM, plate.h // 2)
    for place, seat in enumerate(holders):
        canvas.put(pawn(seat, PAWN), plate.x + 76 + place * PAWN, MIDDLE - 2)
    x = plate.x + 50 + len(holders) * PAWN
    if others:
        canvas.text(say("affames-picture-together"), x, MIDDLE, 56, align="left")
    else:
        tag = name_tag(names[first], say.seat(first), plate.right - 150 - x, size=64)
        canvas.put(tag, x, MIDDLE, "left")
