"""The art of each sign."""

from PIL import Image

from rendering.kit import sprite
from rendering.signs import Sign
from rendering.whouaaa.picture.tiles import house, settler, tile_picture
from rules.whouaaa.box import YELLOW, Tile


def draw_sign(sign: Sign, width: int) -> Image.Image:
    match sign.subject:
        case ["pawn", int(seat)]:
            return settler(seat, width)
        case ["house"]:
            return house(YELLOW, width)
        case ["tile", "mountain" | "lake" as kind]:
            return tile_picture(Tile(kind), width).unpack()
        case ["path", int(exits)]:
            return tile_picture(Tile("path", exits), width).unpack()
        case ["path", int(exits), int(colour)]:
            return tile_picture(Tile("path", exits, colour), width).unpack()
    return sprite(f"whouaaa/{sign.name}", width)
