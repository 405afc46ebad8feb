"""From a frame to a small PNG, quickly: one byte a pixel, over a palette chosen once a game."""

import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass

from isal import isal_zlib
from PIL import Image

from rendering.kit.frames import paint_indexed
from rendering.kit.palettes import Palette, indexed

LARGEST_FILE = 200_000  # Bytes. A larger file is compressed again, more slowly and better.
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


@dataclass(frozen=True)
class Illustration:
    """A picture yet to be drawn. The two callables are slow, and safe to run in any thread."""

    paint: Callable[[], Image.Image]
    palette: Callable[[], Palette]
    alt: str

    def png(self) -> bytes:
        return encode(paint_indexed(self.paint, self.palette), self.palette())


def encode(frame: Image.Image, palette: Palette) -> bytes:
    frame = indexed(frame, palette)
    quick = _png(frame, isal_zlib.compress)
    return quick if len(quick) < LARGEST_FILE else _png(frame, zlib.compress)


def _png(frame: Image.Image, compress: Callable[[bytes], bytes]) -> bytes:
    """Pillow's writer cannot be given ISA-L, which compresses these five times faster."""
    # Each row is padded with a zero, which then serves as the next row's "no filter" byte.
    rows = b"\0" + frame.tobytes("raw", "P", frame.width + 1)[:-1]
    header = struct.pack(">IIBBBBB", frame.width, frame.height, 8, 3, 0, 0, 0)  # 8-bit palette.
    chunks = (
        _chunk(b"IHDR", header),
        _chunk(b"PLTE", bytes(frame.getpalette() or ())),
        _chunk(b"IDAT", compress(rows)),
        _chunk(b"IEND", b""),
    )
    return PNG_SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))
