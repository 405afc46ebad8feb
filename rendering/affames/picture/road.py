"""The winding road from the forest to the gate."""

from rendering.affames.picture import creatures
from rendering.affames.picture.layout import ROW_GAP, SIGN_WIDTH, RoadLayout, Slab
from rendering.affames.picture.scenery import DANGER, DOORSTEP
from rendering.kit import Canvas, Rect, around, sprite
from rendering.kit.colours import INK, WHITE
from rules.affames.shares import share_out
from rules.affames.state import GATE, State, Visitor

# The road warms up towards the gate, which is step 0.
STEP_COLOURS = (DANGER, "#f5b06e", "#f2c988", "#ecdba0", "#d2dca0", "#b2d3a4", "#9ccbb0", "#96bfc0")
POST = "#a9683a"
BEND = 100
RADIUS = 36


def draw(canvas: Canvas, state: State, before: State, layout: RoadLayout) -> None:
    for slab in reversed(layout.slabs):
        _pave(canvas, slab)
    _open_to_gatehouse(canvas, layout)
    shares = share_out(state)
    for slab in layout.slabs:
        _draw_sign(canvas, slab)
        for visitor, slot in slab.slots.items():
            is_news = _is_news(visitor, before)
            creatures.draw(
                canvas, state, visitor, slot, slab.scale, share=shares[visitor], is_news=is_news
            )


def _is_news(visitor: Visitor, before: State) -> bool:
    """Every creature walks every round, so a plain step is no news."""
    earlier = before.visitor(visitor.card)
    if earlier is None or visitor.step > earlier.step:
        return True
    return visitor.step == GATE != earlier.step or (visitor.frozen and not earlier.frozen)


def _pave(canvas: Canvas, slab: Slab) -> None:
    """Each slab reaches back under the one before, which makes them one road."""
    rect = slab.rect
    colour = STEP_COLOURS[min(slab.step, len(STEP_COLOURS) - 1)]
    if not slab.starts_row:
        x = rect.x if slab.leftward else rect.x - 2 * RADIUS
        canvas.panel(rect._replace(x=x, w=rect.w + 2 * RADIUS), colour, RADIUS)
        return
    canvas.panel(rect, colour, RADIUS)
    if rect.y:
        x = rect.right - BEND if slab.leftward else rect.x
        rise = ROW_GAP + RADIUS
        canvas.fill(Rect(x, rect.y - rise, BEND, rise + 3), INK)
        canvas.fill(Rect(rect.right - 3 if slab.leftward else x, rect.y, 3, RADIUS), INK)
        canvas.fill(Rect(x + 3, rect.y - rise, BEND - 6, rise + RADIUS), colour)


def _open_to_gatehouse(canvas: Canvas, layout: RoadLayout) -> None:
    edge = layout.slabs[-1].rect.bottom - 3
    passage = DOORSTEP._replace(y=edge, h=layout.height - edge)
    canvas.fill(passage, INK)
    canvas.fill(passage._replace(x=passage.x + 3, w=passage.w - 6), DANGER)


def _draw_sign(canvas: Canvas, slab: Slab) -> None:
    rect = slab.rect
    forward = -1 if slab.leftward else 1
    x = (rect.right if slab.leftward else rect.x) + forward * (SIGN_WIDTH // 2 + 3)
    y = rect.cy - 18
    if slab.step == GATE:
        canvas.put(sprite("affames/door-sign", SIGN_WIDTH - 4), x, rect.cy)
    else:
        canvas.panel(around(x - 3 * forward, y + 30, 12, 44), POST, 4)
        turn = 180 if slab.leftward else 0
        canvas.put(sprite("affames/signboard", SIGN_WIDTH, turn=turn), x, y)
        canvas.text(str(slab.step), x - 4 * forward, y, 38, WHITE)
    if not slab.slots:
        canvas.put(sprite("affames/pebbles", 56), rect.cx + forward * 28, rect.bottom - 34)
