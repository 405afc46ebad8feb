"""The top strip: the title, the phase, and the eight rounds with their bonuses."""

from functools import lru_cache

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, packed, sprite
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS
from rendering.tavernes.picture.colours import CANDLE, DUSK, HAZE
from rendering.tavernes.picture.dice import face
from rendering.tavernes.picture.icons import icon
from rendering.tavernes.picture.people import Appearance, bust, guest_appearance
from rendering.words import Words
from rules.tavernes.box import ROUNDS
from rules.tavernes.evening import COUNTER_GUEST_ROUNDS, GIFTS
from rules.tavernes.state import State

HEIGHT = 94
GIFT = 48


def draw(canvas: Canvas, state: State, say: Words) -> None:
    cheap = state.box.pile("three-beer")
    guest = guest_appearance(state.box, cheap[0] if cheap else 0)
    canvas.lay(_strip(state.round, guest))
    canvas.text(say(f"tavernes-picture-phase.{state.phase}"), 12, 68, 32, CREAM, align="left")


@lru_cache(maxsize=ROUNDS)
@packed
def _strip(current: int, guest: Appearance) -> Image.Image:
    canvas, right = Canvas.blank(HEIGHT, NIGHT), WIDTH - 6
    canvas.text("Les Tavernes", 8, 28, 44, GOLD, outline=4, align="left")
    for number in range(ROUNDS, current - 1, -1):
        gifts = _gifts(number, guest)
        width = 54 * len(gifts) + 6
        cell, now = Rect(right - width, 4, width, HEIGHT - 8), number == current
        right = cell.x - 4
        canvas.panel(cell, CANDLE if now else DUSK, 14, GOLD, line=4 if now else 0)
        if not now:
            canvas.box(Rect(cell.x + 3, cell.y + 32, cell.w - 6, cell.h - 35), HAZE, 11)
        canvas.text(str(number), cell.cx, cell.y + (19 if now else 17), 30, INK if now else CREAM)
        for place, gift in enumerate(gifts):
            canvas.put(gift, cell.cx + (2 * place + 1 - len(gifts)) * 29, cell.y + 57)
        if len(gifts) > 1:
            canvas.text("/", cell.cx, cell.y + 57)
    for past in range(1, current):
        canvas.put(sprite("common/moon", 40), right + 26 - 54 * past, HEIGHT // 2)
    return canvas.image


def _gifts(number: int, guest: Appearance) -> list[Image.Image]:
    if number not in GIFTS:
        return [icon("counter" if number in COUNTER_GUEST_ROUNDS else "upgrade", GIFT - 4)]
    special = {"guest": bust(guest, GIFT), "die": face(5, GIFT - 8, SEAT_COLOURS[0])}
    return [special.get(gift) or icon(gift, GIFT) for gift in GIFTS[number]]
