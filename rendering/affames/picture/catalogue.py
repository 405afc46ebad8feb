"""The creatures of a box, as its spreadsheet lists them."""

from functools import partial

from rendering.affames.picture.creatures import draw_plate, measure_plate
from rendering.affames.picture.monsters import monster
from rendering.kit import Canvas, Rect, sprite
from rendering.kit.catalogue import Entry
from rendering.words import Words
from rules.affames.box import Box, Creature
from rules.affames.form import FORM
from rules.boxes.vocabulary import spell

FIGURE = 104
FOOD_SIZES = (48, 42, 33)  # The last one fits the fullest plate.


def entries(box: Box, say: Words) -> list[Entry]:
    return [
        Entry(creature.name, _facts(creature, say), partial(_draw, card, creature, say))
        for card, creature in enumerate(box.creatures)
    ]


def _facts(creature: Creature, say: Words) -> list[str]:
    wants = str(FORM.columns["wants"].write(creature.wants, say.locale))
    marks = [spell(mark, say.locale) for mark in ("strong", "hard") if getattr(creature, mark)]
    return [say("catalogue-start", step=creature.start).lower(), wants, *marks]


def _draw(card: int, creature: Creature, say: Words, canvas: Canvas, rect: Rect) -> None:
    canvas.put(monster(card, creature.strong, FIGURE), rect.x + FIGURE // 2, rect.cy)
    left, y = rect.x + FIGURE + 6, rect.y + 19
    canvas.text(say("catalogue-start", step=creature.start), left, y, align="left")
    if creature.strong:
        canvas.put(sprite("affames/strong", 34), left + 137, y)
        canvas.text(spell("strong", say.locale), left + 156, y, align="left")
    if creature.hard:
        canvas.text(spell("hard", say.locale), rect.right - 2, y, align="right")
    size = next(s for s in FOOD_SIZES if left + measure_plate(creature, s).width <= rect.right)
    plate = Rect(left, rect.bottom - 36 - size // 2, measure_plate(creature, size).width, size + 8)
    draw_plate(canvas, creature, plate, size)
