"""The draft's coasters: the one to choose from, in large, and the one that comes next."""

from collections import Counter

from rendering.kit import WIDTH, Canvas, Rect, around, name_tag, pawn, sprite
from rendering.kit.colours import CREAM, INK
from rendering.tavernes.picture import marks
from rendering.tavernes.picture.colours import BAIZE, DUSK, PARCHMENT, SUDS, TIMBER
from rendering.tavernes.picture.dice import draw_coaster, face
from rendering.tavernes.picture.icons import card_icon, draw_count, gain_token, icon
from rendering.tavernes.seat_view import SeatView
from rules.tavernes import spaces

HEIGHT = 318
NEXT_HEIGHT = 104
DIE_CARD = Rect(0, 60, 224, 236)


def draw(canvas: Canvas, view: SeatView) -> None:
    """Each value on the coaster gets a card, with the die and what it would do."""
    canvas.panel(Rect(6, 0, WIDTH - 12, HEIGHT - 6), BAIZE, 40, CREAM, 5)
    if view.has_picked:
        _draw_origin(canvas, view, 32)
    else:
        title = view.say("tavernes-picture-coaster", number=view.state.lap + 1)
        canvas.text(title, WIDTH // 2, 32, 34, CREAM)
    counts, pitch = Counter(view.coaster), DIE_CARD.w + 16
    for place, (value, count) in enumerate(counts.items()):
        rect = DIE_CARD._replace(x=(WIDTH - pitch * len(counts)) // 2 + 8 + place * pitch)
        if is_held := value == view.tavern.held:
            marks.ring(canvas, rect, 22)
        canvas.panel(rect, PARCHMENT, 22)
        canvas.put(face(value, 124), rect.cx, rect.y + 70)
        if count > 1:
            draw_count(canvas, count, rect.cx + 74, rect.y + 112)
        _draw_use(canvas, view, value, rect)
        if is_held:
            canvas.put(sprite("common/tick", 56), rect.right - 24, rect.y + 22)


def _draw_use(canvas: Canvas, view: SeatView, value: int, rect: Rect) -> None:
    tavern, y = view.with_die[value], rect.bottom - 52
    die = tavern.dice[-1]
    if die.space is None:
        canvas.text(view.say("tavernes-unused"), rect.cx, y, 32, TIMBER)
        return
    if isinstance(die.space, int):
        guest = tavern.seated[die.space]
        assert guest is not None
        canvas.put(card_icon(view.box, guest, 88), rect.cx - 56, y)
    else:
        canvas.put(icon(die.space, 88), rect.cx - 56, y)
    canvas.put(sprite("common/chevron", 26, INK), rect.cx + 6, y)
    canvas.put(gain_token(spaces.gain(view.box, tavern, die.space), 76), rect.cx + 62, y)
    if die.lift:
        canvas.panel(around(rect.x + 36, rect.y + 34, 56, 42), SUDS, 21, line=2)
        canvas.text(f"+{die.lift}", rect.x + 36, rect.y + 34, 32)


def draw_next(canvas: Canvas, view: SeatView) -> None:
    rect = Rect(6, 0, WIDTH - 12, NEXT_HEIGHT - 6)
    canvas.box(rect, DUSK, 20)
    _draw_origin(canvas, view, rect.cy)
    draw_coaster(canvas, view.state.taverns[view.neighbour].coaster, rect.right - 8, rect.cy, 68)


def _draw_origin(canvas: Canvas, view: SeatView, y: int) -> None:
    """Shows whose coaster comes next, and whether they have yet to take a die from it."""
    say, rival = view.say, view.neighbour
    canvas.put(pawn(rival, 36), 52, y)
    tag = name_tag(view.scene.names[rival], say.seat(rival), 180, CREAM)
    canvas.put(tag, 76, y, "left")
    passes = "these" if rival in view.state.order[: view.state.done] else "all-but-one"
    words = say(f"tavernes-picture-passes.{passes}")
    canvas.text(words, 86 + tag.width, y, fill=CREAM, align="left")
