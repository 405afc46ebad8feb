"""A tile, an empty plot, and the figures that stand on tiles."""

from functools import lru_cache

from PIL import Image

from rendering.kit import packed, rasterise, sprite, svg
from rendering.kit.colours import WHITE
from rendering.whouaaa.picture.colours import PEOPLES
from rendering.whouaaa.picture.planets import Ground
from rules.whouaaa.box import COLOURS, CROSSROADS, Tile, exit_letters

ENDS = {"N": "50 -20", "E": "120 50", "S": "50 120", "W": "-20 50"}
# A figure's share of the tile's width. A settler is small, to leave its road in sight.
FIGURE_WIDTHS = {"path": 0.56, "shortcut": 0.62, "house": 0.82, "mountain": 0.86, "lake": 0.86}


def settler(seat: int, width: int) -> Image.Image:
    return sprite(f"whouaaa/settler-{COLOURS[seat]}", width)


def house(seat: int, width: int) -> Image.Image:
    return sprite(f"whouaaa/house-{COLOURS[seat]}", width)


def shortcut(seat: int) -> Tile:
    return Tile("shortcut", CROSSROADS, seat)


@lru_cache(maxsize=160)
@packed
def tile_picture(tile: Tile, width: int, linked_to: int | None = None) -> Image.Image:
    """A road linked to a seat's ship takes its colour, and a trail of large dots."""
    outline = '<rect x="1.5" y="1.5" width="97" height="97" rx="10"'
    parts = [
        f'{outline} fill="#7fdcae"/>',
        '<path d="M14 84h.1M22 89h.1M84 16h.1M88 84h.1" stroke="#5cc498" stroke-width="6"/>',
        f'{outline} fill="none"/>',
        *_road(tile.exits, linked_to),
    ]
    picture = rasterise(svg(100, 100, parts, stroke=2.5), width)
    if tile.exits:
        picture.alpha_composite(sprite("whouaaa/sprout", width // 4), (width // 20,) * 2)
    if name := _figure(tile):
        figure = sprite(f"whouaaa/{name}", round(width * FIGURE_WIDTHS[tile.kind]))
        picture.alpha_composite(figure, ((width - figure.width) // 2,) * 2)
    return picture


def _figure(tile: Tile) -> str | None:
    if tile.colour is None:
        return None if tile.exits else tile.kind
    return f"{'settler' if tile.kind == 'path' else tile.kind}-{COLOURS[tile.colour]}"


def _road(exits: int, linked_to: int | None) -> list[str]:
    ends = [ENDS[side] for side in exit_letters(exits)]
    if len(ends) == 2:
        course = f"M{ends[0]}C50 50 50 50 {ends[1]}"
    else:
        course = "".join(f"M50 50L{end}" for end in ends)
    surface, dots, dot = WHITE, "#d6d0e2", 3
    if linked_to is not None:
        surface, dots, dot = PEOPLES[linked_to].pale, PEOPLES[linked_to].deep, 8
    road = f'<path d="{course}" fill="none"'
    return [
        f'{road} stroke-width="37"/>',
        f'{road} stroke="{surface}" stroke-width="32"/>',
        f'{road} stroke="{dots}" stroke-width="{dot}" stroke-dasharray="0 14"/>',
    ]


@lru_cache(maxsize=32)
@packed
def plot(ground: Ground, width: int) -> Image.Image:
    parts = [
        f'<rect x="3" y="3" width="94" height="94" rx="14" fill="{ground.deep}"/>',
        f'<rect x="3" y="7" width="94" height="90" rx="14" fill="{ground.pale}"/>',
    ]
    return rasterise(svg(100, 100, parts, stroke=0), width)
