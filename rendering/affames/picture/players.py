"""One panel a seat: name, power and hand, lit while the game waits for that seat."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rendering.affames.picture.changes import draw_difference, draw_sparkle
from rendering.affames.picture.scenery import MAGIC, STONE
from rendering.kit import WIDTH, Canvas, Rect, around, lettering, name_tag, pawn, sprite
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS, WHITE
from rendering.words import Words
from rules.affames.box import Foods, Power
from rules.affames.state import State

HEIGHT = 126
ROOMY = 480  # A panel this wide has a tall pawn and tall cards, and its power beside the name.
CARD = "#cfe6f5"  # On white, milk would not show.
RIBBON_HEIGHT = 36
RIBBON_WIDTH = 232  # With the longest of the powers' names.
CROWN_WIDTH = 46
WIDEST_NAME = 560


class Places(NamedTuple):
    pawn: Rect
    name: Rect
    hand: Rect
    power: Rect


def draw(
    canvas: Canvas,
    state: State,
    before: State,
    names: Sequence[str],
    due: Sequence[int],
    say: Words,
) -> None:
    canvas.fill(Rect(0, 0, WIDTH, HEIGHT), NIGHT)
    pitch = (WIDTH - 6) // len(state.players)
    for seat, (player, earlier) in enumerate(zip(state.players, before.players, strict=True)):
        panel = Rect(6 + seat * pitch, 0, pitch - 6, HEIGHT - 8)
        lit = seat in due or not due
        canvas.panel(panel, CREAM if lit else STONE, 16, SEAT_COLOURS[seat], 5 if lit else 3)
        places = _places(panel, is_chief=seat == state.chief)
        canvas.put(pawn(seat, places.pawn.w), places.pawn.cx, places.pawn.cy)
        name = name_tag(names[seat], say.seat(seat), min(places.name.w, WIDEST_NAME))
        canvas.put(name, places.name.x, places.name.cy, "left")
        if seat in due and (state.waiting or state.question):  # Feeding is the whole team's.
            canvas.put(sprite("common/arrow", 32, SEAT_COLOURS[seat], 270), places.name.x + 20, -8)
        if power := player.power or earlier.power:
            _draw_power(canvas, power, places.power, say, spent=not player.power)
        _draw_hand(canvas, player.hand, earlier.hand, places.hand)
        if player.has_fed:
            canvas.put(sprite("common/tick", 32), panel.x + 12, panel.y + 22)
        if seat == state.chief:
            _draw_crown(canvas, state, panel)


def _places(panel: Rect, *, is_chief: bool) -> Places:
    x, crown = panel.x, CROWN_WIDTH if is_chief else 0
    if panel.w < ROOMY:
        return Places(
            pawn=around(x + 28, 12, 40, 54),
            name=Rect(x + 52, 4, panel.w - 58 - crown, 34),
            hand=Rect(x + 8, 39, panel.w - 16, 50),
            power=Rect(x + 6, HEIGHT - RIBBON_HEIGHT, RIBBON_WIDTH, RIBBON_HEIGHT),
        )
    power = Rect(panel.right - RIBBON_WIDTH - crown - 4, 8, RIBBON_WIDTH, RIBBON_HEIGHT)
    return Places(
        pawn=around(x + 44, 60, 72, 96),
        name=Rect(x + 86, 8, power.x - x - 90, 36),
        hand=Rect(x + 86, 48, panel.w - 96, 62),
        power=power,
    )


def _draw_power(canvas: Canvas, power: Power, place: Rect, say: Words, *, spent: bool) -> None:
    """A power that has just been played is struck out."""
    title = lettering(say(f"affames-power.{power}"), 29, WHITE)
    ribbon = place._replace(w=title.width + 56)
    canvas.panel(ribbon, MAGIC, ribbon.h // 2)
    canvas.put(sprite(f"affames/{power}", 36), ribbon.x + 23, ribbon.cy)
    canvas.put(title, ribbon.x + 44, ribbon.cy, "left")
    if spent:
        canvas.fill(Rect(ribbon.x + 4, ribbon.cy - 2, ribbon.w - 8, 5), GOLD)


def _draw_hand(canvas: Canvas, hand: Foods, earlier: Foods, shelf: Rect) -> None:
    """Identical cards share a slot."""
    counts = Counter(hand)
    width = min(shelf.h + 2, shelf.w // max(len(counts), 1))
    slots = {
        food: shelf._replace(x=shelf.x + place * width, w=width - 1)
        for place, food in enumerate(counts)
    }
    drawn = counts - Counter(earlier)
    for food, slot in slots.items():
        canvas.panel(slot, GOLD if food in drawn else CARD, 8, line=2)
    for food, slot in slots.items():
        canvas.put(sprite(f"affames/{food}", max(width - 6, 40)), slot.cx, slot.cy)
        if counts[food] > 1:
            canvas.disc(slot.right - 12, slot.bottom - 12, 30, INK)
            canvas.text(str(counts[food]), slot.right - 12, slot.bottom - 12, fill=WHITE)
        if food in drawn:
            draw_sparkle(canvas, slot.right - 6, slot.y + 6, 30)
    if spent := (Counter(earlier) - counts).total():
        x = min(shelf.x + len(slots) * width + 26, shelf.right - 16)
        draw_difference(canvas, -spent, x, shelf.cy)


def _draw_crown(canvas: Canvas, state: State, panel: Rect) -> None:
    """The chief's crown shows "+1" while the bonus can be taken."""
    canvas.put(sprite("affames/crown", CROWN_WIDTH), panel.right - 28, panel.y + 18)
    if state.chief_may_help and not state.over:
        canvas.text("+1", panel.right - 24, panel.y + 40, 29, GOLD, outline=3)
