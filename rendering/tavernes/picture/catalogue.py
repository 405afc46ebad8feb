"""The guests of a box, as its spreadsheet lists them."""

from functools import partial

from rendering.kit import Canvas, Rect
from rendering.kit.catalogue import Entry
from rendering.tavernes.picture.colours import LILAC, MINT
from rendering.tavernes.picture.icons import bonus_icon, token
from rendering.tavernes.picture.market import draw_order
from rendering.tavernes.picture.people import bust, guest_appearance
from rendering.tavernes.symbols import bonus_name
from rendering.words import Words
from rules.boxes.vocabulary import spell
from rules.tavernes.box import Box, Guest


def entries(box: Box, say: Words) -> list[Entry]:
    return [
        Entry(guest.name, _facts(guest, say), partial(_draw, box, card, say))
        for card, guest in enumerate(box.guests)
    ]


def _pile(guest: Guest, say: Words) -> str:
    return f"{spell(guest.pile, say.locale)} ×{guest.count}"


def _facts(guest: Guest, say: Words) -> list[str]:
    return [
        _pile(guest, say),
        say("tavernes-beer", count=guest.cost),
        say("tavernes-alt-die", value=guest.die),
        say("tavernes-coins", count=guest.coins),
        say("tavernes-alt-points", count=guest.points),
        *([bonus_name(guest.bonus, say)] if guest.bonus else []),
    ]


def _draw(box: Box, card: int, say: Words, canvas: Canvas, rect: Rect) -> None:
    guest, portrait = box.guests[card], rect._replace(w=rect.h).inset(2)
    canvas.box(portrait, LILAC if card == box.noble else MINT, 9)
    canvas.put(bust(guest_appearance(box, card), 96), portrait.cx, portrait.cy + 2)
    left, tokens, words = portrait.right + 8, rect.y + 32, rect.bottom - 18
    canvas.put(token("beer", guest.cost, 56), left + 28, tokens)
    draw_order(canvas, guest, left + 140, tokens)
    canvas.put(token("points", guest.points), left + 248, tokens)
    canvas.text(_pile(guest, say).capitalize(), left, words, align="left")
    if guest.bonus:
        canvas.put(bonus_icon(guest.bonus, 52), rect.right - 32, tokens)
        canvas.text(spell(guest.bonus.kind, say.locale), rect.right - 4, words, align="right")
