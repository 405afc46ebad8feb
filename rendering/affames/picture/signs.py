"""The art of each sign."""

from PIL import Image

from rendering.affames.picture.monsters import monster
from rendering.kit import pawn, sprite
from rendering.signs import Sign


def draw_sign(sign: Sign, width: int) -> Image.Image:
    match sign.subject:
        case ["pawn", int(seat)]:
            return pawn(seat, width)
        case ["creature" | "strong" as kind, int(card)]:
            return monster(card, kind == "strong", width).unpack()
        case ["gate"]:
            return sprite("affames/gatehouse", width)
    return sprite(f"affames/{sign.name}", width)
