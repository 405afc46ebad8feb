"""The two bonuses between which a round lets a player choose."""

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect
from rendering.kit.colours import CREAM, SEAT_COLOURS
from rendering.tavernes.picture.colours import MINT, STONE, TIMBER
from rendering.tavernes.picture.dice import face
from rendering.tavernes.picture.icons import card_icon, token
from rendering.tavernes.picture.market import draw_order
from rendering.tavernes.seat_view import SeatView
from rules.tavernes import evening
from rules.tavernes.box import Card
from rules.tavernes.moves import Gift

HEIGHT = 172


def draw(canvas: Canvas, view: SeatView) -> None:
    for place, gift in enumerate(evening.GIFTS[view.state.round]):
        rect = Rect(6 + place * 528, 8, 460, HEIGHT - 16)
        is_left, x = evening.stock(view.state.offer, gift) != 0, rect.x + 304
        canvas.panel(rect, CREAM if is_left else STONE, 22)
        canvas.box(Rect(rect.x + 10, rect.y + 10, 146, rect.h - 20), MINT, 14)
        canvas.put(_gift_icon(view, gift), rect.x + 83, rect.cy + 2)
        canvas.text(view.say(f"tavernes-gift.{gift}"), x, rect.y + 48, 42)
        card = _gift_card(view, gift)
        if isinstance(card, int):
            draw_order(canvas, view.box.guests[card], x, rect.y + 108)
        else:
            canvas.text(view.say(f"tavernes-picture-does.{gift}"), x, rect.y + 108, 32, TIMBER)
        if card is not None:
            canvas.put(token("points", view.box.points(card), 52), rect.x + 146, rect.y + 34)
    canvas.text(view.say("tavernes-alt-or"), WIDTH // 2, HEIGHT // 2, 40, CREAM)


def _gift_card(view: SeatView, gift: Gift) -> Card | None:
    if gift == "guest":
        return next(iter(view.state.offer.three_beer), None)
    return None if gift == "die" else gift


def _gift_icon(view: SeatView, gift: Gift) -> Image.Image:
    if gift == "die":
        return face(5, 104, SEAT_COLOURS[view.seat])
    card = _gift_card(view, gift)
    return card_icon(view.box, 0 if card is None else card, 128)
