"""Short messages that no game owns."""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import Any

from rendering import board
from rendering.presenter import UnknownControl
from rendering.scene import Scene
from rendering.screen import Button, Screen, Style, in_rows, lines
from rendering.verbs import Verb
from rendering.words import Words
from rules import GAMES, Refusal


def reason(refusal: Refusal, say: Words, scene: Scene[Any] | None = None) -> str:
    details = dict(refusal.details)
    if isinstance(seat := details.get("seat"), int):
        details["seat"] = scene.name(seat) if scene else say.seat(seat)
    return say(refusal.reason, **details)


def confirm_end(say: Words, *, needs_agreement: bool, may_concede: bool) -> Screen:
    if not needs_agreement:
        return Screen(say("end-question"), [[Verb.END.button(say("end-button"), style="danger")]])
    ask = Verb.END.button(say("end-ask-button"), style="main")
    concede = Verb.CONCEDE.button(say("concede-button"), style="danger")
    if not may_concede:
        return Screen(say("end-needs-agreement"), [[ask]])
    return Screen(f"{say('end-needs-agreement')} {say('end-or-concede')}", [[ask, concede]])


def confirm_conceding(say: Words) -> Screen:
    button = Verb.CONCEDE.button(say("concede-button"), style="danger")
    return Screen(say("concede-question"), [[button]])


def setup(say: Words, locale: str, *, always_threads: bool) -> Screen:
    def choice(setting: str, value: str, chosen: str) -> Button:
        label, is_chosen = say(f"setup-choice.{value}"), value == chosen
        style: Style = "main" if is_chosen else "plain"
        return Button((setting, value), label, "✅" if is_chosen else "", style, scope="setup")

    threads = "always" if always_threads else "busy"
    rows = [
        [choice("language", value, locale) for value in ("auto", "en", "fr")],
        [choice("threads", value, threads) for value in ("busy", "always")],
    ]
    return Screen(say("setup-panel"), rows, address="server")


def announcement(
    say: Words, title: str, kind: str, number: int, told: str, people: Sequence[int], link: str
) -> Screen:
    """Notifies people of something that concerns them, with the answers that they may give."""
    buttons = {
        "invited": [board.join_button(say, "main")],
        "seat-asked": [Verb.ADMIT.button(say("admit-button"), "🪑", str(number), style="main")],
        "end-asked": [
            Verb.AGREE_TO_END.button(say("agree-button"), style="danger"),
            Verb.PLAY_ON.button(say("play-on-button"), style="main"),
        ],
    }
    text = f"{_mentions(say, people)} · {title} · {told}"
    return _notification(say, text, people, link, buttons.get(kind, []))


def call(say: Words, title: str, people: Sequence[int], link: str) -> Screen:
    text = say("call", people=_mentions(say, people), count=len(people), title=title)
    return _notification(say, text, people, link, [Verb.MISSED.button(say("missed-button"), "📜")])


def reminder(say: Words, title: str, people: Sequence[int], link: str) -> Screen:
    text = say("reminder", people=_mentions(say, people), count=len(people), title=title)
    buttons = [Verb.MUTE.button(say("stop-reminders"), "🔕"), board.menu_button(say)]
    return _notification(say, text, people, link, buttons)


def _mentions(say: Words, people: Sequence[int]) -> str:
    return say.series([f"<@{person}>" for person in people])


def _notification(
    say: Words, text: str, people: Sequence[int], link: str, buttons: Sequence[Button]
) -> Screen:
    return Screen(lines([text, say("go-to-board", link=link)]), in_rows(buttons), calls=people)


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


def help_page(say: Words, games: Sequence[str]) -> Screen:
    listed = lines(f"- {say(f'{game}-help')}" for game in games)
    dailies = [f"`/{say.command(g)} {say.command('daily')}`" for g in games if GAMES[g].daily]
    return Screen(say("help", games=listed, dailies=say.series(dailies)))


def hint(say: Words, sentence: str, chance: float | None, warnings: Sequence[str]) -> Screen:
    told = [f"💡 {sentence}", *warnings]
    if chance is not None:
        told.append(_chance_of_winning(say, chance))
    return Screen(lines(told))


def _chance_of_winning(say: Words, chance: float) -> str:
    if chance in (0, 1):
        return say("certain-victory" if chance else "certain-defeat")
    percent = round(chance * 100)
    if percent in (0, 100):
        return say("near-victory" if percent else "near-defeat")
    return say("chance-of-winning", percent=percent)
