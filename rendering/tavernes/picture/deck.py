"""A tavern's cards, sorted by kind and so never in their order, and the points that they make."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil

from PIL import Image

from rendering.kit import WIDTH, Canvas, Packed, Rect, packed
from rendering.kit.colours import CREAM, INK, WHITE
from rendering.tavernes.picture import marks
from rendering.tavernes.picture.colours import DUSK, HAZE, LILAC, MINT, PARCHMENT, TIMBER
from rendering.tavernes.picture.dice import face
from rendering.tavernes.picture.icons import card_icon, icon, token
from rendering.tavernes.picture.people import Appearance, bust, guest_appearance
from rendering.tavernes.score_sheet import points_of
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import sorted_cards
from rules.tavernes.box import Box, Card, Kind

CARD = Rect(0, 0, 114, 146)
ACROSS = 8
TITLE = 48
POINTS_HEIGHT = 104
DRAWN_HEIGHT = 176


def piles_height(piles: Mapping[str, Sequence[Card]]) -> int:
    return sum(map(_pile_height, piles.values()))


def draw_piles(canvas: Canvas, view: SeatView, piles: Mapping[str, Sequence[Card]]) -> None:
    for title, cards in piles.items():
        _draw_pile(canvas, view, title, cards)
        canvas = canvas.below(_pile_height(cards))


def _pile_height(cards: Sequence[Card]) -> int:
    return TITLE + ceil(len(set(cards)) / ACROSS) * (CARD.h + 6) + 10


def _draw_pile(canvas: Canvas, view: SeatView, title: str, cards: Sequence[Card]) -> None:
    canvas.box(Rect(6, 0, WIDTH - 12, _pile_height(cards) - 6), DUSK, 18)
    words = view.say(f"tavernes-pile.{title}", count=len(cards))
    canvas.text(words, 20, TITLE // 2 + 2, 32, CREAM, align="left")
    for place, (card, count) in enumerate(sorted_cards(view.box, cards).items()):
        row, column = divmod(place, ACROSS)
        x, spot = 16 + column * (CARD.w + 8), canvas.below(TITLE + row * (CARD.h + 6))
        spot.lay(_small_card(view.box, card), x)
        spot.text(f"×{count}", x + CARD.w - 32, CARD.h - 30, 34)


def _small_card(box: Box, card: Card) -> Packed:
    if isinstance(card, str):
        return _small_face(card, PARCHMENT, None, box.points(card))
    colour = LILAC if card == box.noble else MINT
    return _small_face(guest_appearance(box, card), colour, box.guests[card].die, box.points(card))


@lru_cache(maxsize=40)
@packed
def _small_face(who: Kind | Appearance, colour: str, die: int | None, points: int) -> Image.Image:
    canvas = Canvas(Image.new("RGB", (CARD.w, CARD.h), DUSK))
    canvas.panel(CARD, CREAM, 12)
    canvas.box(Rect(6, 6, CARD.w - 12, 84), colour, 8)
    canvas.put(icon(who, 80) if isinstance(who, str) else bust(who, 80), 46, 51)
    if points:
        canvas.put(token("points", points, 44), CARD.w - 24, 26)
    if die:
        canvas.put(face(die, 48, None), 31, CARD.h - 30)
    return canvas.image


def draw_points(canvas: Canvas, view: SeatView) -> None:
    points, y = points_of(view.box, view.tavern), POINTS_HEIGHT // 2 - 3
    canvas.panel(Rect(6, 0, WIDTH - 12, POINTS_HEIGHT - 6), PARCHMENT, 18)
    samples: dict[str, Card] = {"nobles": view.box.noble, "guests": 0, "cards": "waitress"}
    for place, (part, sample) in enumerate(samples.items()):
        x = 20 + place * 280
        canvas.put(card_icon(view.box, sample, 76), x + 40, y)
        canvas.text(view.say(f"tavernes-picture-sheet.{part}"), x + 84, y - 22, align="left")
        amount = view.say("tavernes-short-points", count=getattr(points, part))
        canvas.text(amount, x + 84, y + 18, 38, align="left")
        canvas.text("+" if place < 2 else "=", x + 250, y, 48, TIMBER)
    canvas.put(token("points", sum(points), 84), 912, y)


def draw_tavern_cards(canvas: Canvas, view: SeatView) -> None:
    """Shows the tavern cards just drawn, each with what it does."""
    cards, say = Counter(view.tavern.cards), view.say
    canvas.box(Rect(6, 0, WIDTH - 12, DRAWN_HEIGHT - 6), DUSK, 18)
    if not cards:
        canvas.text(say("tavernes-picture-no-staff"), WIDTH // 2, DRAWN_HEIGHT // 2, 34, HAZE)
    for place, (kind, count) in enumerate(cards.items()):
        rect = Rect((WIDTH - 196 * len(cards)) // 2 + 3 + place * 196, 6, 190, DRAWN_HEIGHT - 18)
        canvas.panel(rect, PARCHMENT, 14)
        canvas.text(say(f"tavernes-card.{kind}"), rect.cx, rect.y + 22)
        canvas.put(icon(kind, 76), rect.cx, rect.y + 80)
        if count > 1:
            canvas.text(f"×{count}", rect.cx + 60, rect.y + 88, 36, WHITE, outline=3)
        canvas.text(say(f"tavernes-picture-does.{kind}"), rect.cx, rect.bottom - 22, fill=INK)
        marks.sparkle(canvas, rect.x + 26, rect.y + 70, 28)
