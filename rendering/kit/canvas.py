"""An image, and the few strokes that the boards need."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image

from rendering.kit.colours import CREAM, INK
from rendering.kit.lettering import SMALLEST_TEXT, lettering
from rendering.kit.packing import Art, packed, unpacked
from rendering.kit.sprites import rasterise, svg

WIDTH = 1000
SMALL_PANEL = 12_000  # Up to this many pixels, one cached sprite beats eleven strokes.

Align = Literal["left", "centre", "right"]


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def cx(self) -> int:
        return self.x + self.w // 2

    @property
    def cy(self) -> int:
        return self.y + self.h // 2

    def inset(self, by: int) -> "Rect":
        return Rect(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)


def around(x: int, y: int, w: int, h: int) -> Rect:
    return Rect(x - w // 2, y - h // 2, w, h)


@dataclass(frozen=True)
class Canvas:
    """Draws on an RGB image. Points are centres, and y counts down from `top`."""

    image: Image.Image
    top: int = 0

    @classmethod
    def blank(cls, height: int, colour: str) -> "Canvas":
        return cls(Image.new("RGB", (WIDTH, height), colour))

    def below(self, y: int) -> "Canvas":
        """Returns a canvas on the same image, whose top is at this height."""
        return replace(self, top=self.top + y)

    def lay(self, scenery: Art, left: int = 0) -> None:
        """Copy an opaque layer to the top edge."""
        self._paste(scenery, left, self.top, blend=False)

    def put(self, picture: Art, x: int, y: int, align: Align = "centre") -> None:
        left = x - {"left": 0, "centre": picture.width // 2, "right": picture.width}[align]
        self._paste(picture, left, self.top + y - picture.height // 2, blend=True)

    def _paste(self, picture: Art, left: int, top: int, *, blend: bool) -> None:
        image = unpacked(picture)
        self.image.paste(image, (left, top), image if blend else None)

    def fill(self, rect: Rect, colour: str) -> None:
        x, y, w, h = rect
        self.image.paste(colour, (x, self.top + y, x + w, self.top + y + h))

    def panel(
        self, rect: Rect, colour: str, radius: int = 14, edge: str = INK, line: int = 3
    ) -> None:
        """Draws a smooth rounded rectangle. A large one is four cached corners, and fills."""
        x, y, w, h = rect
        r = min(max(radius, line), w // 2, h // 2)
        if w * h <= SMALL_PANEL:
            self.put(_rounded(w, h, r, colour, edge, line), rect.cx, rect.cy)
            return
        self.fill(Rect(x + r, y + line, w - 2 * r, h - 2 * line), colour)
        for left in (x + line, x + w - r):
            self.fill(Rect(left, y + r, r - line, h - 2 * r), colour)
        if line:
            for top in (y, y + h - line):
                self.fill(Rect(x + r, top, w - 2 * r, line), edge)
            for left in (x, x + w - line):
                self.fill(Rect(left, y + r, line, h - 2 * r), edge)
        origins = ((x, y), (x + w - r, y), (x, y + h - r), (x + w - r, y + h - r))
        for (left, top), corner in zip(origins, _corners(r, colour, edge, line), strict=True):
            self._paste(corner, left, self.top + top, blend=True)

    def box(self, rect: Rect, colour: str, radius: int) -> None:
        """Draws a panel with no outline."""
        self.panel(rect, colour, radius, line=0)

    def disc(self, x: int, y: int, size: int, colour: str) -> None:
        self.panel(around(x, y, size, size), colour, size // 2)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int = SMALLEST_TEXT,
        fill: str = INK,
        *,
        outline: int = 0,
        align: Align = "centre",
    ) -> None:
        self.put(lettering(text, size, fill, outline), x, y, align)

    def label(self, text: str, x: int, y: int, colour: str = CREAM, fill: str = INK) -> None:
        """Draws a word on a panel just wide enough for it."""
        word = lettering(text, 30, fill)
        self.panel(around(x, y, word.width + 22, 42), colour, 12)
        self.put(word, x, y)


class NextFrame(threading.local):
    """`paint_rows` says here how its thread's next frame starts, and `new_frame` takes it."""

    start: Callable[[int, str], Canvas] | None = None


next_frame = NextFrame()


def new_frame(height: int, colour: str) -> Canvas:
    """Starts a whole picture, on which only the Canvas's own methods may draw.

    It is indexed when the picture is painted to be sent, and in true colours otherwise.
    """
    start, next_frame.start = next_frame.start, None
    return (start or Canvas.blank)(height, colour)


@lru_cache(maxsize=512)
@packed
def _rounded(w: int, h: int, r: int, colour: str, edge: str, line: int) -> Image.Image:
    shape = (
        f'<rect x="{line / 2}" y="{line / 2}" width="{w - line}" height="{h - line}" '
        f'rx="{r - line / 2}" fill="{colour}" stroke="{edge}"/>'
    )
    return rasterise(svg(w, h, [shape], stroke=line), w)


@lru_cache(maxsize=256)
def _corners(r: int, colour: str, edge: str, line: int) -> tuple[Image.Image, ...]:
    """Returns the top left, top right, bottom left and bottom right corners."""
    disc = _rounded(2 * r, 2 * r, r, colour, edge, line).unpack()
    return tuple(disc.crop((x, y, x + r, y + r)) for y in (0, r) for x in (0, r))
