"""A tavern's nine tiles: what each takes and gives, and the price of its upgrade."""

from rendering.kit import Canvas, Rect, around, sprite
from rendering.kit.colours import GOLD, INK, WHITE
from rendering.tavernes.picture.colours import CANDLE, PARCHMENT, SUDS
from rendering.tavernes.picture.dice import draw_dice, draw_die, draw_space
from rendering.tavernes.picture.icons import Token, icon, token
from rendering.words import Words
from rules.tavernes import spaces
from rules.tavernes.box import COLOURED_DICE, KINDS, Box, Tile
from rules.tavernes.moves import Station
from rules.tavernes.state import Die, Tavern

# The two spaces that take any number of dice have the widest tiles.
ROWS: tuple[tuple[Tile, ...], ...] = (
    ("supplier", "monk"),
    ("cashbox", "safe", "barrel", "store"),
    ("waitress", "dishwasher", "table"),
)
ROW = 120
HEIGHT = ROW * len(ROWS)
ASKS = {"supplier": (1, spaces.SUPPLIER_DIE), "monk": (spaces.MONK_DIE,)}
DIE = 54


def draw(canvas: Canvas, box: Box, tavern: Tavern, seat: int, say: Words) -> None:
    for row, tiles in enumerate(ROWS):
        pitch = 972 // len(tiles)
        for place, tile in enumerate(tiles):
            rect = Rect(17 + place * pitch, row * ROW, pitch - 6, ROW - 6)
            _draw_tile(canvas, box, tavern, tile, rect, say(f"tavernes-tile.{tile}"))
            if tile in spaces.STATIONS:
                _draw_station(canvas, box, tavern, seat, tile, rect)
            else:
                _draw_effect(canvas, tavern, seat, tile, rect.right - 34, rect.bottom - 33)


def _draw_tile(
    canvas: Canvas, box: Box, tavern: Tavern, tile: Tile, rect: Rect, title: str
) -> None:
    upgraded, y = tile in tavern.upgrades, rect.y + 27
    if upgraded:
        canvas.panel(rect, CANDLE, radius=16, edge=GOLD, line=6)
    else:
        canvas.panel(rect, PARCHMENT, radius=16)
    canvas.put(icon(tile, 70), rect.x + 44, rect.bottom - 39)
    canvas.text(title, rect.x + 12, y - 3, align="left")
    if cards := sum(card == tile for card in tavern.cards):
        canvas.put(token("cards", cards, 46), rect.x + 102, rect.bottom - 31)
    if upgraded:
        canvas.put(sprite("common/star", 50), rect.right - 31, y)
        return
    canvas.put(token("coin", box.upgrades[tile].price, 46), rect.right - 29, y)
    canvas.put(icon("upgrade", 28), rect.right - 66, y)
    if tile in KINDS and (discount := box.upgrades[tile].discount):
        # A card, since each one that is handed back takes this much off.
        tag = f"-{discount}"
        x = rect.right - (114 if discount > 9 else 108)
        canvas.panel(around(x, y, 12 + 16 * len(tag), 40), WHITE, 6, line=2)
        canvas.text(tag, x, y)


def _draw_station(
    canvas: Canvas, box: Box, tavern: Tavern, seat: int, station: Station, rect: Rect
) -> None:
    """The dice on it, then the spaces still open, then what each die yields."""
    y = rect.bottom - 33
    coins, beer, steps = spaces.gain(box, tavern, station)
    kind: Token = "coin" if coins else "beer" if beer else "steps"
    canvas.put(token(kind, coins + beer + steps, 52), rect.right - 34, y)
    canvas.put(sprite("common/chevron", 20, INK), rect.right - 71, y)

    placed = [die for die in tavern.dice if die.space == station]
    asks = () if spaces.is_full(box, tavern, station) else ASKS.get(station, (spaces.ANY_DIE,))
    left, right = rect.x + (128 if station == "supplier" else 82), rect.right - 82
    if placed and (len(placed) + len(asks)) * DIE > right - left:
        asks = ()
    pitch = min(DIE, (right - left) // max(len(placed) + len(asks), 1))
    draw_dice(canvas, placed, seat, right - pitch * (len(placed) + len(asks)), y, pitch)
    for place, value in enumerate(reversed(asks)):
        draw_space(canvas, value, right - place * DIE - DIE // 2, y, DIE - 2)


def _draw_effect(canvas: Canvas, tavern: Tavern, seat: int, tile: Tile, x: int, y: int) -> None:
    match tile:
        case "safe":
            canvas.put(token("coin", tavern.coin_cap, 52), x, y)
            note = "max"
        case "store":
            canvas.put(token("beer", tavern.beer_cap, 52), x, y)
            note = "max"
        case "waitress":
            draw_die(canvas, Die(5, coloured=True), seat, x, y + 1, 46)
            note = f"{min(tavern.waitresses, COLOURED_DICE)} ×"
        case "dishwasher":
            canvas.panel(around(x, y, 50, 38), SUDS, 19, line=2)
            canvas.text("+1", x, y)
            note = f"{tavern.lifts_left}/{tavern.lifts}" if tavern.lifts else "0 ×"
        case _:
            canvas.put(icon("table", 50), x, y - 2)
            note = f"{tavern.tables} ×"
    canvas.text(note, x - 32, y, 32, align="right")
