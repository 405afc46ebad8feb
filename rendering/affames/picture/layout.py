"""The road's layout. A step keeps its place for a whole game; its creatures shrink to fit it."""

from math import ceil
from typing import NamedTuple

from rendering.affames.picture.creatures import Scale, width_of
from rendering.kit import WIDTH, Rect
from rules.affames.state import GATE, State, Visitor

ROWS = 3
ROW_HEIGHT = 144
ROW_GAP = 8
MARGIN = 8
SIGN_WIDTH = 52
PADDING = 6

# From roomy to cramped.
SCALES = (
    Scale(lines=1, food=72, figure=140),
    Scale(lines=1, food=64, figure=100, standing=True),
    Scale(lines=1, food=56, figure=88, standing=True),
    Scale(lines=2, food=56, figure=62),
    Scale(lines=2, food=50, figure=54),
    Scale(lines=2, food=52),
    Scale(lines=2, food=48),
    Scale(lines=3, food=42),
    Scale(lines=4, food=29),
)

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


def lay_out(state: State) -> RoadLayout:
    """The road winds down to the gatehouse. A row grows only for a crowd that no scale holds."""
    slabs: list[Slab] = []
    top = 0
    for row, steps in enumerate(_rows(state.box.steps)):
        leftward = (ROWS - row) % 2 == 1
        width = (WIDTH - 2 * MARGIN) // len(steps)
        room = width - SIGN_WIDTH - PADDING
        queues = [_queue(state, step, room) for step in steps]
        needed = (ROW_HEIGHT * len(lines) // scale.lines for scale, lines in queues)
        height = max(ROW_HEIGHT, *needed)
        for place, (step, (scale, lines)) in enumerate(zip(steps, queues, strict=True)):
            column = len(steps) - 1 - place if leftward else place
            rect = Rect(MARGIN + column * width, top, width, height - ROW_GAP)
            floor = rect._replace(x=rect.x + (PADDING if leftward else SIGN_WIDTH), w=room)
            slots = _slots(state, lines, scale, floor)
            slabs.append(Slab(step, rect, leftward, place == 0, scale, slots))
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


def _queue(state: State, step: int, room: int) -> tuple[Scale, list[Line]]:
    """Finds the largest scale at which this step's creatures fit, and their lines."""
    visitors = [visitor for visitor in state.track if visitor.step == step]
    for scale in SCALES:
        widths = {visitor: width_of(state, visitor, scale) for visitor in visitors}
        lines = _pack(widths, room)
        if len(lines) <= scale.lines and all(width <= room for width in widths.values()):
            break
    return scale, [sorted(line, key=visitors.index) for line in lines]


def _pack(widths: dict[Visitor, int], room: int) -> list[Line]:
    """Puts each creature, the widest first, on the first line that has room for it."""
    lines: list[Line] = []
    for visitor in sorted(widths, key=lambda visitor: -widths[visitor]):
        for line in lines:
            if sum(widths[other] for other in line) + widths[visitor] <= room:
                line.append(visitor)
                break
        else:
            lines.append([visitor])
    return lines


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
