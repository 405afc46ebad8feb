"""The review's chart: a column a round, a line a seat or team, and a badge for what mattered."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import ceil, floor
from typing import NamedTuple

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
    rasterise,
    svg,
)
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, RED, SEAT_COLOURS, WHITE
from rendering.review.figures import amount
from rendering.words import Words
from rules.review import Review

PLOT = Rect(158, 220, 782, 410)
PAPER = Rect(16, 96, WIDTH - 32, 664)
BADGE, BADGES_Y = 68, 150
LEGEND_LINE = 64
TEXT = 38  # 11 px in a picture 300 wide.
MOST_GRID_LINES, MOST_ROUND_LABELS = 5, 14
GRID_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000)
ALT_PRECISION = {"chance": 10, "points": 5, "score": 1}  # Only a score is exact.
BAND, GRID, TEAM, CLOVER, CLOUD = "#f6e8c4", "#d9c9a3", "#8d62d6", "#3fa95a", "#8f9bb8"

# Each seat's line has its own mark, so that colour is not all that tells them apart.
MARKS = (
    '<circle r="13"/>',
    '<rect x="-12" y="-12" width="24" height="24" rx="2"/>',
    '<path d="M0-16 16 12H-16Z"/>',
    '<path d="M0-17 15 0 0 17-15 0Z"/>',
)
GOOD_LUCK = (
    f'<g fill="{CLOVER}"><path d="M0 0Q4 20 16 30" fill="none"/>'
    + "".join(
        f'<path transform="rotate({turn})" d="M0 0C-30-16-10-38 0-24 10-38 30-16 0 0Z"/>'
        for turn in (0, 90, 180, 270)
    )
    + "</g>"
)
BAD_LUCK = (
    f'<path d="M-20 10C-40 8-36-16-19-14-14-34 14-34 18-14 38-16 40 8 20 10Z" fill="{CLOUD}"/>'
    f'<path d="M2 0-10 18H-1L-5 34 13 12H4L10 0Z" fill="{GOLD}" stroke-width="3"/>'
)
MISTAKE = f'<circle r="{BADGE // 2 - 3}" fill="{RED}"/>'


class Badge(NamedTuple):
    column: float  # A round's left edge, or its middle.
    step: int
    seat: int
    art: str
    label: str = ""


def illustrate(review: Review, names: Sequence[str], round_word: str, say: Words) -> Illustration:
    paint = partial(_paint, review, tuple(names), round_word, say)
    return Illustration(paint, _palette, describe(review, names, round_word, say))


def describe(review: Review, names: Sequence[str], round_word: str, say: Words) -> str:
    unit, is_team = review.unit, len(review.standings) == 1
    told = [say(f"review-alt.{review.chart}")]
    for seat, line in enumerate(review.standings):
        name = say("review-alt-team") if is_team else alt_name(names[seat], say.seat(seat))
        *earlier, last = (amount(worth, unit, ALT_PRECISION[review.chart]) for worth in line)
        figures, end = ", ".join(map(str, earlier)), say(f"review-figure.{unit}", count=last)
        told.append(say("review-alt-line", name=name, figures=figures, end=end))
    for number, point in enumerate(review.turning_points, 1):
        told.append(say("review-alt-point", number=number, round=f"{round_word} {point.round}"))
    for luck in review.luck:
        kind = "good" if luck.is_good else "bad"
        told.append(say(f"review-alt-luck.{kind}", round=f"{round_word} {luck.round}"))
    return fit_alt([" ".join(told)])


@dataclass(frozen=True)
class Scale:
    columns: int
    grid: Sequence[int]  # In the figures that people read, from the lowest.

    def x(self, column: float) -> int:
        return round(PLOT.x + PLOT.w * column / self.columns)

    def y(self, height: float) -> int:
        low, high = self.grid[0], self.grid[-1]
        return round(PLOT.bottom - PLOT.h * (height - low) / (high - low))


def grid_for(review: Review) -> range:
    if review.unit == "chance":
        return range(0, 101, 25)
    worths = [worth for line in review.standings for worth in line]
    for step in GRID_STEPS:
        low = floor(min(worths) / step)
        high = max(ceil(max(worths) / step), low + 1)
        if high - low < MOST_GRID_LINES + 1:
            break
    return range(low * step, high * step + 1, step)


def _paint(review: Review, names: Sequence[str], round_word: str, say: Words) -> Image.Image:
    is_team = len(review.standings) == 1
    legend = 0 if is_team else ceil(len(names) / 2) * LEGEND_LINE
    canvas = Canvas.blank(PAPER.bottom + legend + 16, NIGHT)
    canvas.text(say(f"review-chart.{review.chart}"), WIDTH // 2, 50, 54, GOLD)
    canvas.panel(PAPER._replace(h=PAPER.h + legend), CREAM, 26)
    scale = Scale(len(review.rounds), grid_for(review))
    _draw_axes(canvas, review, scale, say)
    canvas.text(round_word, PLOT.cx, PLOT.bottom + 94, TEXT)

    heights = [[amount(worth, review.unit) for worth in line] for line in review.standings]
    badges = _badges(review)
    places = spread([scale.x(badge.column) for badge in badges])
    art = []
    for badge, x in zip(badges, places, strict=True):
        line, column = heights[0 if is_team else badge.seat], badge.column
        to = scale.x(column), scale.y((line[floor(column)] + line[ceil(column)]) / 2)
        path = f"M{x} {BADGES_Y + BADGE // 2}L{to[0]} {PLOT.y}V{to[1]}"
        art.append(f'<path d="{path}" fill="none" stroke-dasharray="2 11" stroke-width="5"/>')
        art.append(_at(x, BADGES_Y, badge.art))
    for seat, line in enumerate(heights):
        points = [(scale.x(column), scale.y(height)) for column, height in enumerate(line)]
        art += _line(points, seat, TEAM if is_team else SEAT_COLOURS[seat])
    for seat in range(0 if is_team else len(names)):
        x, y = 60 + seat % 2 * 460, PAPER.bottom + 14 + seat // 2 * LEGEND_LINE
        art += _line([(x, y), (x + 60, y)], seat, SEAT_COLOURS[seat])
        canvas.put(name_tag(names[seat], say.seat(seat), 340, size=TEXT), x + 90, y, "left")
    layer = rasterise(svg(WIDTH, canvas.image.height, art, stroke=4), WIDTH)
    canvas.put(layer, WIDTH // 2, canvas.image.height // 2)
    for badge, x in zip(badges, places, strict=True):
        if badge.label:
            canvas.text(badge.label, x, BADGES_Y, 48, WHITE)
    return canvas.image


def _draw_axes(canvas: Canvas, review: Review, scale: Scale, say: Words) -> None:
    every = ceil(len(review.rounds) / MOST_ROUND_LABELS)
    for column, number in enumerate(review.rounds):
        left, right = scale.x(column), scale.x(column + 1)
        if column % 2 == 0:
            canvas.fill(Rect(left, PLOT.y, right - left, PLOT.h), BAND)
        if column % every == 0:
            canvas.text(str(number), (left + right) // 2, PLOT.bottom + 46, TEXT)
    for height in scale.grid:
        canvas.fill(Rect(PLOT.x, scale.y(height) - 1, PLOT.w, 3), GRID)
        label = say("review-figure.chance", count=height) if review.unit == "chance" else height
        canvas.text(str(label), PLOT.x - 22, scale.y(height), TEXT, align="right")


def _badges(review: Review) -> list[Badge]:
    badges = []
    for number, point in enumerate(review.turning_points, 1):
        column, decision = review.rounds.index(point.round) + 0.5, point.decision
        badges.append(Badge(column, decision.number, decision.seat, MISTAKE, str(number)))
    for luck in review.luck:
        column = review.rounds.index(luck.round) + (0 if luck.opens_round else 0.5)
        badges.append(
            Badge(column, luck.number, luck.seat, GOOD_LUCK if luck.is_good else BAD_LUCK)
        )
    return sorted(badges)


def spread(wanted: Sequence[int]) -> list[int]:
    """Moves badges along the x axis, so that they neither overlap nor leave the paper."""
    places: list[int] = []
    for x in wanted:
        places.append(max(x, places[-1] + BADGE + 6) if places else x)
    last = PAPER.right - BADGE
    return [min(x, last - (len(places) - n) * (BADGE + 6)) for n, x in enumerate(places, 1)]


def _line(points: Sequence[tuple[int, int]], seat: int, colour: str) -> list[str]:
    path = "M" + "L".join(f"{x} {y}" for x, y in points)
    strokes = [
        f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}"/>'
        for paint, width in ((INK, 15), (colour, 9))
    ]
    return strokes + [_at(x, y, f'<g fill="{colour}">{MARKS[seat]}</g>') for x, y in points]


def _at(x: int, y: int, art: str) -> str:
    return f'<g transform="translate({x} {y})">{art}</g>'


@cache
def _palette() -> Palette:
    standings = [[50 + 10 * seat, 90 - 10 * seat] for seat in range(len(SEAT_COLOURS))]
    review = Review("points", "score", [1], standings)
    sample = _paint(review, [""] * len(standings), "Round", Words("en"))
    art = [_at(100 * n, 300, badge) for n, badge in enumerate((GOOD_LUCK, BAD_LUCK, MISTAKE), 3)]
    art += _line([(600, 250), (900, 300)], 0, TEAM)
    canvas = Canvas(sample)
    canvas.put(rasterise(svg(WIDTH, sample.height, art), WIDTH), WIDTH // 2, sample.height // 2)
    canvas.text("1", 500, 300, 48, WHITE)
    return build_palette([sample])
