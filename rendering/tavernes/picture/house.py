"""A tavern as its keeper has built it: a bay for each tile, its staff, and its nobles' portraits.

A bay is dim and bare until its tile is upgraded. It is then lit and furnished.
"""

from collections import Counter
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, packed, sprite
from rendering.kit.colours import GOLD, INK
from rendering.tavernes.picture import marks
from rendering.tavernes.picture.colours import BAIZE, CANDLE, DAUB, FLOOR, LILAC, OAK, TIMBER
from rendering.tavernes.picture.icons import draw_count, icon
from rendering.tavernes.picture.people import CLOTHES, HAIRS, SKINS, Appearance, bust
from rules.tavernes.box import Box, Card, Tile
from rules.tavernes.state import Tavern

Bay = Tile | Literal["merchant"]

LEFT = 10
CROWD = 3  # A bay has room for this many people.
# By their number: how far each stands from the middle of the bay, and from its front.
STANDING = ((), ((0, 0),), ((-17, -8), (13, 0)), ((-22, -14), (22, -14), (0, 2)))
# Each table card seats one more guest.
DINERS = (
    Appearance("bun", "", SKINS[0], HAIRS[1], CLOTHES[4]),
    Appearance("cap", "beard", SKINS[3], HAIRS[2], CLOTHES[5]),
    Appearance("tonsure", "moustache", SKINS[1], HAIRS[0], CLOTHES[2]),
)
CARPET = "#c93d5a"


class Layout(NamedTuple):
    storeys: int
    bay: Rect
    zoom: float  # Of the furniture and the people.

    @property
    def height(self) -> int:
        return self.storeys * (self.bay.h + 4)

    def size(self, length: int) -> int:
        return round(length * self.zoom)

    def above_floor(self, length: int) -> int:
        return self.bay.h - self.size(length)


LOW = Layout(1, Rect(0, 0, 98, 174), 1)
TALL = Layout(2, Rect(0, 0, 196, 246), 1.55)


class Furniture(NamedTuple):
    plain: str
    upgraded: str


BAYS: dict[Bay, Furniture] = {
    "merchant": Furniture("stall", "stall"),
    "table": Furniture("trestle", "banquet"),
    "cashbox": Furniture("crate", "hoard"),
    "waitress": Furniture("plank", "bar"),
    "barrel": Furniture("crate", "tun"),
    "dishwasher": Furniture("tub", "sink"),
    "store": Furniture("crate", "rack"),
    "supplier": Furniture("barrow", "dray"),
    "safe": Furniture("crate", "hoard"),
    "monk": Furniture("lectern", "altar"),
}


