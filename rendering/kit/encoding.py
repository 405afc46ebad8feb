"""From a frame to a small PNG, quickly: one byte a pixel, over a palette chosen once a game."""

import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from isal import isal_zlib
from PIL import Image

from rendering.kit.palettes import Palette

if TYPE_CHECKING:
    from rendering.kit.frames import Pixels

LARGEST_DATA = 199_000  # Bytes. More are compressed again, more slowly and better.
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


@dataclass(frozen=True)
class Illustration:
    """A picture is drawn on demand. Its two callables are slow, and safe in any thread."""

    paint: Callable[[], Image.Image]
    palette: Callable[[], Palette]
    alt: str

    def png(self) -> bytes:
        from rendering.kit.frames import paint_rows  # Only a process that paints needs numpy.

        return encode(paint_rows(self.paint, self.palette), self.palette())


def encode(rows: "Pixels", palette: Palette) -> bytes:
    """Pillow's writer cannot be given ISA-L, which compresses these five times faster."""
    data = isal_zlib.compress(rows.data)
    if len(data) > LARGEST_DATA:
        data = zlib.compress(rows.data)
    height, stride = rows.shape
    header = struct.pack(">IIBBBBB", stride - 1, height, 8, 3, 0, 0, 0)  # 8-bit palette.
    chunks = (
        _chunk(b"IHDR", header),
        _chunk(b"PLTE", bytes(palette.getpalette() or ())),
        _chunk(b"IDAT", data),
        _chunk(b"IEND", b""),
    )
    return PNG_SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))
