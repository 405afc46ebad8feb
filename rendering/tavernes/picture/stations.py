"""Below a tavern's tables: the four other places for dice, and the counter."""

from collections import Counter
from collections.abc import Collection

from rendering.kit import Canvas, Rect, around, sprite
from rendering.kit.colours import CREAM, GOLD, INK
from rendering.tavernes.picture.colours import CANDLE, OAK, PARCHMENT, SUDS
from rendering.tavernes.picture.dice import draw_coaster, draw_dice, draw_space
from rendering.tavernes.picture.icons import draw_count, gain_token, icon
from rendering.tavernes.seat_view import SeatView
from rules.tavernes import spaces
from rules.tavernes.moves import Station
from rules.tavernes.state import Tavern

# The two that take any number of dice are the widest.
WIDTHS: dict[Station, int] = {"cashbox": 212, "barrel": 212, "supplier": 296, "monk": 252}
ASKS = {"supplier": (1, spaces.SUPPLIER_DIE), "monk": (spaces.MONK_DIE,)}
TILE = 130
COUNTER = Rect(17, TILE + 6, 966, 82)
HEIGHT = COUNTER.bottom
DIE = 60


def draw(canvas: Canvas, view: SeatView, tavern: Tavern, marked: Collection[int]) -> None:
    left = COUNTER.x
    for station, width in WIDTHS.items():
        _draw_station(canvas, view, tavern, station, Rect(left, 0, width - 6, TILE), marked)
        left += width
    _draw_counter(canvas, view, tavern, marked)


def _draw_station(
    canvas: Canvas,
    view: SeatView,
    tavern: Tavern,
    station: Station,
    rect: Rect,
    marked: Collection[int],
) -> None:
    """A station's name and yield stand above its dice and its open spaces."""
    if station in tavern.upgrades:
        canvas.panel(rect, CANDLE, radius=16, edge=GOLD, line=6)
    else:
        canvas.panel(rect, PARCHMENT, radius=16)
    canvas.text(view.say(f"tavernes-tile.{station}"), rect.x + 12, rect.y + 28, align="left")
    canvas.put(gain_token(spaces.gain(view.box, tavern, station), 50), rect.right - 32, rect.y + 30)
    y = rect.bottom - 39
    canvas.put(icon(station, 68), rect.x + 43, y)

    placed = {n: die for n, die in enumerate(tavern.dice) if die.space == station}
    is_full = spaces.is_full(view.box, tavern, station)
    asks = () if is_full else ASKS.get(station, (spaces.ANY_DIE,))
    left, room = rect.x + 82, rect.w - 90
    if placed and (len(placed) + len(asks)) * DIE > room:
        asks = ()
    pitch = min(DIE, room // (len(placed) + len(asks)))
    draw_dice(canvas, placed, view.seat, left, y, pitch, marked)
    for place, value in enumerate(asks, len(placed)):
        draw_space(canvas, value, left + place * DIE + DIE // 2, y, DIE - 6)


def _draw_counter(canvas: Canvas, view: SeatView, tavern: Tavern, marked: Collection[int]) -> None:
    """The counter holds the cards in play, the dishwashers left, and the unplaced dice."""
    y, cards = COUNTER.cy, Counter(tavern.cards)
    canvas.panel(COUNTER, OAK, 16)
    shelf = COUNTER._replace(w=80 * len(cards) + (128 if tavern.lifts else 0) + 12)
    if cards or tavern.lifts:
        canvas.panel(shelf, PARCHMENT, 16)
    for place, (kind, count) in enumerate(cards.items()):
        x = shelf.x + 44 + place * 80
        canvas.put(icon(kind, 68), x, y + 1)
        if count > 1:
            draw_count(canvas, count, x + 24, y + 20)
    if tavern.lifts:
        canvas.panel(around(shelf.right - 98, y, 52, 40), SUDS, 20, line=2)
        canvas.text("+1", shelf.right - 98, y)
        canvas.text(f"{tavern.lifts_left}/{tavern.lifts}", shelf.right - 40, y)

    right = COUNTER.right - 6
    if view.onlooker and tavern.coaster:
        draw_coaster(canvas, tavern.coaster, right, y, DIE - 6)
        right -= len(tavern.coaster) * (DIE - 6) + 30
    if loose := {n: die for n, die in enumerate(tavern.dice) if die.space is None}:
        pitch = min(DIE, (right - shelf.right - 8) // len(loose))
        left = right - pitch * len(loose)
        draw_dice(canvas, loose, view.seat, left, y, pitch, marked)
        if left - shelf.right > 190 and not view.onlooker:
            canvas.text(view.say("tavernes-unused"), left - 36, y, fill=CREAM, align="right")
            canvas.put(sprite("common/chevron", 20, INK), left - 18, y)
