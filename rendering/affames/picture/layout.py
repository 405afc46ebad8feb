"""The road's layout. A step keeps its row and its side, and lends spare room to crowded ones."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rendering.affames.picture.creatures import Scale, width_of
from rendering.kit import WIDTH, Rect
from rules.affames.state import GATE, State, Visitor

ROWS = 3
HEIGHT = 432
LOWEST_ROW = 80
ROW_GAP = 8
MARGIN = 8
ROW_WIDTH = WIDTH - 2 * MARGIN
SIGN_WIDTH = 52
PADDING = 6
ELBOW_ROOM = 24  # Between neighbours, where the row can spare it.
NARROWEST_STEP = 140
NARROWEST_GATE = 240  # The gate's step must reach the gatehouse.

# From roomy to cramped. They share figures of a few sizes, since each size is rasterised apart.
SCALES = (
    Scale(height=136, food=72, figure=140),
    Scale(height=176, food=72, figure=140, standing=True),
    Scale(height=136, food=66, figure=96, standing=True),
    Scale(height=120, food=58, figure=88, standing=True),
    Scale(height=68, food=58, figure=60),
    Scale(height=60, food=52, figure=60),
    Scale(height=48, food=44, figure=48),
)
LAST_RESORT = Scale(height=44, food=29, figure=40)  # A server's own plates may be very long.

Line = list[Visitor]


class Slab(NamedTuple):
    """A slab is one step of the road, with a slot for each creature on it."""

    step: int
    rect: Rect
    leftward: bool
    starts_row: bool
    scale: Scale
    slots: dict[Visitor, Rect]


class RoadLayout(NamedTuple):
    slabs: list[Slab]  # From the farthest step to the gate.
    height: int


class Fit(NamedTuple):
    """A fit is one way to arrange a row's creatures, with the least room that it needs."""

    scale: Scale
    queues: list[list[Line]]  # By step.
    widths: list[int]

    @property
    def height(self) -> int:
        return max(LOWEST_ROW, max(map(len, self.queues)) * self.scale.height + ROW_GAP)


def lay_out(state: State) -> RoadLayout:
    """The road winds down to the gatehouse. It grows only for a crowd that no scale holds."""
    rows = _rows(state.box.steps)
    fits = _largest_that_fit([_fits(state, steps) for steps in rows])
    heights = _share(HEIGHT, [fit.height for fit in fits])
    slabs: list[Slab] = []
    top = 0
    for row, (steps, fit, height) in enumerate(zip(rows, fits, heights, strict=True)):
        leftward = (ROWS - row) % 2 == 1
        widths = _share(ROW_WIDTH, _with_elbow_room(fit))
        for place, (step, lines, width) in enumerate(zip(steps, fit.queues, widths, strict=True)):
            x = MARGIN + sum(widths[place + 1 :] if leftward else widths[:place])
            rect = Rect(x, top, width, height - ROW_GAP)
            left = PADDING if leftward else SIGN_WIDTH
            floor = rect._replace(x=x + left, w=width - SIGN_WIDTH - PADDING)
            slots = _slots(state, lines, fit.scale, floor)
            slabs.append(Slab(step, rect, leftward, place == 0, fit.scale, slots))
        top += height
    return RoadLayout(slabs, top)


def _rows(farthest: int) -> list[list[int]]:
    """The rows near the gate, where creatures gather, share their width among the fewest steps."""
    steps, rows = list(range(farthest, GATE - 1, -1)), []
    for rows_left in range(ROWS, 0, -1):
        count = ceil(len(steps) / rows_left)
        rows.append(steps[:count])
        steps = steps[count:]
    return rows


def _fits(state: State, steps: Sequence[int]) -> Iterator[Fit]:
    """Yields a row's arrangements. Each is lower than the one before, and has smaller foods."""
    last = None
    for scale in SCALES:
        fit = _fit(state, steps, scale)
        if sum(fit.widths) <= ROW_WIDTH and (last is None or fit.height < last.height):
            yield (last := fit)
    if last is None:
        fit = _fit(state, steps, LAST_RESORT)
        yield fit if sum(fit.widths) <= ROW_WIDTH else fit._replace(widths=[0] * len(steps))


def _fit(state: State, steps: Sequence[int], scale: Scale) -> Fit:
    """Arranges a row on the fewest lines that its width allows."""
    widths = {v: width_of(state, v, scale) for v in state.track if v.step in steps}
    crowds = [[visitor for visitor in widths if visitor.step == step] for step in steps]
    for count in range(1, max(1, *map(len, crowds)) + 1):
        queues = [_deal(crowd, widths, count) for crowd in crowds]
        needs = [_need(step, lines, widths) for step, lines in zip(steps, queues, strict=True)]
        if sum(needs) <= ROW_WIDTH:
            break
    return Fit(scale, queues, needs)


def _deal(crowd: Line, widths: dict[Visitor, int], count: int) -> list[Line]:
    """Puts each creature, the widest first, on the shortest of `count` lines."""
    lines: list[Line] = [[] for _ in crowd[:count]]
    for visitor in sorted(crowd, key=lambda visitor: -widths[visitor]):
        min(lines, key=lambda line: sum(widths[other] for other in line)).append(visitor)
    return [sorted(line, key=crowd.index) for line in lines]


def _need(step: int, lines: list[Line], widths: dict[Visitor, int]) -> int:
    longest = max((sum(widths[visitor] for visitor in line) for line in lines), default=0)
    return max(longest + SIGN_WIDTH + PADDING, NARROWEST_GATE if step == GATE else NARROWEST_STEP)


def _largest_that_fit(options: list[Iterator[Fit]]) -> list[Fit]:
    """Shrinks the row whose foods would stay largest, until the road has its usual height."""
    largest = [next(fits) for fits in options]
    if sum(fit.height for fit in largest) <= HEIGHT:
        return largest
    rows = [[first, *others] for first, others in zip(largest, options, strict=True)]
    while sum(fits[0].height for fits in rows) > HEIGHT:
        if not (shrinkable := [fits for fits in rows if len(fits) > 1]):
            break
        max(shrinkable, key=lambda fits: (fits[1].scale.food, fits[0].height)).pop(0)
    return [fits[0] for fits in rows]


def _with_elbow_room(fit: Fit) -> list[int]:
    gaps = [max(map(len, lines), default=1) - 1 for lines in fit.queues]
    gap = min(ELBOW_ROOM, (ROW_WIDTH - sum(fit.widths)) // max(sum(gaps), 1))
    return [width + gap * count for width, count in zip(fit.widths, gaps, strict=True)]


def _share(room: int, needs: Sequence[int]) -> list[int]:
    """Shares out the room as evenly as the needs allow."""
    shares = list(needs)
    for served, place in enumerate(sorted(range(len(needs)), key=lambda place: -needs[place])):
        shares[place] = max(needs[place], room // (len(needs) - served))
        room -= shares[place]
    return shares


def _slots(state: State, lines: list[Line], scale: Scale, floor: Rect) -> dict[Visitor, Rect]:
    slots = {}
    for index, line in enumerate(lines):
        height = floor.h // len(lines)
        widths = [width_of(state, visitor, scale) for visitor in line]
        gap = (floor.w - sum(widths)) // (len(line) + 1)
        x = floor.x + gap
        for visitor, width in zip(line, widths, strict=True):
            slots[visitor] = Rect(x, floor.y + index * height, width, height)
            x += width + gap
    return slots
