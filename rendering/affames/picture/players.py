"""One panel a seat: name, power and hand, lit while the game waits for that seat."""

from collections import Counter
from collections.abc import Sequence

from rendering.affames.picture.scenery import MAGIC, STONE
from rendering.kit import WIDTH, Canvas, Rect, lettering, name_tag, pawn, sprite
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS, WHITE
from rendering.words import Words
from rules.affames import Affames
from rules.affames.box import Foods, Power
from rules.affames.state import State

HEIGHT = 116
CARD_WIDTH = 52
POWER_WIDTH = 56
PAWN_WIDTH = 58
WIDEST_NAME = 560


def draw(canvas: Canvas, state: State, names: Sequence[str], say: Words) -> None:
    canvas.fill(Rect(0, 0, WIDTH, HEIGHT), NIGHT)
    due = Affames().due(state)
    pitch = (WIDTH - 6) // len(state.players)
    for seat, player in enumerate(state.players):
        rect = Rect(6 + seat * pitch, 2, pitch - 6, HEIGHT - 6)
        lit = seat in due or state.over
        canvas.panel(rect, CREAM if lit else STONE, 16, SEAT_COLOURS[seat], 5 if lit else 3)
        line = _draw_belongings(canvas, rect, seat, player.power, player.hand, say)
        if seat in due:
            canvas.put(sprite("common/arrow", 40, SEAT_COLOURS[seat], 270), rect.x + 84, -3)
        name = name_tag(names[seat], say.seat(seat), min(line.w, WIDEST_NAME))
        canvas.put(name, line.x, line.cy, "left")
        if player.has_fed:
            canvas.put(sprite("common/tick", 32), rect.x + 14, rect.y + 8)
        if seat == state.chief:
            _draw_crown(canvas, state, rect)


def _draw_belongings(
    canvas: Canvas, rect: Rect, seat: int, power: Power | None, hand: Foods, say: Words
) -> Rect:
    """Pawn, power and cards. Returns the room that they leave for the name."""
    line = Rect(rect.x + 62, rect.y + 8, rect.w - 68, 38)
    shelf = Rect(rect.x + 8, rect.bottom - 66, rect.w - 16, 58)
    cards = CARD_WIDTH * len(set(hand))
    if PAWN_WIDTH + (POWER_WIDTH if power else 0) + cards <= shelf.w:
        canvas.put(pawn(seat, 56), rect.x + 35, rect.bottom - 43)
        shelf = shelf._replace(x=shelf.x + PAWN_WIDTH, w=shelf.w - PAWN_WIDTH)
    else:
        canvas.put(pawn(seat, 42), rect.x + 30, rect.y + 14)

    if power and POWER_WIDTH + cards * 3 // 4 > shelf.w:
        _draw_power(canvas, power, rect.right - 29, rect.y + 17)
        line = line._replace(w=line.w - 48)
    elif power:
        _draw_power(canvas, power, shelf.x + 26, shelf.cy)
        used = POWER_WIDTH
        title = lettering(say(f"affames-power.{power}"), 29)
        if used + title.width + 12 + cards <= shelf.w:
            canvas.put(title, shelf.x + used, shelf.cy, "left")
            used += title.width + 12
        shelf = shelf._replace(x=shelf.x + used, w=shelf.w - used)
    _draw_hand(canvas, hand, shelf)
    return line


def _draw_power(canvas: Canvas, power: Power, x: int, y: int) -> None:
    canvas.disc(x, y, 52, MAGIC)
    canvas.put(sprite(f"affames/{power}", 46), x, y)


def _draw_hand(canvas: Canvas, hand: Foods, shelf: Rect) -> None:
    """Identical cards share a slot."""
    counts = Counter(hand)
    width = min(CARD_WIDTH, shelf.w // max(len(counts), 1))
    slots = [shelf._replace(x=shelf.x + n * width, w=width - 1) for n in range(len(counts))]
    for slot in slots:
        canvas.panel(slot, WHITE, 8, line=2)
    for slot, (food, count) in zip(slots, counts.items(), strict=True):
        icon = sprite(f"affames/{food}", 48 if width == CARD_WIDTH else 40)
        canvas.put(icon, slot.cx, slot.cy - 7 if count > 1 else slot.cy)
        if count > 1:
            canvas.disc(slot.right - 15, slot.bottom - 8, 30, INK)
            canvas.text(str(count), slot.right - 15, slot.bottom - 8, fill=WHITE)


def _draw_crown(canvas: Canvas, state: State, rect: Rect) -> None:
    """The chief's crown, with "+1" while the bonus is there for the taking."""
    canvas.put(sprite("affames/crown", 50), rect.x + 134, rect.y - 10)
    if state.chief_may_help and not state.over:
        canvas.text("+1", rect.x + 158, rect.y - 8, 29, GOLD, outline=3, align="left")
