"""A creature on the road: its figure, its letter, its marks and the plate of what it wants."""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from PIL import Image

from rendering.affames.picture.changes import draw_sparkle
from rendering.affames.picture.monsters import monster
from rendering.kit import Canvas, Rect, around, rasterise, sprite, svg
from rendering.kit.colours import CREAM, GOLD, WHITE
from rules.affames.box import Creature
from rules.affames.shares import Share
from rules.affames.state import State, Visitor

BLACK = "#120a18"
SLASH = 18
PLATE_RIM = 5
LETTER = 40
MARK = 44  # The badge of a strong or frozen creature.
SPACE = 4  # Between two creatures.
MOST_FOODS_APART = 6  # With more foods on one plate, they overlap.


class Scale(NamedTuple):
    """Things on a step shrink as it fills, and the meal shrinks last."""

    height: int  # Of a line of creatures.
    food: int
    figure: int
    standing: bool = False  # Behind its plate, and not beside it.


class Plate(NamedTuple):
    pitch: int  # From one food to the next.
    width: int


def measure_plate(creature: Creature, size: int) -> Plate:
    foods = sum(map(len, creature.wants))
    pitch = size * 7 // 8 if foods <= MOST_FOODS_APART else size * 5 // 8
    slashes = len(creature.wants) - 1
    return Plate(pitch, width=size + (foods - 1) * pitch + slashes * SLASH + 2 * PLATE_RIM)


def width_of(state: State, visitor: Visitor, scale: Scale) -> int:
    creature = state.creature(visitor)
    plate = measure_plate(creature, scale.food).width
    if scale.standing:
        marked = creature.strong or visitor.frozen
        return max(plate, scale.figure + 6 + MARK // 2 * marked) + SPACE
    return _head_width(scale) + plate + (MARK - 8) * (creature.strong + visitor.frozen) + SPACE


def _head_width(scale: Scale) -> int:
    """Measures the room that the letter and the figure take beside a plate."""
    return LETTER - 6 + scale.figure * 3 // 4


def draw(
    canvas: Canvas,
    state: State,
    visitor: Visitor,
    slot: Rect,
    scale: Scale,
    *,
    share: Share,
    is_news: bool,
) -> None:
    creature = state.creature(visitor)
    width, height = measure_plate(creature, scale.food).width, min(scale.food + 6, slot.h)
    if scale.standing:
        plate = around(slot.cx, slot.cy + (scale.height - height) // 2 - 5, width, height)
        x = slot.cx if creature.strong or visitor.frozen else slot.cx + 10
        figure = x, plate.y + 12 - scale.figure * 4 // 9
        letter = x - scale.figure * 4 // 9, plate.y - 19
        marks = [(x + scale.figure * 4 // 9, plate.y - 20), (x, slot.cy - scale.height // 2 + 10)]
    else:
        plate = Rect(slot.x + _head_width(scale), slot.cy - height // 2, width, height)
        figure = plate.x - scale.figure * 2 // 5, slot.cy
        letter = slot.x + LETTER // 2, slot.cy + scale.figure // 8
        marks = [(plate.right + 14 + place * (MARK - 8), slot.cy) for place in range(2)]

    canvas.put(monster(visitor.card, creature.strong, scale.figure), *figure)
    if visitor.frozen:
        canvas.put(sprite("affames/ice", scale.figure), *figure)
    places = draw_plate(canvas, creature, plate, scale.food)
    tick = sprite("common/tick", scale.food // 2 + 2)
    for place in compress(places, ticks(creature, share)):
        canvas.put(tick, place, plate.bottom - scale.food // 8)
    if creature.strong:
        mark = marks.pop(0)
        canvas.put(sprite("affames/strong", MARK + 8), *mark)
        canvas.text(f"×{creature.blow}", *mark)
    if visitor.frozen:
        canvas.put(sprite("affames/freeze", MARK), *marks[0])
    _draw_letter(canvas, visitor.letter, *letter, is_news)


def ticks(creature: Creature, share: Share) -> list[bool]:
    """Tells, for each food on the creature's plate, whether its share holds it."""
    return [
        meal == share.meal and meal[:place].count(food) < share.held.count(food)
        for meal in creature.wants
        for place, food in enumerate(meal)
    ]


def _draw_letter(canvas: Canvas, letter: str, x: int, y: int, is_news: bool) -> None:
    canvas.disc(x, y, LETTER + 6 * (len(letter) - 1), GOLD if is_news else WHITE)
    canvas.text(letter, x, y, 33 if len(letter) == 1 else 29)
    if is_news:
        draw_sparkle(canvas, x - 8, y - 28, 34)


def draw_plate(canvas: Canvas, creature: Creature, plate: Rect, size: int) -> list[int]:
    """Draws the creature's meals, and returns the x of each food."""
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
    """A saw-toothed edge tells a hard creature by its outline, without colour."""
    count = width // 16
    half = (width - 8) / count / 2
    teeth = (
        f'<path d="M{4 + 2 * n * half} 11l{half} -11 {half} 11v{height - 6}'
        f'l{-half} 11 {-half} -11Z" fill="{BLACK}"/>'
        for n in range(count)
    )
    return rasterise(svg(width, height + 16, teeth, stroke=0), width)
