"""The winding road from the forest to the gate."""

from rendering.affames.picture import creatures
from rendering.affames.picture.creatures import Scale
from rendering.affames.picture.layout import PADDING, RoadLayout, Slab
from rendering.affames.picture.scenery import DANGER, DOORSTEP
from rendering.kit import Canvas, Rect, around, sprite
from rendering.kit.colours import INK, WHITE
from rules.affames.state import GATE, State

# The road warms up towards the gate, which is step 0.
STEP_COLOURS = (DANGER, "#f5b06e", "#f2c988", "#ecdba0", "#d2dca0", "#b2d3a4", "#9ccbb0", "#96bfc0")
POST = "#a9683a"
BEND = 100


def draw(canvas: Canvas, state: State, layout: RoadLayout) -> None:
    for slab in reversed(layout.slabs):
        _pave(canvas, slab, layout.scale)
    _open_to_gatehouse(canvas, layout)
    for slab in layout.slabs:
        _draw_sign(canvas, slab, layout.scale)
        _draw_queue(canvas, state, slab, layout.scale)


def _pave(canvas: Canvas, slab: Slab, scale: Scale) -> None:
    """Each slab reaches back under the one before, which makes them one road."""
    rect, radius = slab.rect, scale.row // 4
    colour = STEP_COLOURS[min(slab.stretch.step, len(STEP_COLOURS) - 1)]
    if not slab.starts_row:
        x = rect.x if slab.leftward else rect.x - 2 * radius
        canvas.panel(rect._replace(x=x, w=rect.w + 2 * radius), colour, radius)
        return
    canvas.panel(rect, colour, radius)
    if rect.y:
        width = min(BEND, rect.w - radius)
        x = rect.right - width if slab.leftward else rect.x
        rise = scale.gap + radius
        canvas.fill(Rect(x, rect.y - rise, width, rise + 3), INK)
        canvas.fill(Rect(rect.right - 3 if slab.leftward else x, rect.y, 3, radius), INK)
        canvas.fill(Rect(x + 3, rect.y - rise, width - 6, rise + radius), colour)


def _open_to_gatehouse(canvas: Canvas, layout: RoadLayout) -> None:
    edge = layout.slabs[-1].rect.bottom - 3
    passage = DOORSTEP._replace(y=edge, h=layout.height - edge)
    canvas.fill(passage, INK)
    canvas.fill(passage._replace(x=passage.x + 3, w=passage.w - 6), DANGER)


def _draw_sign(canvas: Canvas, slab: Slab, scale: Scale) -> None:
    rect, step = slab.rect, slab.stretch.step
    forward = -1 if slab.leftward else 1
    x = (rect.right if slab.leftward else rect.x) + forward * (scale.sign // 2 + 6)
    y = rect.cy - 12
    if step == GATE:
        canvas.put(sprite("affames/door-sign", scale.sign - 4), x, y + 8)
    else:
        canvas.panel(around(x - 3 * forward, y + 30, 12, 44), POST, 4)
        turn = 180 if slab.leftward else 0
        canvas.put(sprite("affames/signboard", scale.sign - 2, turn=turn), x, y)
        canvas.text(str(step), x - 4 * forward, y, scale.sign * 2 // 3, WHITE)
    if not slab.stretch.queue and rect.w > 2 * scale.sign + 20:
        canvas.put(sprite("affames/pebbles", 56), rect.cx + forward * 28, rect.bottom - 34)


def _draw_queue(canvas: Canvas, state: State, slab: Slab, scale: Scale) -> None:
    rect, queue = slab.rect, slab.stretch.queue
    spare = rect.w - scale.sign - PADDING - sum(measured.width for measured in queue)
    gap = spare // (len(queue) + 1)
    x = rect.x + gap + PADDING // 2 + (0 if slab.leftward else scale.sign)
    for measured in queue:
        creatures.draw(canvas, state, measured, rect._replace(x=x, w=measured.width), scale)
        x += measured.width + gap
