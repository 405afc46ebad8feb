"""Lines of text as images: the pictures' own words, and players' names."""

import unicodedata
import zlib
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from rendering.kit.colours import INK
from rendering.kit.packing import Packed, packed

SMALLEST_TEXT = 29  # About 10 px on a phone.
LONGEST_NAME = 64  # More characters than any tag has room for.
LINE_HEIGHT = 1.4  # Of the font's size.
CAPITAL_HEIGHT = 0.7  # Of the font's size.
NAME_WEIGHT = 900  # The boldest.


def lettering(text: str, size: int, fill: str = INK, outline: int = 0) -> Packed:
    """Draws one line in the display font, with the capitals centred on the image's middle."""
    if size < SMALLEST_TEXT:
        raise ValueError(f"{text!r} would be unreadable on a phone at {size} px")
    # The font lacks the no-break spaces of French.
    return _lettering(" ".join(text.split()), size, fill, outline)


def name_tag(
    name: str, fallback: str, width: int, fill: str = INK, size: int = SMALLEST_TEXT
) -> Image.Image:
    """Draws a name shortened to the width, or `fallback` if the font has none of its letters."""
    shape, packed = _name(name, fallback, width, size)
    tag = Image.new("RGBA", shape, fill)
    tag.putalpha(Image.frombytes("L", shape, zlib.decompress(packed)))
    return tag


def name_lines(name: str, fallback: str, width: int) -> list[Image.Image]:
    """Draws a whole name on several lines, or `fallback` if the font has none of its letters."""
    font, rest, lines = _name_font(SMALLEST_TEXT), _drawable(name) or fallback, []
    while rest:
        end = max(1, bisect_right(list(accumulate(map(_advance, rest))), width - 2))
        if end < len(rest) and " " in rest[end // 2 : end + 1]:
            end = rest.rindex(" ", 0, end + 1)
        lines.append(_line(rest[:end], font, INK, outline=0))
        rest = rest[end:].lstrip()
    return lines


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    return _name_font(SMALLEST_TEXT).getlength(character)


@lru_cache(maxsize=512)
@packed
def _lettering(text: str, size: int, fill: str, outline: int) -> Image.Image:
    return _line(text, _display_font(size), fill, outline)


@lru_cache(maxsize=4096)
def _name(name: str, fallback: str, width: int, size: int) -> tuple[tuple[int, int], bytes]:
    """Names are slow to draw, so those of hundreds of tables are cached, compressed."""
    font = _name_font(size)
    shown = kept = _drawable(name) or fallback
    while kept and font.getlength(shown) + 2 > width:
        kept = kept[:-1].rstrip()
        shown = kept + "…"
    stencil = _line(shown, font, INK, outline=0).getchannel("A")
    return stencil.size, zlib.compress(stencil.tobytes(), 1)


def _drawable(name: str) -> str:
    """Strips stacked accents and what the font lacks. A name with no letter left becomes ""."""
    plain = " ".join(unicodedata.normalize("NFKC", name).split())[:LONGEST_NAME]
    kept = "".join(c for c in plain if unicodedata.category(c)[0] not in "CM" and _has_glyph(c))
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    font = _name_font(SMALLEST_TEXT)
    return bytes(font.getmask(character)) != bytes(font.getmask("\uffff"))


def _line(text: str, font: ImageFont.FreeTypeFont, fill: str, outline: int) -> Image.Image:
    margin = outline + 1
    width = round(font.getlength(text)) + 2 * margin
    height = round(font.size * LINE_HEIGHT) + 2 * margin
    # Transparent pixels take the colour of the edge, or smoothing would leave a dark fringe.
    image = Image.new("RGBA", (width, height), (INK if outline else fill) + "00")
    baseline = (margin, round(height / 2 + font.size * CAPITAL_HEIGHT / 2))
    ImageDraw.Draw(image).text(
        baseline, text, fill, font, "ls", stroke_width=outline, stroke_fill=INK
    )
    return image


@cache
def _display_font(size: int) -> ImageFont.FreeTypeFont:
    return _load("Lilita One", size)


@cache
def _name_font(size: int) -> ImageFont.FreeTypeFont:
    """Nunito knows far more alphabets than the display font."""
    font = _load("Nunito", size)
    font.set_variation_by_axes([NAME_WEIGHT])
    return font


def _load(family: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic engine lays text out alike on every machine.
    return ImageFont.truetype(fontpkg.path(family), size, layout_engine=ImageFont.Layout.BASIC)
