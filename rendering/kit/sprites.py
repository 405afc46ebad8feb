"""SVG art, rasterised. Cached images are shared between frames and threads: never draw on one."""

import io
from collections.abc import Iterable
from functools import lru_cache

import resvg_py
from PIL import Image

from rendering.kit.colours import GOLD, INK
from rules.registry import data_of


def svg(width: int, height: int, parts: Iterable[str], stroke: float = 3.5) -> str:
    """Wrap SVG fragments in a document with the house outline."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'stroke="{INK}" stroke-width="{stroke}" '
        f'stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</svg>'
    )


def rasterise(source: str, width: int) -> Image.Image:
    return _decode(_png(source, width))


@lru_cache(maxsize=1024)
def sprite(name: str, width: int, colour: str = GOLD, turn: int = 0) -> Image.Image:
    """Rasterises `data/art/<name>.svg`.

    `colour` replaces currentColor, and `turn` is in degrees, anticlockwise.
    """
    image = rasterise(_art(name, colour), width)
    return image.rotate(turn, expand=True) if turn else image


def large_sprite(name: str, width: int, colour: str = GOLD) -> Image.Image:
    """Large art is seldom drawn, so it is cached as a PNG and decoded each time."""
    return _decode(_packed(name, width, colour))


@lru_cache(maxsize=8)
def _packed(name: str, width: int, colour: str) -> bytes:
    return _png(_art(name, colour), width)


def _art(name: str, colour: str) -> str:
    game, _, _ = name.partition("/")
    source = data_of(game).joinpath(f"art/{name}.svg").read_text(encoding="utf-8")
    return source.replace("currentColor", colour)


def _png(source: str, width: int) -> bytes:
    return resvg_py.svg_to_bytes(svg_string=source, width=width, skip_system_fonts=True)


def _decode(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGBA")
