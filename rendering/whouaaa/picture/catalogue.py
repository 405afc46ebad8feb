"""The tiles of a box, as its spreadsheet lists them."""

from collections.abc import Sequence
from functools import partial

from rendering.kit import Canvas, Rect
from rendering.kit.catalogue import Entry
from rendering.whouaaa.picture.colours import GROUND
from rendering.whouaaa.picture.tiles import tile_picture
from rendering.words import Words
from rules.boxes.vocabulary import spell
from rules.whouaaa.box import COLOURS, Box, Tile
from rules.whouaaa.form import FORM


def entries(box: Box, say: Words) -> list[Entry]:
    return [
        _entry(Tile(row["kind"], row["exits"], row["settler"]), row["count"], say)
        for row in FORM.cards_of(box)
    ]


def _entry(tile: Tile, count: int, say: Words) -> Entry:
    lines = []
    if tile.exits:
        settler = "none" if tile.colour is None else COLOURS[tile.colour]
        sides = str(FORM.columns["exits"].write(tile.exits, say.locale))
        lines = [say("catalogue-exits", sides=sides), say(f"catalogue-settler.{settler}")]
    name = spell(tile.kind, say.locale).capitalize()
    return Entry(name, [*lines, f"×{count}"], partial(_draw, tile, count, lines))


def _draw(tile: Tile, count: int, lines: Sequence[str], canvas: Canvas, rect: Rect) -> None:
    ground = rect._replace(w=rect.h)
    canvas.box(ground, GROUND, 14)
    canvas.put(tile_picture(tile, rect.h - 10), ground.cx, ground.cy)
    for index, line in enumerate(lines):
        canvas.text(line, ground.right + 14, rect.cy - 20 + 40 * index, 32, align="left")
    canvas.text(f"×{count}", rect.right - 6, rect.cy, 56, align="right")
