"""The drawing kit that every game's picture shares. Nothing here knows a game.

Pictures are `WIDTH` wide and read on a phone at about a third of that. They are quick to draw
because sprites and lettering are rasterised once, and quick to save because the palette is fixed.
"""

from rendering.kit.alt import ALT_LIMIT, alt_name, fit_alt
from rendering.kit.banner import draw_banner
from rendering.kit.canvas import WIDTH, Canvas, Rect, around, new_frame
from rendering.kit.encoding import Illustration
from rendering.kit.lettering import SMALLEST_TEXT, lettering, name_tag
from rendering.kit.packing import Art, Packed, packed
from rendering.kit.palettes import Palette, build_palette
from rendering.kit.pawns import pawn
from rendering.kit.skies import scatter, sunburst
from rendering.kit.sprites import rasterise, sprite, svg

__all__ = [
    "ALT_LIMIT",
    "SMALLEST_TEXT",
    "WIDTH",
    "Art",
    "Canvas",
    "Illustration",
    "Packed",
    "Palette",
    "Rect",
    "alt_name",
    "around",
    "build_palette",
    "draw_banner",
    "fit_alt",
    "lettering",
    "name_tag",
    "new_frame",
    "packed",
    "pawn",
    "rasterise",
    "scatter",
    "sprite",
    "sunburst",
    "svg",
]
