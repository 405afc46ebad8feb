"""The nine tiles that can be upgraded, with their prices."""

from collections.abc import Collection
from functools import lru_cache

from msgspec.structs import replace
from PIL import Image

from rendering.kit import Canvas, Rect, around, sprite
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, WHITE
from rendering.tavernes.picture.colours import CANDLE, GREY, LIME, STONE
from rendering.tavernes.picture.icons import gain_token, icon, token
from rendering.tavernes.picture.market import PILE, column
from rendering.tavernes.seat_view import SeatView
from rules.tavernes import spaces, steps
from rules.tavernes.box import KINDS, TILES, Tile

HEIGHT = 2 * (PILE.h + 5)
MIDDLE = PILE.h - 30  # Of a tile's lower line.


def draw(canvas: Canvas, view: SeatView, lit: Collection[Tile], *, free: bool = False) -> None:
    box, tavern = view.box, view.tavern
    _draw_legend(canvas, view, free)
    for place, tile in enumerate(TILES, 1):
        row, x = canvas.below(place // 5 * (PILE.h + 5)), column(place % 5)
        title = view.say(f"tavernes-tile.{tile}")
        if tile in tavern.upgrades:
            row.lay(_tile(tile, title, CANDLE), x)
            is_new = tile not in view.state.taverns[view.seat].upgrades
            row.put(sprite("common/tick" if is_new else "common/star", 50), x + 110, MIDDLE)
            continue
        row.lay(_tile(tile, title, LIME if tile in lit else GREY), x)
        if free:
            _draw_effect(row, view, tile, x)
            continue
        cost = box.upgrades[tile]
        row.put(token("coin", cost.price, 48), x + 86, MIDDLE)
        if cards := len(steps.returnable(box, tavern, tile)):
            row.put(sprite("common/chevron", 20, INK), x + 123, MIDDLE)
            row.put(token("coin", steps.upgrade_price(box, tile, cards), 48), x + 160, MIDDLE)
        elif tile in KINDS and cost.discount:
            # A card, since each one that is given back takes this much off.
            row.panel(around(x + 150, MIDDLE, 54, 42), WHITE if tile in lit else STONE, 6, line=2)
            row.text(f"-{cost.discount}", x + 150, MIDDLE)


def _draw_effect(canvas: Canvas, view: SeatView, tile: Tile, x: int) -> None:
    """Shows what the tile would give, or keep, once upgraded."""
    tavern = replace(view.tavern, upgrades=(tile,))
    if tile in spaces.STATIONS:
        note, amount = "=", gain_token(spaces.gain(view.box, tavern, tile), 48)
    elif tile == "safe":
        note, amount = "max", token("coin", tavern.coin_cap, 48)
    elif tile == "store":
        note, amount = "max", token("beer", tavern.beer_cap, 48)
    else:
        note, amount = "+1", icon(tile, 48)
    canvas.text(note, x + 130, MIDDLE, align="right")
    canvas.put(amount, x + 160, MIDDLE)


def _draw_legend(canvas: Canvas, view: SeatView, free: bool) -> None:
    x = column(0)
    canvas.text(view.say("tavernes-picture-upgrades"), x + PILE.cx, 20, fill=CREAM)
    canvas.put(icon("upgrade", 40), x + (PILE.cx if free else 30), MIDDLE)
    if not free:
        canvas.text("=", x + 66, MIDDLE, 34, CREAM)
        canvas.put(icon("noble", 54), x + 108, MIDDLE)
        canvas.put(token("points", view.box.points(view.box.noble), 48), x + 160, MIDDLE)


@lru_cache(maxsize=54)
def _tile(tile: Tile, title: str, colour: str) -> Image.Image:
    canvas = Canvas(Image.new("RGB", (PILE.w, PILE.h), NIGHT))
    canvas.panel(Rect(0, 0, PILE.w, PILE.h), colour, 14, GOLD if colour == CANDLE else INK)
    canvas.text(title, PILE.cx, 20)
    canvas.put(icon(tile, 52), 32, MIDDLE)
    canvas.put(icon("upgrade", 24), 52, MIDDLE + 14)
    return canvas.image
