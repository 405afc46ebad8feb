"""Private messages that no game owns."""

from itertools import count, takewhile
from typing import Any

from rendering.presenter import UnknownControl
from rendering.scene import Scene
from rendering.screen import Button, Screen
from rendering.words import Words
from rules import Refusal


def reason(refusal: Refusal, say: Words, scene: Scene[Any] | None = None) -> str:
    details = dict(refusal.details)
    if isinstance(seat := details.get("seat"), int):
        details["seat"] = scene.name(seat) if scene else say("seat-name", number=seat + 1)
    return say(refusal.reason, **details)


def confirm_end(say: Words) -> Screen:
    button = Button(("end",), say("end-button"), style="danger", scope="table")
    return Screen(say("end-question"), [[button]])


def rules_page(say: Words, game: str, page: int, accent: int) -> Screen:
    pages = list(takewhile(say.knows, (f"{game}-rules-{number}" for number in count(1))))
    if not 1 <= page <= len(pages):
        raise UnknownControl
    turn = [
        Button((str(page - 1),), say("previous-page"), "◀️", enabled=page > 1, scope="rules"),
        Button((str(page + 1),), say("next-page"), "▶️", "main", page < len(pages), "rules"),
    ]
    footer = say("page-number", title=say(f"{game}-title"), page=page, pages=len(pages))
    return Screen(f"{say(pages[page - 1])}\n-# {footer}", [turn], accent=accent, address=game)
