"""The villager who stands for each seat, and the phone that a family passes round."""

from functools import cache

from PIL import Image

from rendering.kit.colours import CREAM, INK, SEAT_COLOURS, WHITE
from rendering.kit.sprites import rasterise, svg

HATS = (
    # Straw hat, cook's toque, pointed cap, pigtails: seats differ by outline too.
    '<path d="M17 24Q18 6 30 6T43 24" fill="#f4c454"/>'
    '<ellipse cx="30" cy="24" rx="26" ry="5" fill="#f4c454"/>',
    f'<path d="M17 27V18C4 14 14 0 23 6 27 0 35 0 38 6 47 0 56 14 43 18V27Z" fill="{WHITE}"/>',
    '<path d="M13 28Q22 12 36 2 38 16 47 28Z" fill="#3fa95a"/>',
    '<path d="M14 34C0 40 0 18 14 24 18 12 42 12 46 24 60 18 60 40 46 34Q36 32 30 24 '
    '24 32 14 34Z" fill="#c9602e"/>',
)


@cache
def pawn(seat: int, width: int) -> Image.Image:
    parts = [
        f'<path d="M9 74Q10 52 22 46H38Q50 52 51 74 30 81 9 74Z" fill="{SEAT_COLOURS[seat]}"/>',
        f'<path d="M30 60h.1M30 68h.1" stroke="{CREAM}" stroke-width="5"/>',
        '<circle cx="30" cy="36" r="16" fill="#ffd2a8"/>',
        '<path d="M24 36v2M36 36v2"/>',
        '<path d="M26 44Q30 47 34 44" fill="none" stroke-width="2"/>',
        HATS[seat],
    ]
    return rasterise(svg(60, 80, parts, stroke=3), width)


@cache
def phone(width: int) -> Image.Image:
    parts = [
        f'<rect x="3" y="3" width="54" height="94" rx="12" fill="{INK}" stroke="{CREAM}"/>',
        f'<rect x="11" y="12" width="38" height="64" rx="4" fill="{CREAM}" stroke="none"/>',
        f'<circle cx="30" cy="86" r="5" fill="{CREAM}" stroke="none"/>',
    ]
    return rasterise(svg(60, 100, parts, stroke=4), width)
