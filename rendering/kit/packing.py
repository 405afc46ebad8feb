"""Cached art is kept compressed, since a painter needs its pixels only to make a new patch."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from isal import isal_zlib
from PIL import Image

P = ParamSpec("P")


class Packed:
    """This is an image at about a tenth of its weight. A canvas takes it like any other."""

    def __init__(self, image: Image.Image) -> None:
        self.width, self.height = self.size = image.size
        self._mode = image.mode
        # It is copied, since ISA-L cuts it from a larger block, whose rest would stay a hole.
        self._data = bytearray(isal_zlib.compress(image.tobytes()))

    def unpack(self) -> Image.Image:
        return Image.frombuffer(self._mode, self.size, isal_zlib.decompress(self._data))


Art = Image.Image | Packed


def packed(draw: Callable[P, Image.Image]) -> Callable[P, Packed]:
    """Put this under the cache of a function that draws."""

    @wraps(draw)
    def draw_packed(*arguments: P.args, **options: P.kwargs) -> Packed:
        return Packed(draw(*arguments, **options))

    return draw_packed


def unpacked(art: Art) -> Image.Image:
    return art.unpack() if isinstance(art, Packed) else art
