"""The board on which a finished game announces its result."""

from rendering.kit.canvas import Canvas, Rect
from rendering.kit.colours import INK, NIGHT


def draw_banner(canvas: Canvas, rect: Rect, title: str, frame: str, fill: str) -> None:
    """The title takes the top 150 px; anything below is the caller's."""
    canvas.panel(rect, frame, 36, INK, 4)
    canvas.panel(rect.inset(12), NIGHT, 26)
    canvas.text(title, rect.cx, rect.y + 82, 112, fill, outline=7)
