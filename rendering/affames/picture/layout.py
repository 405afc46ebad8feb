"""The road's layout: where each step goes, however many creatures stand on it."""

from bisect import bisect_left
from typing import NamedTuple

from rendering.affames.picture.creatures import MeasuredCreature, Scale, measure_creature
from rendering.kit import WIDTH, Rect
from rules.affames.state import GATE, State

HEIGHT = 444
MARGIN = 10
ROW_WIDTH = WIDTH - 2 * MARGIN
GATE_WIDTH = 240  # Enough to reach the gatehouse.
PADDING = 10
BALANCE_STEP = 40  # Between the row widths that are tried.

# From roomy to cramped. A road too full even for the last one makes the picture taller.
SCALES = (
    Scale(row=HEIGHT // 2, gap=12, figure=156, food=52, sign=66),
    Scale(row=HEIGHT // 3, gap=8, figure=104, food=48, sign=60),
    Scale(row=HEIGHT // 4, gap=6, figure=78, food=42, sign=48),
    Scale(row=HEIGHT // 4, gap=6, figure=78, food=36, sign=46),
)


class Stretch(NamedTuple):
    """A step, or the part of one that fits in a row."""

    step: int
    queue: tuple[MeasuredCreature, ...]
    width: int


class Slab(NamedTuple):
    """A stretch, with its place in the picture."""

    stretch: Stretch
    rect: Rect
    leftward: bool
    starts_row: bool


class RoadLayout(NamedTuple):
    slabs: list[Slab]  # From the farthest step to the gate.
    scale: Scale
    height: int


Rows = list[list[Stretch]]


def lay_out(state: State) -> RoadLayout:
    """The largest scale that fits, with steps kept whole if possible."""
    for scale in SCALES:
        steps, count = _steps(state, scale), HEIGHT // scale.row
        for whole in (True, False):
            if len(_wrap(steps, scale, ROW_WIDTH, whole)) <= count:
                return _place_rows(_balance(steps, scale, count, whole), scale)
    return _place_rows(_wrap(steps, scale, ROW_WIDTH, whole=False), scale)


def _steps(state: State, scale: Scale) -> list[Stretch]:
    stretches = []
    for step in range(state.box.steps, GATE - 1, -1):
        visitors = [visitor for visitor in state.track if visitor.step == step]
        queue = tuple(measure_creature(state, visitor, scale) for visitor in visitors)
        stretches.append(_stretch(step, queue, scale))
    return stretches


def _stretch(step: int, queue: tuple[MeasuredCreature, ...], scale: Scale) -> Stretch:
    width = scale.sign + PADDING + sum(measured.width for measured in queue)
    return Stretch(step, queue, max(width, GATE_WIDTH) if step == GATE else width)


def _wrap(steps: list[Stretch], scale: Scale, limit: int, whole: bool) -> Rows:
    """Fill rows as words fill lines. If `whole`, only a step longer than a row is split."""
    rows: Rows = [[]]
    room = limit
    for step, queue, width in steps:
        needed = width if whole else _stretch(step, queue[:1], scale).width
        if needed > room and rows[-1]:
            rows.append([])
            room = limit
        part = _stretch(step, queue[:1], scale)
        for measured in queue[1:]:
            longer = _stretch(step, (*part.queue, measured), scale)
            if longer.width > (ROW_WIDTH if whole else room):
                rows[-1].append(part)
                rows.append([])
                room = limit
                longer = _stretch(step, (measured,), scale)
            part = longer
        rows[-1].append(part)
        room -= part.width
    return rows


def _balance(steps: list[Stretch], scale: Scale, count: int, whole: bool) -> Rows:
    """The narrowest wrapping in `count` rows is the most even."""
    limits = range(ROW_WIDTH % BALANCE_STEP, ROW_WIDTH + 1, BALANCE_STEP)
    first = bisect_left(limits, True, key=lambda w: len(_wrap(steps, scale, w, whole)) <= count)
    return _wrap(steps, scale, limits[first], whole)


def _place_rows(rows: Rows, scale: Scale) -> RoadLayout:
    """Stretch each row to the full width, and wind so that the last ends at the gatehouse."""
    height = max(HEIGHT, len(rows) * scale.row)
    pitch = height // len(rows)
    slabs = []
    for index, row in enumerate(rows):
        leftward = (len(rows) - index) % 2 == 1
        spare = ROW_WIDTH - sum(stretch.width for stretch in row)
        done = 0
        for place, stretch in enumerate(row):
            width = stretch.width + (spare + place) // len(row)
            x = MARGIN + (ROW_WIDTH - done - width if leftward else done)
            rect = Rect(x, index * pitch, width, pitch - scale.gap)
            slabs.append(Slab(stretch, rect, leftward, starts_row=place == 0))
            done += width
    return RoadLayout(slabs, scale, height)
