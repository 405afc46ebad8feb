"""The village: its gate, garden, market and barn, and the pawns at work."""

from math import ceil

from rendering.affames.picture.changes import draw_difference, draw_sparkle
from rendering.affames.picture.scenery import (
    BARN_Y,
    FOOD_X,
    GARDEN_BED,
    SITES,
    STALL_X,
    STALL_Y,
    SUPPLY_Y,
    scenery,
)
from rendering.kit import Canvas, around, pawn, sprite
from rendering.kit.colours import CREAM, GOLD, INK, RED, SEAT_COLOURS, WHITE
from rendering.words import Words
from rules.affames.box import MILK_PER_CHEESE, Foods
from rules.affames.state import Roll, State

FOOTPRINT = 56
FADED = "#b89184"
SPROUT = "#80cc50"


def draw(canvas: Canvas, state: State, before: State, say: Words) -> None:
    canvas.lay(scenery(say.locale))
    _draw_gate(canvas, state, before)
    _draw_recipe(canvas, MILK_PER_CHEESE[state.options.face])
    _draw_garden(canvas, state, before)
    _draw_market(canvas, state, say)
    _draw_stocks(canvas, state, before)
    _draw_pawns(canvas, state, before)
    if state.roll:
        _draw_roll(canvas, state.roll)


def _draw_gate(canvas: Canvas, state: State, before: State) -> None:
    site = SITES["gate"]
    across, pitch, bottom = (4, 40, 148) if state.options.strong_gate else (3, 54, 140)
    for tile in range(state.options.gate_tiles):
        name = "plank" if tile < state.tiles else "plank-broken"
        row, column = divmod(tile, across)
        x, y = site.x + (2 * column + 1 - across) * pitch // 2, bottom - row * pitch
        canvas.put(sprite(f"affames/{name}", pitch + 2), x, y)
    draw_difference(canvas, state.tiles - before.tiles, site.x + 100, 112)
    if state.options.repair_2:
        canvas.label("×2", site.x + 62, site.footprints_y, SPROUT)


def _draw_recipe(canvas: Canvas, milk: int) -> None:
    plate = around(SITES["dairy"].x, 86, 88 + 32 * milk, 52)
    canvas.panel(plate, WHITE, 16)
    for bottle in range(milk):
        canvas.put(sprite("affames/milk", 44), plate.x + 24 + 32 * bottle, plate.cy)
    canvas.put(sprite("common/chevron", 24, INK), plate.right - 64, plate.cy)
    canvas.put(sprite("affames/cheese", 44), plate.right - 30, plate.cy)


def _draw_garden(canvas: Canvas, state: State, before: State) -> None:
    plots, crops = state.box.plots, state.ripe + state.unripe
    rows = 1 if plots <= 3 else 2
    columns = ceil(plots / rows)
    width = min(88, (GARDEN_BED.w - 12) // columns)
    news = _newcomers(state.ripe, before.ripe) + _newcomers(state.unripe, before.unripe)
    for plot in range(plots):
        row, column = divmod(plot, columns)
        x = GARDEN_BED.cx + (2 * column + 1 - columns) * width // 2
        y = GARDEN_BED.cy + 5 + (2 * row + 1 - rows) * 30
        canvas.put(sprite("affames/plot", width), x, y)
        if plot < len(state.ripe):
            canvas.put(sprite(f"affames/{crops[plot]}", 56), x, y)
        elif plot < len(crops):
            canvas.put(sprite(f"affames/{crops[plot]}", 44), x - width // 6, y)
            canvas.put(sprite("affames/hourglass", width // 2), x + width // 4, y)
        if plot < len(crops) and news[plot]:
            draw_sparkle(canvas, x - width // 3, y - 16, 34)


def _newcomers(crops: Foods, earlier: Foods) -> list[bool]:
    return [crops[:place].count(crop) >= earlier.count(crop) for place, crop in enumerate(crops)]


def _draw_market(canvas: Canvas, state: State, say: Words) -> None:
    x, y = STALL_X, STALL_Y
    if state.besieged or not state.market:
        canvas.put(sprite("affames/shutter", 200), x, y)
        canvas.label(say("affames-picture-closed"), x, y + 20, RED, WHITE)
    canvas.put(sprite("common/cards", 66), x + 66, y - 30)
    canvas.text(str(len(state.market)), x + 71, y - 30, 32)


def _draw_stocks(canvas: Canvas, state: State, before: State) -> None:
    for food, x in FOOD_X.items():
        stored, left = state.barn.count(food), state.supply(food)
        gain = stored - before.barn.count(food)
        canvas.text(str(stored), x, BARN_Y, 46, GOLD if gain else WHITE if stored else FADED)
        draw_difference(canvas, gain, x, BARN_Y - 96)
        canvas.text(str(left), x, SUPPLY_Y, 32, INK if left else RED)


def _draw_pawns(canvas: Canvas, state: State, before: State) -> None:
    already_out = len(before.pawns) if before.round == state.round else 0
    for place, site in SITES.items():
        count, y = state.footprints(place), site.footprints_y
        standing = [index for index, placed in enumerate(state.pawns) if placed.place == place]
        for spot in range(count):
            x = site.x + (2 * spot + 1 - count) * (FOOTPRINT + 8) // 2
            if spot >= len(standing):
                canvas.disc(x, y, FOOTPRINT, CREAM)
                canvas.put(sprite("affames/feet", 46), x, y)
                continue
            is_new = standing[spot] >= already_out
            canvas.disc(x, y, FOOTPRINT, GOLD if is_new else WHITE)
            canvas.put(pawn(state.pawns[standing[spot]].seat, 58), x, y - 11)
            if is_new:
                draw_sparkle(canvas, x - 28, y - 16)
            if _is_bonus_pawn(state, standing[spot]):
                canvas.put(sprite("common/plus", 32, SPROUT), x + 21, y + 12)


def _is_bonus_pawn(state: State, index: int) -> bool:
    """A pawn is Bonus Action's if its seat's own pawn is already out, or still waiting."""
    seat = state.pawns[index].seat
    return state.players[seat].waiting or seat in [other.seat for other in state.pawns[:index]]


def _draw_roll(canvas: Canvas, roll: Roll) -> None:
    """The die lies where it was rolled."""
    site = SITES[roll.place]
    x, y = (site.x - 104, site.label_y - 6) if roll.place == "garden" else (site.x - 76, 88)
    die = around(x, y, 58, 58)
    canvas.panel(die._replace(h=die.h + 8), SEAT_COLOURS[roll.seat], 14)
    canvas.panel(die, WHITE, 14)
    if not roll.value:
        canvas.text("0", x, y, 44)
    for pip in range(roll.value):
        offset = (2 * pip + 1 - roll.value) * (11 if roll.value == 2 else 7)
        canvas.disc(x + offset, y - offset, 16, INK)
