"""Short messages that no game owns."""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import Any

from rendering.presenter import UnknownControl
from rendering.scene import Scene
from rendering.screen import Button, Screen, lines
from rendering.verbs import Verb
from rendering.words import Words
from rules import Refusal


def reason(refusal: Refusal, say: Words, scene: Scene[Any] | None = None) -> str:
    details = dict(refusal.details)
    if isinstance(seat := details.get("seat"), int):
        details["seat"] = scene.name(seat) if scene else say.seat(seat)
    return say(refusal.reason, **details)


def confirm_end(say: Words) -> Screen:
    button = Verb.END.button(say("end-button"), style="danger")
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


def confirm_replacing(say: Words, title: str, days: int) -> Screen:
    button = Verb.REPLACE.button(say("replace-button"), style="danger")
    return Screen(say("replace-question", title=title, days=days), [[button]])


def confirm_forgetting(say: Words) -> Screen:
    button = Button(("sure",), say("forget-button"), style="danger", scope="me")
    return Screen(say("forget-question"), [[button]], address="forget")


def call(say: Words, title: str, people: Sequence[int], link: str) -> Screen:
    called = say.series([f"<@{person}>" for person in people])
    text = say("call", people=called, count=len(people), title=title)
    return Screen(lines([text, say("go-to-board", link=link)]), calls=people)


def reminder(say: Words, title: str, people: Sequence[int], link: str) -> Screen:
    called = say.series([f"<@{person}>" for person in people])
    buttons = [
        Verb.MUTE.button(say("stop-reminders"), "🔕"),
        Verb.MENU.button(say("table-menu"), "⚙️"),
    ]
    text = say("reminder", people=called, count=len(people), title=title)
    return Screen(lines([text, say("go-to-board", link=link)]), [buttons], calls=people)


def help_page(say: Words, games: Sequence[str]) -> Screen:
    listed = lines(f"- {say(f'{game}-help')}" for game in games)
    return Screen(say("help", games=listed))


def hint(say: Words, sentence: str, chance: float | None) -> Screen:
    if chance is None:
        return Screen(f"💡 {sentence}")
    percent = min(max(round(chance * 100), 1), 99)
    return Screen(lines([f"💡 {sentence}", say("chance-of-winning", percent=percent)]))