def draw(
    canvas: Canvas, layout: Layout, box: Box, tavern: Tavern, before: Tavern | None = None
) -> None:
    """What the tavern has gained since `before` sparkles."""
    before, size = before or tavern, layout.size
    owned, had = Counter(tavern.owned(box)), Counter(before.owned(box))
    canvas.fill(Rect(6, 0, WIDTH - 12, layout.height), INK)
    for place, bay in enumerate(BAYS):
        storey, column = divmod(place, len(BAYS) // layout.storeys)
        spot, left = canvas.below(storey * (layout.bay.h + 4)), LEFT + column * layout.bay.w
        cards, x = _count(owned, bay), left + layout.bay.cx
        spot.lay(_bay(layout, bay, bay in tavern.upgrades, min(cards, CROWD)), left)
        if cards > 1:
            draw_count(spot, cards, left + layout.bay.w - 28, layout.bay.h - 20)
        if cards > _count(had, bay) or (bay in tavern.upgrades and bay not in before.upgrades):
            marks.sparkle(spot, x - size(28), layout.above_floor(100), size(30))
    _hang_portraits(canvas, layout, owned[box.noble], had[box.noble])


def _count(owned: Counter[Card], bay: Bay) -> int:
    return sum(count for card, count in owned.items() if card == bay)


def _hang_portraits(canvas: Canvas, layout: Layout, nobles: int, before: int) -> None:
    """There are two hooks in each bay."""
    hooks, pitch = 2 * len(BAYS), layout.bay.w // 2
    portrait = _portrait(layout.size(44))
    for number in range(min(nobles, hooks)):
        storey, hook = divmod(number, hooks // layout.storeys)
        x, y = LEFT + hook * pitch + pitch // 2, storey * (layout.bay.h + 4) + layout.size(27)
        canvas.below(y - portrait.height // 2).lay(portrait, x - portrait.width // 2)
        if number >= before:
            marks.sparkle(canvas, x + layout.size(14), y + layout.size(16), 22)
    if nobles > hooks:
        draw_count(canvas, nobles, WIDTH - 44, 40)


@cache
def _portrait(width: int) -> Image.Image:
    frame = Rect(0, 0, width, width + 2)
    canvas = Canvas(Image.new("RGB", (frame.w, frame.h), INK))
    canvas.fill(frame.inset(2), GOLD)
    canvas.fill(frame.inset(width // 8), LILAC)
    canvas.put(icon("noble", width - 6), frame.cx, frame.cy + 1)
    return canvas.image


@lru_cache(maxsize=96)
@packed
def _bay(layout: Layout, bay: Bay, is_upgraded: bool, cards: int) -> Image.Image:
    canvas, size, x = _wall(layout, is_upgraded), layout.size, layout.bay.cx
    if bay == "merchant":
        canvas.put(sprite("tavernes/room/door", size(98)), x, layout.above_floor(76))
    elif not is_upgraded and list(BAYS).index(bay) % 3 == 2:
        canvas.put(sprite("tavernes/room/cobweb", size(98)), size(49), size(30))
    elif not is_upgraded and bay in ("barrel", "store"):
        canvas.put(icon("window", size(38)), x, size(46))
    # The monk comes with the house, and an upgrade puts its own person to work for good.
    has_resident = bay == "monk" or (is_upgraded and bay in ("waitress", "dishwasher", "supplier"))
    people = min(cards + has_resident, CROWD)
    width, lowered = size(76 if people == 1 else 62), 0 if is_upgraded else 8
    for number, (aside, behind) in enumerate(STANDING[people]):
        figure = bust(DINERS[number], width) if bay == "table" else icon(bay, width)
        canvas.put(figure, x + size(aside), layout.above_floor(70 - behind - lowered))
    if people or bay != "merchant":
        _furnish(canvas, layout, bay, is_upgraded)
    return canvas.image


def _wall(layout: Layout, is_lit: bool) -> Canvas:
    (_, _, width, height), floor = layout.bay, layout.above_floor(26)
    canvas = Canvas(Image.new("RGB", (width, height), CANDLE if is_lit else DAUB))
    canvas.fill(Rect(0, layout.above_floor(62), width, height), BAIZE if is_lit else OAK)
    canvas.fill(Rect(0, floor, width, height), CARPET if is_lit else FLOOR)
    canvas.fill(Rect(0, floor - 2, width, 4), GOLD if is_lit else TIMBER)
    for x in (0, width - 3):
        canvas.fill(Rect(x, 0, 3, floor), TIMBER)
    if is_lit:
        garland = sprite("tavernes/room/garland", width)
        canvas.put(garland, width // 2, garland.height // 2)
    return canvas


def _furnish(canvas: Canvas, layout: Layout, bay: Bay, is_upgraded: bool) -> None:
    furniture, x = BAYS[bay].upgraded if is_upgraded else BAYS[bay].plain, layout.bay.cx
    canvas.put(sprite(f"tavernes/room/{furniture}", layout.size(98)), x, layout.above_floor(62))
    if furniture == "crate":
        canvas.put(icon(bay, layout.size(54)), x, layout.above_floor(64))
    elif furniture == "hoard":
        canvas.put(icon(bay, layout.size(84)), x, layout.above_floor(42))
