"""A turn's coins and beer, each as a sum of its sources."""

from collections import Counter
from typing import Literal

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect
from rendering.kit.colours import CREAM, GOLD, RED
from rendering.tavernes.picture import marks
from rendering.tavernes.picture.colours import CANDLE, TIMBER
from rendering.tavernes.picture.icons import card_icon, icon, token
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import sorted_sources
from rules.tavernes.accounts import Source

Currency = Literal["coin", "beer"]

HEIGHT = 106
ENTRY = 146  # Six fit, which is the most that a sum has.
ICON = 52


def draw(canvas: Canvas, view: SeatView, currency: Currency) -> None:
    purse = 0 if currency == "coin" else 1
    sources: Counter[Source] = view.accounts[purse]
    earlier = view.earlier_accounts[purse]
    strip = Rect(6, 0, WIDTH - 12, HEIGHT - 6)
    canvas.panel(strip, TIMBER, 18)
    canvas.put(token(currency, sources.total(), 88), 58, strip.cy)
    for place, (source, amount) in enumerate(sorted_sources(sources)):
        rect = Rect(112 + place * ENTRY, 6, ENTRY - 4, strip.h - 12)
        is_new = amount != earlier[source]
        canvas.panel(rect, CANDLE if is_new else CREAM, 12, GOLD, line=4 if is_new else 0)
        canvas.text(view.say(f"tavernes-source.{source}"), rect.cx, rect.bottom - 19)
        y = rect.y + 29
        if source == "spent":
            canvas.text(str(amount), rect.cx, y, 42, RED)
        else:
            canvas.put(_icon(view, source, currency), rect.x + 36, y)
            canvas.text(f"+{amount}", rect.x + 100, y, 40)
        if is_new:
            marks.sparkle(canvas, rect.right - 6, rect.y + 6, 26)


def _icon(view: SeatView, source: Source, currency: Currency) -> Image.Image:
    match source:
        case "stored":
            return icon("safe" if currency == "coin" else "store", ICON)
        case "guests":
            return card_icon(view.box, 0, ICON)
        case "bonus":
            return icon("coin", ICON - 8)
    return icon(source, ICON)
