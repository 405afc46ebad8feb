"""What is on offer: guests and nobles for beer, tavern cards for coins."""

from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from rendering.kit import Canvas, Rect, around, packed, sprite
from rendering.kit.colours import CREAM, INK, NIGHT, WHITE
from rendering.tavernes.picture import marks
from rendering.tavernes.picture.colours import DUSK, GREY, LILAC, MINT, PARCHMENT
from rendering.tavernes.picture.dice import face
from rendering.tavernes.picture.icons import bonus_icon, draw_count, icon, token
from rendering.tavernes.picture.people import ROLES, Appearance, bust, guest_appearance
from rendering.tavernes.symbols import LETTERS
from rendering.tavernes.wares import FEW
from rendering.words import Words
from rules.tavernes.box import KINDS, Box, Guest, Kind, TavernCard
from rules.tavernes.state import Offer

GUEST = Rect(0, 0, 148, 170)
NOBLE = Rect(0, 0, 223, GUEST.h)
NOBLES_LEFT = 771
PILE = Rect(0, 0, 194, 90)
GUESTS_HEIGHT = GUEST.h + 5
PILES_HEIGHT = PILE.h + 5


def draw_guests(canvas: Canvas, box: Box, offer: Offer) -> None:
    guests = offer.guests
    for place in range(len(LETTERS)):
        if place >= len(guests):
            canvas.panel(GUEST._replace(x=_slot(place)), NIGHT, 14, DUSK)
        else:
            _draw_guest(canvas, box, guests[place], place, _slot(place))
    if offer.three_beer and not box.guests[guests[0]].bonus:
        draw_count(canvas, len(offer.three_beer), _slot(0) + GUEST.w - 26, 92)
    canvas.lay(_nobles(box.guests[box.noble], box.noble_prices), left=NOBLES_LEFT)


def draw_within_reach(canvas: Canvas, box: Box, guests: Mapping[int, int], *, nobles: bool) -> None:
    """`guests` maps places in the offer to cards."""
    for slot, (place, card) in enumerate(guests.items()):
        _draw_guest(canvas, box, card, place, _slot(slot))
    if nobles:
        canvas.lay(_nobles(box.guests[box.noble], box.noble_prices), left=_slot(len(guests)))


def _draw_guest(canvas: Canvas, box: Box, card: int, place: int, x: int) -> None:
    canvas.lay(_guest(box.guests[card], guest_appearance(box, card)), x)
    canvas.disc(x + 25, 88, 44, INK)
    canvas.text(LETTERS[place], x + 25, 88, 34, WHITE)


def mark_newcomers(canvas: Canvas, offer: Offer, before: Offer) -> None:
    for place, (card, earlier) in enumerate(zip(offer.guests, before.guests, strict=False)):
        if card != earlier:
            marks.sparkle(canvas, _slot(place) + GUEST.cx, 12)


def _slot(place: int) -> int:
    return 6 + place * (GUEST.w + 5)


def draw_piles(canvas: Canvas, box: Box, offer: Offer, say: Words) -> None:
    for place, kind in enumerate(KINDS):
        left, x = offer.piles[kind], column(place)
        canvas.lay(_pile(kind, box.cards[kind], left > 0, say(f"tavernes-card.{kind}")), x)
        if left <= FEW:
            canvas.put(token("cards", left, 46), x + 168, PILE.h - 30)


def column(place: int) -> int:
    """Returns the left edge of one of the five piles."""
    return 6 + place * (PILE.w * 2 + 9) // 2


def draw_order(canvas: Canvas, guest: Guest, x: int, y: int) -> None:
    """Shows the die that a guest asks for, and the coins that it pays."""
    canvas.put(face(guest.die, 50, None), x - 37, y)
    canvas.put(sprite("common/chevron", 22, INK), x, y)
    canvas.put(token("coin", guest.coins), x + 37, y)


def _card(rect: Rect, colour: str) -> Canvas:
    """A card is opaque, with the background in its corners: that copies faster than a sprite."""
    canvas = Canvas(Image.new("RGB", (rect.w, rect.h), NIGHT))
    canvas.panel(rect, colour, 14)
    return canvas


def _portrait(
    rect: Rect, guest: Guest, appearance: Appearance, backdrop: str, width: int
) -> Canvas:
    canvas, x = _card(rect, CREAM), 7 + width // 2
    canvas.box(Rect(7, 7, width, 104), backdrop, 9)
    canvas.put(bust(appearance, 96), width - 60, 63)
    canvas.put(token("points", guest.points), width - 11, 27)
    draw_order(canvas, guest, x, 139)
    return canvas


@lru_cache(maxsize=32)
@packed
def _guest(guest: Guest, appearance: Appearance) -> Image.Image:
    canvas = _portrait(GUEST, guest, appearance, MINT, GUEST.w - 14)
    canvas.put(token("beer", guest.cost, 56), 28, 29)
    if guest.bonus:
        canvas.panel(around(GUEST.w - 28, 85, 54, 54), WHITE, 12, line=2)
        canvas.put(bonus_icon(guest.bonus, 46), GUEST.w - 28, 85)
    return canvas.image


@lru_cache(maxsize=4)
@packed
def _nobles(noble: Guest, prices: tuple[int, ...]) -> Image.Image:
    canvas = _portrait(NOBLE, noble, ROLES["noble"], LILAC, 120)
    for count, price in enumerate(prices, 1):
        y = count * 53 - 22
        canvas.put(token("beer", price, 52), 158, y)
        canvas.text(f"×{count}", 200, y + 7)
    return canvas.image


@lru_cache(maxsize=20)
@packed
def _pile(kind: Kind, card: TavernCard, is_lit: bool, title: str) -> Image.Image:
    canvas, y = _card(PILE, PARCHMENT if is_lit else GREY), PILE.h - 30
    canvas.text(title, PILE.cx, 20)
    canvas.put(icon(kind, 52), 30, y)
    canvas.put(token("coin", card.price, 48), 84, y)
    canvas.put(token("points", card.points, 44), 131, y)
    return canvas.image
