"""What has changed since the previous picture: always a ring and a sparkle."""

from rendering.kit import Canvas, Rect, around, sprite
from rendering.kit.colours import GOLD, INK, WHITE

RING = 7


def ring(canvas: Canvas, rect: Rect, radius: int = 16) -> None:
    """Draw the ring first, since it shows around the edges of what then covers it."""
    canvas.panel(rect.inset(-RING), GOLD, radius + RING, line=2)


def sparkle(canvas: Canvas, x: int, y: int, size: int = 40) -> None:
    canvas.put(sprite("common/sparkle", size + 12, INK), x, y)
    canvas.put(sprite("common/sparkle", size, WHITE), x, y)


def difference(canvas: Canvas, amount: int, x: int, y: int) -> None:
    text = f"{amount:+}"
    canvas.panel(around(x, y, 20 + 18 * len(text), 40), GOLD, 20)
    canvas.text(text, x, y, 32)
