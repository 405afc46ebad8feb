"""From a frame to a small PNG, quickly: one byte a pixel, over a palette chosen once a game."""

import struct
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import dist
from typing import NewType, cast

from isal import isal_zlib
from PIL import Image

Palette = NewType("Palette", Image.Image)
Colour = tuple[int, ...]

PALETTE_SIZE = 256
FLAT_COLOURS = 140
# Pillow looks colours up at 6 bits a channel, so it may confuse two entries closer than this.
CLOSEST = 8
LARGEST_FILE = 200_000  # Bytes. A larger file is compressed again, more slowly and better.
USUAL_COLOURS = 30_000  # In a sample: a first guess, doubled until it is enough.
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


@dataclass(frozen=True)
class Illustration:
    """A picture yet to be drawn. The two callables are slow, and safe to run in any thread."""

    paint: Callable[[], Image.Image]
    palette: Callable[[], Palette]
    alt: str

    def png(self) -> bytes:
        return encode(self.paint(), self.palette())


def build_palette(samples: Iterable[Image.Image]) -> Palette:
    """Keep the samples' commonest colours exact, and spend the rest on the blends at edges."""
    counts: Counter[Colour] = Counter()
    for sample in samples:
        counts.update(_count_colours(sample))
    colours = [colour for colour, _ in counts.most_common()]
    entries = _add_distinct([], colours, FLAT_COLOURS)

    strip = Image.new("RGB", (len(colours), 1))
    strip.putdata(colours)
    reduced = strip.quantize(PALETTE_SIZE - FLAT_COLOURS, Image.Quantize.MAXCOVERAGE)
    blends = cast(list[tuple[int, Colour]], reduced.convert("RGB").getcolors())
    entries = _add_distinct(entries, [colour for _, colour in blends] + colours, PALETTE_SIZE)

    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in entries for channel in colour])
    return Palette(palette)


def _count_colours(sample: Image.Image) -> dict[Colour, int]:
    """Pillow sets memory aside for as many colours as it is told to expect: 32 MB for any."""
    most = USUAL_COLOURS
    while (found := sample.getcolors(most)) is None:
        most *= 2
    return {colour: count for count, colour in cast(list[tuple[int, Colour]], found)}


def _add_distinct(entries: list[Colour], candidates: list[Colour], size: int) -> list[Colour]:
    entries = entries.copy()
    for colour in candidates:
        if len(entries) == size:
            break
        if all(dist(colour, entry) >= CLOSEST for entry in entries):
            entries.append(colour)
    return entries


def indexed(frame: Image.Image, palette: Palette) -> Image.Image:
    if frame.mode == "P":
        return frame
    return frame.quantize(palette=palette, dither=Image.Dither.NONE)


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
