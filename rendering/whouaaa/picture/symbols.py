"""The buttons' symbols. Each is on a white key, so that all that can be pressed looks alike."""

from typing import Literal

from rendering.kit import Canvas, around, sprite
from rendering.kit.colours import WHITE
from rendering.whouaaa.picture.colours import GO
from rendering.whouaaa.picture.tiles import house

Symbol = Literal["die", "rainbow", "yum", "back", "frog", "pig", "fox", "panda"]
KEY = 88


def draw(canvas: Canvas, symbol: Symbol, x: int, y: int, size: int = KEY) -> None:
    _draw_key(canvas, x, y, size)
    canvas.put(sprite(f"whouaaa/{symbol}", size * 4 // 5), x, y)


def draw_letter(canvas: Canvas, letter: str, x: int, y: int, size: int) -> None:
    _draw_key(canvas, x, y, size)
    canvas.text(letter, x, y, size * 5 // 6)


def draw_house(canvas: Canvas, seat: int, x: int, y: int, size: int) -> None:
    """A choice that builds a house is green and shows one, like its button."""
    canvas.panel(around(x, y, size, size), GO, size // 2, WHITE, 4)
    canvas.put(house(seat, size * 4 // 5), x, y - size // 20)


def _draw_key(canvas: Canvas, x: int, y: int, size: int) -> None:
    canvas.panel(around(x, y, size, size), WHITE, size // 4, line=4)
