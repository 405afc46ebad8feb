"""What tells planets apart, in a game and in the sky: a ground, a motif and the motif's colour."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from rendering.kit import Canvas, rasterise, svg
from rendering.whouaaa.picture.colours import DUSK, GROUND


class Ground(NamedTuple):
    name: str
    main: str
    pale: str
    deep: str


# None is green like a tile, or yellow like an open cell. Stored looks rely on both orders.
GROUNDS = (
    Ground("pink", GROUND, "#fbc0d6", "#e07fb0"),
    Ground("lilac", "#bfa2f2", "#d5c1f8", "#9a74dc"),
    Ground("orange", "#f9b070", "#fcc99a", "#e58a42"),
    Ground("ice", "#a4dcee", "#c6ecf7", "#62b4d6"),
    Ground("coral", "#f58a80", "#f9aca2", "#d95f5f"),
    Ground("silver", "#bfc2d4", "#d8dae6", "#8f93b0"),
)
MOTIFS = {  # Each path fills a square of 20.
    "craters": "M0 10A10 7 0 0 0 20 10 10 7 0 0 0 0 10",
    "stars": "M10 0 13 7 20 7.5 14.5 12.5 16.5 20 10 16 3.5 20 5.5 12.5 0 7.5 7 7",
    "hearts": "M10 19C-8 7 5-4 10 5 15-4 28 7 10 19",
    "waves": "M0 7Q5 0 10 7T20 7V13Q15 20 10 13T0 13",
    "flowers": "M6 6A4.5 4.5 0 1 1 14 6 4.5 4.5 0 1 1 14 14 4.5 4.5 0 1 1 6 14 4.5 4.5 0 1 1 6 6",
    "crystals": "M10 0 17 10 10 20 3 10",
    "rings": "M1 10A9 9 0 0 0 19 10 9 9 0 0 0 1 10M6 10A4 4 0 0 1 14 10 4 4 0 0 1 6 10",
    "moons": "M12 1A9 9 0 1 0 19 14 8 8 0 0 1 12 1",
}
Spots = Sequence[tuple[int, int, int]]  # Each has an x, a y and a width, in hundredths of a planet.


class Look(NamedTuple):
    ground: Ground
    motif: str
    tint: Ground

    @classmethod
    def of(cls, number: int) -> "Look":
        rest, ground = divmod(number, len(GROUNDS))
        shift, motif = divmod(rest, len(MOTIFS))
        return cls(GROUNDS[ground], list(MOTIFS)[motif], GROUNDS[(ground + shift) % len(GROUNDS)])


def globe(ground: Ground, width: int) -> Image.Image:
    line = min(max(0.5, 250 / width), 3)
    parts = [
        f'<circle cx="50" cy="50" r="50" fill="{DUSK}"/>',
        f'<circle cx="50" cy="50" r="48.4" fill="{ground.deep}" stroke-width="{line}"/>',
        f'<circle cx="48.6" cy="48.6" r="{46.4 - line / 2}" fill="{ground.main}"/>',
    ]
    return rasterise(svg(100, 100, parts, stroke=0), width)


def draw_motifs(canvas: Canvas, look: Look, x: int, y: int, width: int, spots: Spots) -> None:
    for across, down, size in spots:
        picture = motif(look.motif, look.tint.deep, size * width // 100)
        canvas.put(picture, x + (across - 50) * width // 100, y + (down - 50) * width // 100)


@lru_cache(maxsize=512)
def motif(name: str, colour: str, width: int) -> Image.Image:
    return rasterise(svg(20, 20, [f'<path d="{MOTIFS[name]}" fill="{colour}"/>'], stroke=0), width)


def swatches() -> Image.Image:
    """A palette takes every planet's colours from this sample."""
    canvas = Canvas.blank(300, DUSK)
    for index, ground in enumerate(GROUNDS):
        canvas.put(globe(ground, 160), 83 + 166 * index, 80)
        for row, colour in enumerate(ground[1:]):
            canvas.image.paste(colour, (166 * index, 165 + 45 * row, 166 * (index + 1), 300))
    return canvas.image
