"""The shop's shelves. What can be bought is a card, and the rest a price beside the title."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, lettering, packed, sprite
from rendering.kit.colours import CREAM, NIGHT, RED
from rendering.tavernes.picture.colours import CANDLE, HAZE, LIME, MINT, PARCHMENT, TIMBER
from rendering.tavernes.picture.icons import Token, icon, token
from rendering.tavernes.wares import Ware
from rendering.words import Words

TITLE = 46
ROW = 116
ACROSS = 5
NARROW = Rect(0, 0, 194, ROW - 3)
WIDE = NARROW._replace(w=326)  # When a shelf has three things at most.
RECEDED = 78  # The width of what is out of reach.


class Shelf(NamedTuple):
    title: str
    purse: tuple[Token, int] | None
    wares: Sequence[Ware]

    @property
    def within_reach(self) -> list[Ware]:
        return [ware for ware in self.wares if ware.is_affordable]

    @property
    def height(self) -> int:
        return TITLE + ceil(len(self.within_reach) / ACROSS) * ROW


def draw(canvas: Canvas, shelf: Shelf, say: Words) -> Canvas:
    """Returns the canvas below the shelf."""
    draw_title(canvas, shelf, say)
    wares = shelf.within_reach
    rect = WIDE if len(wares) <= 3 else NARROW
    for place, ware in enumerate(wares):
        row, column = divmod(place, ACROSS)
        spot, x = canvas.below(TITLE + row * ROW), 6 + column * (rect.w + 4)
        spot.lay(_card(ware._replace(left=None), rect), x)
        if ware.left is not None:
            spot.put(token("cards", ware.left, 36), x + 20, 62 if rect == NARROW else 90)
    return canvas.below(shelf.height)


def draw_title(canvas: Canvas, shelf: Shelf, say: Words) -> None:
    y, left = TITLE // 2, 12
    if shelf.purse:
        canvas.put(token(*shelf.purse, 44), 32, y)
        left = 62
    title = lettering(
        say(f"tavernes-shelf.{shelf.title}"), 32, CREAM if shelf.within_reach else HAZE
    )
    canvas.put(title, left, y, "left")
    room = (WIDTH - left - title.width) // RECEDED
    receded = [ware for ware in shelf.wares if not ware.is_affordable][:room]
    for place, ware in enumerate(reversed(receded)):
        x = WIDTH - 6 - RECEDED * (place + 1)
        canvas.put(_faded(ware.name), x + 20, y)
        if ware.is_bought:
            canvas.put(sprite("common/tick", 30), x + 54, y)
        else:
            canvas.text(str(ware.price), x + 40, y, fill=HAZE, align="left")


@lru_cache(maxsize=16)
def _faded(name: str) -> Image.Image:
    picture = icon(name, 38)
    faded = Image.blend(picture, Image.new("RGBA", picture.size, HAZE), 0.45)
    faded.putalpha(picture.getchannel("A").point(lambda alpha: alpha * 3 // 4))
    return faded


@lru_cache(maxsize=64)
@packed
def _card(ware: Ware, rect: Rect) -> Image.Image:
    canvas, y = Canvas(Image.new("RGB", (rect.w, rect.h), NIGHT)), rect.cy
    canvas.panel(rect, LIME if ware.is_upgrade else PARCHMENT, 14)
    if rect == WIDE:
        canvas.box(Rect(7, 7, 112, rect.h - 14), CANDLE if ware.is_upgrade else MINT, 9)
        canvas.put(icon(ware.name, 98), 66, y + 1)
        words, tokens, arrow = 222, 210 if ware.full_price else 196, (24, 24)
    else:
        x = rect.cx if ware.price is None else 36 if ware.full_price else 54
        canvas.put(icon(ware.name, 54), x, y)
        words, tokens, arrow = rect.cx, 120, (max(x - 34, 15), y + 8)
    if ware.is_upgrade:
        canvas.put(icon("upgrade", 26), *arrow)
    if ware.full_price:
        canvas.text(str(ware.full_price), tokens - 40, y, fill=TIMBER)
        canvas.fill(Rect(tokens - 56, y - 1, 32, 4), RED)
    canvas.text(ware.title, words, 19)
    canvas.text(ware.does, words, rect.h - 20, fill=TIMBER)
    if ware.price is not None:
        canvas.put(token("coin", ware.price, 46), tokens, y)
        canvas.put(token("points", ware.points, 44), tokens + 47, y)
    return canvas.image
