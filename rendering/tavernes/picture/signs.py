"""The art of each sign."""

from PIL import Image

from rendering.kit import pawn
from rendering.signs import Sign
from rendering.tavernes.picture.dice import face
from rendering.tavernes.picture.icons import icon


def draw_sign(sign: Sign, width: int) -> Image.Image:
    match sign.subject:
        case ["pawn", int(seat)]:
            return pawn(seat, width)
        case ["die", int(value)]:
            return face(value, width)
    return icon(sign.name, width)
