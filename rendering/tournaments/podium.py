"""The picture on which a tournament ends."""

from collections.abc import Sequence
from functools import cache, partial

from PIL import Image

from rendering.kit import (
    WIDTH,
    Canvas,
    Illustration,
    Palette,
    Rect,
    alt_name,
    build_palette,
    fit_alt,
    name_tag,
    pawn,
    sprite,
    sunburst,
)
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS
from rendering.standings.picture import MEDALS
from rendering.tournaments.facts import Line, points
from rendering.words import Words

HEIGHT, FLOOR, RAYS = 900, 870, "#453d85"
STEP_WIDTH, STEP_HEIGHTS, COLUMNS = 320, (350, 280, 220), (500, 176, 824)

Step = tuple[int, str, str]  # It holds a rank, a name and points in words.


def illustrate(say: Words, title: str, standings: Sequence[Line]) -> Illustration:
    best, nobody = standings[: len(COLUMNS)], say("somebody")
    steps = [(line.rank, line.name, points(say, line)) for line in best]
    told = [f"{rank}. {alt_name(name, nobody)}, {score}." for rank, name, score in steps]
    alt = fit_alt([" ".join([say("tournament-podium", name=title), *told])])
    return Illustration(partial(_paint, title, steps, nobody), _palette, alt)


def _paint(title: str, steps: Sequence[Step], nobody: str) -> Image.Image:
    canvas = sunburst(HEIGHT, 400, RAYS, SEAT_COLOURS)
    canvas.panel(banner := Rect(16, 24, WIDTH - 32, 124), NIGHT, 30, GOLD, 6)
    size = 60 if len(title) <= 26 else 36
    canvas.put(name_tag(title, "Tablée", banner.w - 50, GOLD, size), banner.cx, banner.cy)
    for seat, step in enumerate(steps):
        _draw_step(canvas, seat, step, nobody)
    return canvas.image


def _draw_step(canvas: Canvas, seat: int, step: Step, nobody: str) -> None:
    """Equals stand equally high."""
    rank, name, score = step
    x, height = COLUMNS[seat], STEP_HEIGHTS[rank - 1]
    block = Rect(x - STEP_WIDTH // 2, FLOOR - height, STEP_WIDTH, height)
    player = pawn(seat, 190)
    canvas.put(player, x, block.y - player.height // 2 + 12)
    if rank == 1:
        canvas.put(sprite("common/star", width=96), x, block.y - player.height - 36)
    canvas.panel(block, MEDALS[rank - 1], 22, INK, 5)
    canvas.panel(tag := Rect(block.x + 12, block.y + 14, block.w - 24, 68), CREAM, 16)
    canvas.put(name_tag(name, nobody, tag.w - 16, INK, 44 if len(name) <= 10 else 32), x, tag.cy)
    canvas.text(str(rank), x, (tag.bottom + FLOOR - 60) // 2, height // 3, CREAM, outline=5)
    canvas.text(score, x, FLOOR - 36, 44)


@cache
def _palette() -> Palette:
    return build_palette([_paint("Tablée", [(rank, "Zoé", "12") for rank in (1, 2, 3)], "")])
