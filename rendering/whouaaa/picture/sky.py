"""A family's sky: a page of planets with their houses and builders, above all the others."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from math import ceil, cos, isqrt, radians, sin, sqrt

from PIL import Image

from rendering.kit import (
    WIDTH,
    Canvas,
    Illustration,
    Palette,
    Rect,
    alt_name,
    around,
    build_palette,
    fit_alt,
    name_tag,
    new_frame,
    packed,
    scatter,
    sprite,
)
from rendering.kit.colours import CREAM, GOLD, NIGHT
from rendering.presenter import Keepsake
from rendering.whouaaa.picture.colours import DUSK, HAZE, STARLIGHT
from rendering.whouaaa.picture.planets import GROUNDS, Look, draw_motifs, globe, swatches
from rendering.whouaaa.picture.tiles import house, settler
from rendering.words import Words
from rules.whouaaa.box import ALL_HOUSES, BLUE, YELLOW

FACE = ((46, 47, 30), (74, 34, 17), (24, 30, 17), (68, 72, 20), (28, 70, 15), (50, 17, 11))
ROW_HEIGHTS = {1: 860, 2: 500, 3: 350}  # They go by the number of columns.
HOUSE_ANGLE = 31  # So many degrees part two houses.
GALAXY = Rect(20, 90, WIDTH - 40, 230)  # It is below the planets.
MOST_DOTS, LARGEST_DOT, SMALLEST_WITH_MOTIF = 2000, 76, 40

_globe = lru_cache(maxsize=8 * len(GROUNDS))(packed(globe))


def illustrate(kept: Sequence[Keepsake], shown: range, say: Words) -> Illustration:
    alt = fit_alt(_drafts(kept, shown, say)) if kept else say("whouaaa-sky.empty")
    return Illustration(partial(_paint, kept, shown, say), _palette, alt)


def _builders(village: Keepsake, say: Words) -> list[str]:
    return [*village.names, *[say("whouaaa-sky.robot")] * village.with_computers]


def _drafts(kept: Sequence[Keepsake], shown: range, say: Words) -> Iterator[str]:
    told = []
    for index in shown:
        number, *houses = kept[index].figures
        look = Look.of(number)
        names = [alt_name(name, say("somebody")) for name in _builders(kept[index], say)]
        details = {
            "ground": say(f"whouaaa-ground.{look.ground.name}"),
            "motif": say(f"whouaaa-motif.{look.motif}"),
            "names": say.series(names),
        }
        told.append(say("whouaaa-sky.planet", number=index + 1, houses=sum(houses), **details))
    return (" ".join(told[first:]) for first in range(len(told)))


def _paint(kept: Sequence[Keepsake], shown: range, say: Words) -> Image.Image:
    columns = min(ceil(sqrt(len(kept) or 1)), max(ROW_HEIGHTS))
    width, height = WIDTH // columns, ROW_HEIGHTS[columns]
    bottom = height * max(ceil(len(shown) / columns), 1) + 20
    has_others = len(kept) > len(shown)
    canvas = new_frame(bottom + (GALAXY.bottom + 20) * has_others, NIGHT)
    scatter(canvas, "common/sparkle", 110, (8, 12, 22), (STARLIGHT, HAZE))
    for place, index in enumerate(shown):
        row, column = divmod(place, columns)
        margin = max(columns * (row + 1) - len(shown), 0) * width // 2  # A short row is centred.
        cell = Rect(margin + column * width, 10 + row * height, width, height)
        _draw_village(canvas, cell, kept[index], index + 1, say)
    if has_others:
        _draw_galaxy(canvas.below(bottom), kept, shown, say)
    if not kept:
        for seat, x in ((YELLOW, 330), (BLUE, 670)):
            canvas.put(settler(seat, 300), x, bottom // 2)
    return canvas.image


def _draw_village(canvas: Canvas, cell: Rect, village: Keepsake, number: int, say: Words) -> None:
    look, yellow, blue = Look.of(village.figures[0]), *village.figures[1:]
    size, x, y = cell.h * 54 // 100, cell.cx, cell.y + cell.h * 46 // 100
    canvas.put(_globe(look.ground, size), x, y)
    draw_motifs(canvas, look, x, y, size, FACE)
    for place, seat in enumerate([YELLOW] * yellow + [BLUE] * blue):
        angle, reach = (2 * place + 1 - yellow - blue) * HOUSE_ANGLE // 2, size * 0.61
        across, up = round(reach * sin(radians(angle))), round(reach * cos(radians(angle)))
        canvas.put(_leaning_house(seat, size * 35 // 100, angle), x + across, y - up)
    if yellow + blue == ALL_HOUSES:
        canvas.put(sprite("common/star", size // 4), cell.right - size // 5, cell.y + size // 5)

    text, names = max(cell.h // 12, 32), _builders(village, say)
    if names[2:]:
        names = [names[0], ", ".join(names[1:])]
    tags = [name_tag(name, say("somebody"), cell.w - 50, size=text) for name in names]
    line = text * 9 // 8
    plate = Rect(
        0, y + size * 46 // 100, max(tag.width for tag in tags) + text, line * len(tags) + 14
    )
    canvas.panel(plate._replace(x=x - plate.w // 2), CREAM, text // 2)
    for row, tag in enumerate(tags):
        canvas.put(tag, x, plate.y + 7 + line * row + line // 2)
    canvas.text(str(number), cell.x + 14, cell.y + text // 2 + 4, text, STARLIGHT, align="left")


@lru_cache(maxsize=96)
@packed
def _leaning_house(seat: int, width: int, angle: int) -> Image.Image:
    return house(seat, width).rotate(-angle, Image.Resampling.BICUBIC, expand=True)


def _draw_galaxy(canvas: Canvas, kept: Sequence[Keepsake], shown: range, say: Words) -> None:
    """Every planet is a dot here, and those of the page have a halo."""
    houses = sum(sum(village.figures[1:]) for village in kept)
    canvas.box(Rect(10, 0, WIDTH - 20, GALAXY.bottom + 10), DUSK, 36)
    canvas.text(say("whouaaa-sky.houses", count=houses), WIDTH // 2, 46, 56, GOLD, outline=4)
    dots = range(len(kept))[max(shown.stop - MOST_DOTS, 0) :][:MOST_DOTS]
    pitch = min(isqrt(GALAXY.w * GALAXY.h // len(dots)), LARGEST_DOT)
    while (GALAXY.w // pitch) * (GALAXY.h // pitch) < len(dots):
        pitch -= 1
    columns = min(GALAXY.w // pitch, len(dots))
    field = around(GALAXY.cx, GALAXY.cy, columns * pitch, ceil(len(dots) / columns) * pitch)
    for place, index in enumerate(dots):
        row, column = divmod(place, columns)
        dot = Rect(field.x + column * pitch, field.y + row * pitch, pitch, pitch)
        if index in shown:
            canvas.box(dot, GOLD, pitch // 3)
        look, size = Look.of(kept[index].figures[0]), pitch * 9 // 10
        canvas.put(_globe(look.ground, size), dot.cx, dot.cy)
        if size >= SMALLEST_WITH_MOTIF:
            draw_motifs(canvas, look, dot.cx, dot.cy, size, [(48, 48, 50)])


@cache
def _palette() -> Palette:
    kept = [Keepsake((7 * n, 4, 4), ["Zoé"], with_computers=False) for n in range(10)]
    return build_palette([_paint(kept, range(1, 10), Words("en")), swatches()])
