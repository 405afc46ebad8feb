"""The public board's taverns: one storey a seat."""

from collections import Counter
from collections.abc import Collection, Sequence

from rendering.kit import WIDTH, Canvas, Rect
from rendering.tavernes.picture import marks, room
from rendering.tavernes.picture.colours import OAK, PARCHMENT
from rendering.tavernes.picture.dice import draw_coaster, draw_dice
from rendering.tavernes.picture.icons import draw_count, icon
from rendering.tavernes.picture.room import BEAM
from rendering.words import Words
from rules.tavernes.state import State, Tavern

BAR = 606
DIE = 50
# By the number of seats. Two taverns have room to show what their guests pay.
TAVERN_HEIGHTS = {2: 272, 3: 194, 4: 176}


def draw(
    canvas: Canvas,
    state: State,
    before: State,
    due: Sequence[int],
    names: Sequence[str],
    say: Words,
) -> None:
    height = TAVERN_HEIGHTS[len(names)]
    inside = height - BEAM - 8
    tables, bar = Rect(12, BEAM, BAR - 16, inside), Rect(BAR, BEAM - 3, WIDTH - 6 - BAR, inside + 7)
    same_round = before.round == state.round
    for seat, (tavern, was) in enumerate(zip(state.taverns, before.taverns, strict=True)):
        floor = canvas.below(seat * height)
        floor.lay(room.walls(height, inside * 6 // 10))
        tiles = set(tavern.upgrades) - set(was.upgrades)
        room.draw_beam(floor, state, seat, names[seat], say, lit=seat in due, new_tiles=tiles)
        room.draw_tables(floor, state.box, tavern, seat, tables)
        new_dice = range(len(was.dice) if same_round else 0, len(tavern.dice))
        _draw_bar(floor, tavern, seat, bar, new_dice)
        if tavern.seated and not (same_round and _same_draw(tavern, was)):
            marks.sparkle(floor, tables.x + 16, tables.y + 18, 32)
        if points := tavern.score(state.box) - was.score(state.box):
            marks.difference(floor, points, WIDTH - 52, BEAM + 12)


def _same_draw(tavern: Tavern, was: Tavern) -> bool:
    """Within a round, only a redraw costs a counter guest before the draw is kept."""
    redrew = was.stage == "keep" and tavern.counter_guests < was.counter_guests
    return bool(was.seated) and not redrew


def _draw_bar(
    canvas: Canvas, tavern: Tavern, seat: int, bar: Rect, marked: Collection[int]
) -> None:
    """The cards in play stand above the coaster and the dice that are not on a table."""
    canvas.panel(bar, OAK, 14)
    shelf = Rect(bar.x + 3, bar.y + 3, bar.w - 6, (bar.h - 18) // 2)
    canvas.box(shelf, PARCHMENT, 11)
    cards = Counter(tavern.cards)
    pitch = 74 if len(cards) < 5 else 60  # The end of the shelf is for the points just gained.
    for place, (kind, count) in enumerate(cards.items()):
        x = shelf.x + 34 + place * pitch
        canvas.put(icon(kind, min(shelf.h - 5, 66)), x, shelf.cy + 1)
        if count > 1:
            draw_count(canvas, count, x + 22, shelf.cy + shelf.h // 4)
    y = (shelf.bottom + bar.bottom) // 2
    loose = {n: die for n, die in enumerate(tavern.dice) if not isinstance(die.space, int)}
    draw_dice(canvas, loose, seat, bar.x + 10, y, DIE, marked)
    if tavern.coaster:
        draw_coaster(canvas, tavern.coaster, bar.right - 6, y - 1, DIE - 2)
