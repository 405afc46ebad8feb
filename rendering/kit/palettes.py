"""The 256 colours of a game's pictures, chosen once from a few samples."""

from collections import Counter
from collections.abc import Iterable
from math import dist
from typing import NewType, cast

from PIL import Image

Palette = NewType("Palette", Image.Image)
Colour = tuple[int, ...]

PALETTE_SIZE = 256
FLAT_COLOURS = 140
# Pillow looks colours up at 6 bits a channel, so it may confuse two entries closer than this.
CLOSEST = 8
USUAL_COLOURS = 30_000  # In a sample: a first guess, doubled until it is enough.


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
