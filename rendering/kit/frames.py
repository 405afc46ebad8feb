"""Painting a whole picture straight in its palette, at one byte a pixel.

Smooth edges need true colours, which are slow to blend and to match with the palette. But a sprite
nearly always lands on pixels that it has landed on before, at this table or another. So each blend
is done once, and kept as a ready, opaque patch.
"""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from isal.isal_zlib import crc32
from numpy.typing import NDArray
from PIL import Image

from rendering.kit.canvas import WIDTH, Canvas, Rect
from rendering.kit.palettes import Palette, indexed

Pixels = NDArray[np.uint8]  # Rows of palette entries.
Point = tuple[int, int]

PATCHES_BYTES = 24_000_000
ENTRY_BYTES = 500  # What keeping a patch costs, beside its pixels.


class Inks:
    """What colours and pictures become in one palette."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._colours = bytes(palette.getpalette() or ())
        self._entries: dict[str, int] = {}

    def entry(self, colour: str) -> int:
        if colour not in self._entries:
            dot = Image.new("RGB", (1, 1), colour)
            self._entries[colour] = indexed(dot, self._palette).tobytes()[0]
        return self._entries[colour]

    def patch(self, area: Pixels, picture: Image.Image, corner: Point, *, blend: bool) -> Pixels:
        """What the area becomes under a picture whose top left is at this corner."""
        under = crc32(area.tobytes()) if blend else None
        key = self, id(picture), corner, area.shape, under
        if (patch := _patches.get(key)) is None:
            height, width = area.shape
            colours = self.image(area.copy(), (width, height), stride=width).convert("RGB")
            colours.paste(picture, corner, picture if blend else None)
            # Copied: Pillow's own bytes are cut from larger blocks, whose rest would stay a hole.
            patch = np.array(indexed(colours, self._palette))
            _patches.keep(key, picture, patch)
        return patch

    def image(self, pixels: Pixels, size: tuple[int, int], stride: int) -> Image.Image:
        """It shares their memory."""
        image = Image.frombuffer("P", size, pixels, "raw", "P", stride, 1)
        image.putpalette(self._colours)
        return image


@dataclass(frozen=True, kw_only=True)
class IndexedCanvas(Canvas):
    pixels: Pixels  # The image's own.
    inks: Inks

    def fill(self, rect: Rect, colour: str) -> None:
        x, y, w, h = rect
        self._area(x, self.top + y, w, h).fill(self.inks.entry(colour))

    def _paste(self, picture: Image.Image, left: int, top: int, *, blend: bool) -> None:
        area = self._area(left, top, *picture.size)
        if area.size:
            corner = left if left < 0 else 0, top if top < 0 else 0
            area[:] = self.inks.patch(area, picture, corner, blend=blend)

    def _area(self, left: int, top: int, width: int, height: int) -> Pixels:
        """Without what lies beyond the edges."""
        if left >= 0 and top >= 0:
            return self.pixels[top : top + height, left : left + width]
        return self.pixels[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]


class Easel(threading.local):
    """A thread's memory for frames. New megabytes for each would be slow, and riddle the heap."""

    def __init__(self) -> None:
        self.inks: Inks | None = None  # While a picture is painted to be sent, until its frame.
        self.frame: Image.Image | None = None
        self._rows = np.zeros((0, 1 + WIDTH), np.uint8)

    def rows(self, height: int) -> Pixels:
        if height > len(self._rows):
            self._rows = np.zeros((height, 1 + WIDTH), np.uint8)
        return self._rows[:height]


_easel = Easel()


def new_frame(height: int, colour: str) -> Canvas:
    """For a whole picture that only a Canvas's own strokes will draw on.

    It is indexed when the picture is painted to be sent, and in true colours otherwise.
    """
    inks, _easel.inks = _easel.inks, None
    if not inks:
        return Canvas.blank(height, colour)
    rows = _easel.rows(height + 1)  # Pillow wants a whole stride after its last row's start.
    pixels = rows[:height, 1:]
    pixels.fill(inks.entry(colour))
    _easel.frame = inks.image(rows.ravel()[1:], (WIDTH, height), stride=1 + WIDTH)
    return IndexedCanvas(_easel.frame, pixels=pixels, inks=inks)


def paint_rows(paint: Callable[[], Image.Image], palette: Callable[[], Palette]) -> Pixels:
    """Each row starts with a zero, as a PNG wants. They last until this thread's next picture."""
    _easel.inks = _inks_of(palette)
    try:
        frame = paint()
    finally:
        _easel.inks = None
    if frame is _easel.frame:
        return _easel.rows(frame.height)
    return np.pad(np.asarray(indexed(frame, palette())), ((0, 0), (1, 0)))


@lru_cache(maxsize=16)
def _inks_of(palette: Callable[[], Palette]) -> Inks:
    return Inks(palette())


class Kept(NamedTuple):
    picture: weakref.ref[Image.Image]
    patch: Pixels
    weight: int


class Patches:
    """Those used last, up to a number of bytes. Each goes with its picture, whose id is its key."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._kept: OrderedDict[Hashable, Kept] = OrderedDict()
        self._lock = threading.RLock()  # A picture can go at any time, and in any thread.

    def get(self, key: Hashable) -> Pixels | None:
        with self._lock:
            if (kept := self._kept.get(key)) is None:
                return None
            self._kept.move_to_end(key)
            return kept.patch

    def keep(self, key: Hashable, picture: Image.Image, patch: Pixels) -> None:
        with self._lock:
            self._drop(key)
            weight = patch.size + ENTRY_BYTES
            self._kept[key] = Kept(weakref.ref(picture, lambda _: self._drop(key)), patch, weight)
            self._room -= weight
            while self._room < 0:
                self._drop(next(iter(self._kept)))

    def _drop(self, key: Hashable) -> None:
        """It uses no global name, since pictures also go while Python shuts down."""
        with self._lock:
            if kept := self._kept.pop(key, None):
                self._room += kept.weight


_patches = Patches(PATCHES_BYTES)
