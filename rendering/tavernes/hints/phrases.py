"""Phrases that hints use in every phase."""

from collections.abc import Sequence

from rendering.words import Words
from rules.tavernes.box import Box, Card


def sentence(say: Words, press: str, reasons: Sequence[str]) -> str:
    if not reasons:
        return f"{press}."
    return say("tavernes-hint", press=press, why=say("tavernes-hint.and").join(reasons))


def points(count: int, say: Words) -> str:
    return say("tavernes-points", count=count)


def effect(text: str) -> str:
    """Quotes a menu's description, to go within a sentence."""
    return text[0].lower() + text[1:]


def card(box: Box, card: Card, say: Words) -> str:
    """Says what a card scores, and what it does when it is drawn."""
    scored = points(box.points(card), say)
    if isinstance(card, str):
        does = effect(say(f"tavernes-does.{card}"))
        return say("tavernes-hint-card.kind", points=scored, does=does)
    guest = box.guests[card]
    coins = say("tavernes-coins", count=guest.coins)
    return say("tavernes-hint-card.guest", points=scored, coins=coins, die=guest.die)
