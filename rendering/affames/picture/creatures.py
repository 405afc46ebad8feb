"""A creature on the road: its figure, its letter, its marks and the plate of what it wants."""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from PIL import Image

from rendering.affames.picture.monsters import monster
from rendering.affames.picture.scenery import MAGIC
from rendering.kit import Canvas, Rect, around, rasterise, sprite, svg
from rendering.kit.colours import CREAM, WHITE
from rules.affames.box import Creature
from rules.affames.feeding import in_stock
from rules.affames.powers import gust_would_move
from rules.affames.state import State, Visitor

BLACK = "#120a18"
SLASH = 18
PLATE_RIM = 6
LETTER = 40
START_TAG = 34
NARROWEST_FIGURE = 106  # With its letter.
MARK_WIDTH = 34  # For the mark of a strong or frozen creature.
MOST_FOODS_APART = 6  # On one plate. More of them overlap.


class Scale(NamedTuple):
    """The sizes of things on the road, which shrink as it fills."""

    row: int
    gap: int  # Between two rows.
    figure: int
    food: int
    sign: int


class MeasuredCreature(NamedTuple):
    """A creature, with the room that it takes on the road."""

    visitor: Visitor
    creature: Creature
    shows_start: bool
    plate_width: int
    width: int


class Plate(NamedTuple):
    pitch: int  # From one food to the next.
    width: int


def measure_plate(creature: Creature, size: int) -> Plate:
    foods = sum(map(len, creature.wants))
    pitch = size - 2 if foods <= MOST_FOODS_APART else size * 3 // 4
    slashes = len(creature.wants) - 1
    return Plate(pitch, width=size + (foods - 1) * pitch + slashes * SLASH + 2 * PLATE_RIM)


def measure_creature(state: State, visitor: Visitor, scale: Scale) -> MeasuredCreature:
    creature = state.creature(visitor)
    shows_start = gust_would_move(state, visitor)
    plate = measure_plate(creature, scale.food).width
    figure = max(scale.figure + 8, NARROWEST_FIGURE)
    if creature.strong or visitor.frozen:
        figure += MARK_WIDTH
    tag = START_TAG if shows_start else 0
    width = max(plate + tag + 6, figure)
    return MeasuredCreature(visitor, creature, shows_start, plate, width)


def draw(
    canvas: Canvas, state: State, measured: MeasuredCreature, slot: Rect, scale: Scale
) -> None:
    visitor, strong = measured.visitor, measured.creature.strong
    figure = monster(visitor.card, strong, scale.figure)
    height = scale.food + 8
    plate_x = slot.cx - START_TAG // 2 if measured.shows_start else slot.cx
    plate = around(plate_x, slot.bottom - height // 2 - scale.gap + 1, measured.plate_width, height)

    # A small figure moves aside for its letter, and hides its feet behind the plate.
    reach = scale.figure // 4 + 17
    x = slot.cx + max(0, 70 - scale.figure // 2) // 2
    if strong or visitor.frozen:
        x -= 14
    y = max(plate.y + 8 - figure.height // 2, slot.y + figure.height // 2 - 5)
    canvas.put(figure, x, y)
    if visitor.frozen:
        canvas.put(sprite("affames/ice", scale.figure), x, y)

    if measured.shows_start:
        _draw_start(canvas, measured.creature.start, plate)
    places = draw_plate(canvas, measured.creature, plate, scale.food)
    covered = [held for meal in measured.creature.wants for held in in_stock(state, meal)]
    for place in compress(places, covered):
        tick = sprite("common/tick", scale.food * 5 // 8)
        canvas.put(tick, place + scale.food // 4 + 1, plate.bottom - 6)
    _draw_letter(canvas, visitor.letter, x - reach - 8, plate.y - 19)
    if visitor.frozen:
        flake = sprite("affames/freeze", 46)
        if strong:  # Its own mark takes the usual place.
            canvas.put(flake, x - 4, y - figure.height // 3)
        else:
            canvas.put(flake, x + reach + 8, plate.y - 22)
    if strong:
        canvas.put(sprite("affames/strong", 58), x + reach + 12, plate.y - 22)
        canvas.text(f"×{measured.creature.blow}", x + reach + 12, plate.y - 22)


def _draw_letter(canvas: Canvas, letter: str, x: int, y: int) -> None:
    canvas.disc(x, y, LETTER + 6 * (len(letter) - 1), WHITE)
    canvas.text(letter, x, y, 31 if len(letter) == 1 else 29)


def _draw_start(canvas: Canvas, start: int, plate: Rect) -> None:
    """Where Gust would send it, on a tab in the powers' colour."""
    canvas.panel(Rect(plate.right - 24, plate.y, START_TAG + 24, plate.h), MAGIC, 12)
    x = plate.right + START_TAG // 2 - 2
    canvas.put(sprite("affames/gust", 28), x, plate.y + 9)
    canvas.text(str(start), x, plate.bottom - 17, fill=WHITE)


def draw_plate(canvas: Canvas, creature: Creature, plate: Rect, size: int) -> list[int]:
    """Returns the x of each food."""
    if creature.hard:
        canvas.put(_teeth(plate.w, plate.h), plate.cx, plate.cy)
        canvas.panel(plate, CREAM, 12, BLACK, 5)
    else:
        canvas.panel(plate, CREAM, 16)
    x = plate.x + PLATE_RIM + size // 2
    pitch = measure_plate(creature, size).pitch
    places = []
    for index, meal in enumerate(creature.wants):
        if index:
            canvas.text("/", x + (SLASH - pitch) // 2, plate.cy, size)
            x += SLASH
        for food in meal:
            canvas.put(sprite(f"affames/{food}", size), x, plate.cy)
            places.append(x)
            x += pitch
    return places


@lru_cache(maxsize=32)
def _teeth(width: int, height: int) -> Image.Image:
    """The saw-toothed edge that tells a hard creature by its outline."""
    count = width // 16
    half = (width - 8) / count / 2
    teeth = (
        f'<path d="M{4 + 2 * n * half} 11l{half} -11 {half} 11v{height - 6}'
        f'l{-half} 11 {-half} -11Z" fill="{BLACK}"/>'
        for n in range(count)
    )
    return rasterise(svg(width, height + 16, teeth, stroke=0), width)
