"""Monsters built from parts: each card number has a face of its own."""

from functools import lru_cache

from PIL import Image

from rendering.kit import packed, rasterise, svg
from rendering.kit.colours import INK, WHITE

MOUTH = "#6e2140"
TONGUE = "#ff8aa5"

# Coat and shade. The tables have different lengths so that neighbours differ.
COATS = (
    ("#8fd14f", "#62a93c"),
    ("#ff8fb8", "#e0629a"),
    ("#55c8e8", "#3a9cd0"),
    ("#ffa63d", "#e57d2a"),
    ("#b58af2", "#8d62d6"),
    ("#4fd6b0", "#2fa994"),
    ("#ff7263", "#d94d4d"),
)
BODIES = (
    # Dumpling, pear, fur ball, block, slime.
    "M70 22C104 22 116 52 116 78S100 112 70 112 24 104 24 78 36 22 70 22Z",
    "M70 18C98 18 98 44 108 66 124 100 104 112 70 112S16 100 32 66C42 44 42 18 70 18Z",
    "M70 20 80 26 92 23 97 34 109 37 108 49 118 57 113 67 120 79 111 86 112 99 100 101 "
    "94 112H46L40 101 28 99 29 86 20 79 27 67 22 57 32 49 31 37 43 34 48 23 60 26Z",
    "M48 24H92Q110 24 111 44L114 94Q114 112 96 112H44Q26 112 26 94L29 44Q30 24 48 24Z",
    "M70 20C106 20 110 56 111 84Q112 98 121 104 122 118 102 112 90 120 78 113 64 121 "
    "52 113 38 119 30 113 12 114 21 102 29 96 29 84C30 56 34 20 70 20Z",
)
# Left-hand half only; each is mirrored.
HEADGEAR = (
    '<path d="M42 40Q22 30 28 6 38 22 56 26Z" fill="#fff0d0"/>',
    '<path d="M56 28Q54 14 44 11" fill="none"/><circle cx="41" cy="10" r="7" fill="#ffe066"/>',
    '<circle cx="37" cy="28" r="16" fill="{coat}"/>'
    '<circle cx="37" cy="28" r="7" fill="{shade}" stroke="none"/>',
    '<path d="M40 58Q14 54 8 24 32 24 50 38Z" fill="{shade}"/>',
    '<path d="M48 32 44 10 59 19 70 3V32Z" fill="{shade}"/>',
    '<path d="M44 36Q30 4 44 3 58 4 60 28Z" fill="{coat}"/>',
)
# Each eye is x, y, radius.
EYES = (
    ((56, 48, 13), (84, 48, 13)),
    ((70, 46, 18),),
    ((55, 47, 16), (86, 50, 10)),
    ((47, 52, 10), (93, 52, 10), (70, 42, 12)),
)
MOUTHS = (
    f'<path d="M42 70Q70 76 98 70 96 98 70 98T42 70Z" fill="{MOUTH}"/>'
    f'<path d="M56 94Q70 80 84 94 70 100 56 94Z" fill="{TONGUE}" stroke="none"/>'
    f'<path d="M50 72 56 83 62 73M78 73 84 83 90 72" fill="{WHITE}" stroke-width="2.5"/>',
    f'<path d="M64 77V92Q74 106 85 92V75Z" fill="{TONGUE}" stroke-width="3"/>'
    '<path d="M44 70Q68 86 96 70M74 81V90" fill="none"/>',
    f'<path d="M44 86Q46 68 70 68T96 86Q70 98 44 86Z" fill="{MOUTH}"/>'
    f'<path d="M48 88 52 70 61 91ZM92 88 88 70 79 91Z" fill="{WHITE}" stroke-width="2.5"/>',
    f'<path d="M40 69Q70 76 100 69 94 94 70 94T40 69Z" fill="{WHITE}"/>'
    '<path d="M46 77 54 86 62 77 70 88 78 77 86 86 94 77" fill="none" stroke-width="2.5"/>',
    f'<ellipse cx="70" cy="83" rx="21" ry="14" fill="{MOUTH}"/>'
    f'<path d="M61 70V81H79V70ZM70 70V81" fill="{WHITE}" stroke-width="2.5"/>'
    '<path d="M88 88Q96 104 88 104T88 88Z" fill="#bfeeff" stroke-width="2.5"/>',
)
ARM = '<path d="M32 68Q18 66 15 54 4 54 6 64 10 84 32 86Z" fill="{coat}"/>'
STRONG_ARM = (
    '<path d="M38 62Q30 52 21 62V52C32 44 24 30 13 32 0 34 2 46 6 51 -2 76 4 90 36 88Z"'
    ' fill="{coat}"/>'
)
FOOT = '<path d="M42 104Q30 120 46 120H58Q66 120 62 104Z" fill="{shade}"/>'
FROWN = '<path d="M42 31 66 41" stroke-width="7"/>'


def _mirrored(half: str) -> str:
    return f'{half}<g transform="matrix(-1 0 0 1 140 0)">{half}</g>'


def _eye(x: int, y: int, radius: int, glance: int) -> str:
    pupil = radius * 0.45
    return (
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{WHITE}" stroke-width="3"/>'
        f'<g stroke="none"><circle cx="{x + glance}" cy="{y + 2}" r="{pupil}" fill="{INK}"/>'
        f'<circle cx="{x + glance + 2}" cy="{y}" r="{pupil / 3}" fill="{WHITE}"/></g>'
    )


@lru_cache(maxsize=256)
@packed
def monster(card: int, strong: bool, width: int) -> Image.Image:
    coat, shade = COATS[card % len(COATS)]
    body = BODIES[card % len(BODIES)]
    # There are as many mouths as bodies, so each lap moves the mouths on by one.
    mouth = MOUTHS[(card + card // len(BODIES)) % len(MOUTHS)]
    eyes = EYES[0 if strong else card % len(EYES)]
    behind = HEADGEAR[card % len(HEADGEAR)] + FOOT + (STRONG_ARM if strong else ARM)
    parts = [
        _mirrored(behind.format(coat=coat, shade=shade)),
        f'<clipPath id="body"><path d="{body}"/></clipPath>',
        f'<g clip-path="url(#body)" stroke="none"><path d="{body}" fill="{shade}"/>',
        f'<path d="{body}" fill="{coat}" transform="translate(-8 -7)"/>',
        f'<path d="M37 66h.1M33 78h.1M39 92h.1" stroke="{shade}" stroke-width="7"/></g>',
        f'<path d="{body}" fill="none"/>',
        mouth,
        *(_eye(x, y, radius, glance=3 if x < 70 else -3) for x, y, radius in eyes),
        _mirrored(FROWN) if strong else "",
    ]
    return rasterise(svg(140, 124, parts), width)
