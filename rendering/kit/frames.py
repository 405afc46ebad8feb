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
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from isal.isal_zlib import crc32
from numpy.typing import NDArray
from PIL import Image

from rendering.kit.canvas import WIDTH, Canvas, Rect, next_frame
from rendering.kit.packing import Art, unpacked
from rendering.kit.palettes import Palette, indexed

Pixels = NDArray[np.uint8]  # Rows of palette entries.
Point = tuple[int, int]

PATCHES_BYTES = 24_000_000
ENTRY_BYTES = 500  # What keeping a patch costs, beside its pixels.


class PaletteMapper:
    """Converts colours and pictures to the entries of one palette."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._colours = bytes(palette.getpalette() or ())
        self._entries: dict[str, int] = {}

    def entry(self, colour: str) -> int:
        if colour not in self._entries:
            dot = Image.new("RGB", (1, 1), colour)
            self._entries[colour] = indexed(dot, self._palette).tobytes()[0]
        return self._entries[colour]

    def patch(self, area: Pixels, picture: Art, corner: Point, *, blend: bool) -> Pixels:
        """Returns the area as it looks under a picture whose top left is at this corner."""
        under = crc32(area.tobytes()) if blend else None
        key = self, id(picture), corner, area.shape, under
        if (patch := _patches.get(key)) is None:
            height, width = area.shape
            colours = self.image(area.copy(), (width, height), stride=width).convert("RGB")
            image = unpacked(picture)
            colours.paste(image, corner, image if blend else None)
            # Copied: Pillow's own bytes are cut from larger blocks, whose rest would stay a hole.
            patch = np.array(indexed(colours, self._palette))
            _patches.keep(key, picture, patch)
        return patch

    def image(self, pixels: Pixels, size: tuple[int, int], stride: int) -> Image.Image:
        """Wraps the pixels in an image that shares their memory."""
        image = Image.frombuffer("P", size, pixels, "raw", "P", stride, 1)
        image.putpalette(self._colours)
        return image


@dataclass(frozen=True, kw_only=True)
class IndexedCanvas(Canvas):
    pixels: Pixels  # The image shares this memory.
    mapper: PaletteMapper

    def fill(self, rect: Rect, colour: str) -> None:
        x, y, w, h = rect
        self._area(x, self.top + y, w, h).fill(self.mapper.entry(colour))

    def _paste(self, picture: Art, left: int, top: int, *, blend: bool) -> None:
        area = self._area(left, top, *picture.size)
        if area.size:
            corner = left if left < 0 else 0, top if top < 0 else 0
            area[:] = self.mapper.patch(area, picture, corner, blend=blend)

    def _area(self, left: int, top: int, width: int, height: int) -> Pixels:
        """Returns the pixels of a rectangle, clipped to the canvas."""
        if left >= 0 and top >= 0:
            return self.pixels[top : top + height, left : left + width]
        return self.pixels[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]


class FrameBuffer(threading.local):
    """Each thread reuses one buffer, since new ones would be slow and fragment the heap."""

    def __init__(self) -> None:
        self.frame: Image.Image | None = None
        self._rows = np.zeros((0, 1 + WIDTH), np.uint8)

    def rows(self, height: int) -> Pixels:
        if height > len(self._rows):
            self._rows = np.zeros((height, 1 + WIDTH), np.uint8)
        return self._rows[:height]


_buffer = FrameBuffer()


def _indexed_frame(mapper: PaletteMapper, height: int, colour: str) -> Canvas:
    rows = _buffer.rows(height + 1)  # Pillow wants a whole stride after its last row's start.
    pixels = rows[:height, 1:]
    pixels.fill(mapper.entry(colour))
    _buffer.frame = mapper.image(rows.ravel()[1:], (WIDTH, height), stride=1 + WIDTH)
    return IndexedCanvas(_buffer.frame, pixels=pixels, mapper=mapper)


def paint_rows(paint: Callable[[], Image.Image], palette: Callable[[], Palette]) -> Pixels:
    """Paints PNG rows, each led by a zero. This thread's next picture overwrites them."""
    next_frame.start = partial(_indexed_frame, _mapper_for(palette))
    try:
        frame = paint()
    finally:
        next_frame.start = None
    if frame is _buffer.frame:
        return _buffer.rows(frame.height)
    return np.pad(np.asarray(indexed(frame, palette())), ((0, 0), (1, 0)))


@lru_cache(maxsize=16)
def _mapper_for(palette: Callable[[], Palette]) -> PaletteMapper:
    return PaletteMapper(palette())


class CachedPatch(NamedTuple):
    picture: weakref.ref[Art]
    patch: Pixels
    weight: int


class PatchCache:
    """Keeps the patches used last, up to a number of bytes.

    A patch is dropped with its picture, since the picture's id is part of its key.
    """

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._kept: OrderedDict[Hashable, CachedPatch] = OrderedDict()
        self._lock = threading.RLock()  # A picture can go at any time, and in any thread.

    def get(self, key: Hashable) -> Pixels | None:
        with self._lock:
            if (kept := self._kept.get(key)) is None:
                return None
            self._kept.move_to_end(key)
            return kept.patch

    def keep(self, key: Hashable, picture: Art, patch: Pixels) -> None:
        with self._lock:
            self._drop(key)
            weight = patch.size + ENTRY_BYTES
            reference = weakref.ref(picture, lambda _: self._drop(key))
            self._kept[key] = CachedPatch(reference, patch, weight)
            self._room -= weight
            while self._room < 0:
                self._drop(next(iter(self._kept)))

    def _drop(self, key: Hashable) -> None:
        """This method uses no global name, since pictures are also freed at shutdown."""
        with self._lock:
            if kept := self._kept.pop(key, None):
                self._room += kept.weight


_patches = PatchCache(PATCHES_BYTES)
