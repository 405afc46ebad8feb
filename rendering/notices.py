"""Messages of a sentence or two, which no game or feature owns."""

from typing import Any

from rendering.scene import Scene
from rendering.screen import Screen, lines
from rendering.words import Words
from rules import Refusal


def sentence(say: Words, key: str, **details: str | int) -> Screen:
    return Screen(say(key, **details))


def refusal(say: Words, refused: Refusal, scene: Scene[Any] | None = None) -> Screen:
    details = dict(refused.details)
    if isinstance(seat := details.get("seat"), int):
        details["seat"] = scene.name(seat) if scene else say.seat(seat)
    return sentence(say, refused.reason, **details)


def failure(say: Words, key: str, reference: str) -> Screen:
    return Screen(lines([say(key), say("failure-reference", reference=reference)]))


def with_link_to_board(screen: Screen, say: Words, link: str) -> Screen:
    return Screen(lines([screen.text, say("see-board", link=link)]))
