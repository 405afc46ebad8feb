"""What is on offer: guests and nobles for beer, tavern cards for coins."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from rendering.kit import Canvas, Rect, around, sprite
from rendering.kit.colours import CREAM, INK, NIGHT, WHITE
from rendering.tavernes.picture import marks
from rendering.tavernes.picture.colours import DUSK, GREY, LILAC, MINT, PARCHMENT
from rendering.tavernes.picture.dice import face
from rendering.tavernes.picture.icons import bonus_icon, draw_count, icon, token
from rendering.tavernes.picture.people import ROLES, Appearance, bust, guest_appearance
from rendering.tavernes.symbols import LETTERS
from rendering.words import Words
from rules.tavernes.box import KINDS, Box, Guest, Kind, TavernCard
from rules.tavernes.moves import Buy, Invite, Recruit, TurnStep
from rules.tavernes.state import Offer

GUEST = Rect(0, 0, 148, 170)
NOBLE = Rect(0, 0, 223, GUEST.h)
NOBLES_LEFT = 771
PILE = Rect(0, 0, 194, 90)
GUESTS_HEIGHT = GUEST.h + 5
PILES_HEIGHT = PILE.h + 5
FEW = 4  # A pile shows how many cards it has left once they may not go round.


def draw_guests(
    canvas: Canvas,
    box: Box,
    offer: Offer,
    affordable: Sequence[TurnStep] | None = None,
    taken: Sequence[TurnStep] = (),
) -> None:
    """In a player's turn, what is not `affordable` is grey, and what is `taken` is ticked."""
    guests = offer.guests
    within_reach = [step.guest for step in affordable or () if isinstance(step, Recruit)]
    recruited = [guests.index(step.guest) for step in taken if isinstance(step, Recruit)]
    for place, letter in enumerate(LETTERS):
        x = _slot(place)
        if place >= len(guests):
            canvas.panel(GUEST._replace(x=x), NIGHT, 14, DUSK)
            continue
        card = guests[place]
        is_lit = affordable is None or card in within_reach
        canvas.lay(_guest(box.guests[card], guest_appearance(box, card), is_lit), x)
        canvas.disc(x + 25, 88, 44, INK)
        canvas.text(letter, x + 25, 88, 34, WHITE)
        if place in recruited:
            canvas.put(sprite("common/tick", 64), x + GUEST.cx, 76)
        elif place == 0 and offer.three_beer and not box.guests[card].bonus:
            draw_count(canvas, len(offer.three_beer), x + GUEST.w - 26, 92)
    is_lit = affordable is None or any(isinstance(step, Invite) for step in affordable)
    canvas.lay(_nobles(box.guests[box.noble], box.noble_prices, is_lit), left=NOBLES_LEFT)
    if any(isinstance(step, Invite) for step in taken):
        canvas.put(sprite("common/tick", 64), NOBLES_LEFT + 66, 76)


def mark_newcomers(canvas: Canvas, offer: Offer, before: Offer) -> None:
    for place, (card, earlier) in enumerate(zip(offer.guests, before.guests, strict=False)):
        if card != earlier:
            marks.sparkle(canvas, _slot(place) + GUEST.cx, 12)


def _slot(place: int) -> int:
    return 6 + place * (GUEST.w + 5)


def draw_piles(
    canvas: Canvas,
    box: Box,
    offer: Offer,
    say: Words,
    affordable: Sequence[TurnStep] | None = None,
    taken: Sequence[TurnStep] = (),
) -> None:
    within_reach = [step.kind for step in affordable or () if isinstance(step, Buy)]
    bought = [step.kind for step in taken if isinstance(step, Buy)]
    for place, kind in enumerate(KINDS):
        left, x = offer.piles[kind], column(place)
        is_lit = left > 0 if affordable is None else kind in within_reach
        canvas.lay(_pile(kind, box.cards[kind], is_lit, say(f"tavernes-card.{kind}")), x)
        if kind in bought:
            canvas.put(sprite("common/tick", 46), x + 168, PILE.h - 30)
        elif left <= FEW:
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
    rect: Rect, guest: Guest, appearance: Appearance, backdrop: str | None, width: int
) -> Canvas:
    """A portrait with no backdrop is grey."""
    canvas, x = _card(rect, CREAM if backdrop else GREY), 7 + width // 2
    canvas.box(Rect(7, 7, width, 104), backdrop or GREY, 9)
    canvas.put(bust(appearance, 96), width - 60, 63)
    canvas.put(token("points", guest.points), width - 11, 27)
    draw_order(canvas, guest, x, 139)
    return canvas


@lru_cache(maxsize=56)
def _guest(guest: Guest, appearance: Appearance, is_lit: bool) -> Image.Image:
    canvas = _portrait(GUEST, guest, appearance, MINT if is_lit else None, GUEST.w - 14)
    canvas.put(token("beer", guest.cost, 56), 28, 29)
    if guest.bonus:
        canvas.panel(around(GUEST.w - 28, 85, 54, 54), WHITE, 12, line=2)
        canvas.put(bonus_icon(guest.bonus, 46), GUEST.w - 28, 85)
    return canvas.image


@lru_cache(maxsize=4)
def _nobles(noble: Guest, prices: tuple[int, ...], is_lit: bool) -> Image.Image:
    canvas = _portrait(NOBLE, noble, ROLES["noble"], LILAC if is_lit else None, 120)
    for count, price in enumerate(prices, 1):
        y = count * 53 - 22
        canvas.put(token("beer", price, 52), 158, y)
        canvas.text(f"×{count}", 200, y + 7)
    return canvas.image


@lru_cache(maxsize=20)
def _pile(kind: Kind, card: TavernCard, is_lit: bool, title: str) -> Image.Image:
    canvas, y = _card(PILE, PARCHMENT if is_lit else GREY), PILE.h - 30
    canvas.text(title, PILE.cx, 20)
    canvas.put(icon(kind, 52), 30, y)
    canvas.put(token("coin", card.price, 48), 84, y)
    canvas.put(token("points", card.points, 44), 131, y)
    return canvas.image
