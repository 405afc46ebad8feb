"""The rivals' scores, along the top edge of a private picture."""

from rendering.kit import WIDTH, Canvas, name_tag, pawn
from rendering.kit.colours import CREAM
from rendering.tavernes.picture.colours import HAZE
from rendering.tavernes.picture.icons import token
from rendering.tavernes.seat_view import SeatView

HEIGHT = 48
NAME = 160


def draw(canvas: Canvas, view: SeatView) -> None:
    say, y, right = view.say, HEIGHT // 2, WIDTH - 12
    canvas.text(view.rivals_title, 10, y, fill=HAZE, align="left")
    for seat, score in reversed(view.rival_scores.items()):
        tag = name_tag(view.scene.names[seat], say.seat(seat), NAME, CREAM)
        canvas.put(token("points", score, 46), right - 26, y)
        canvas.put(tag, right - 54, y, "right")
        canvas.put(pawn(seat, 32), right - 72 - tag.width, y)
        right -= tag.width + 98
