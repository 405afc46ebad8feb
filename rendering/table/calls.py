"""The messages that notify people. They are plain text, so that a lock screen shows them."""

from collections.abc import Sequence

from rendering.screen import Button, Screen, in_rows, lines
from rendering.table import board
from rendering.table.history import Noted, tell_note
from rendering.verbs import Verb
from rendering.words import Words


def announcement(
    say: Words, game: str, note: Noted, number: int, people: Sequence[int], link: str
) -> Screen:
    """Notify people of something that concerns them, with the answers that they may give."""
    buttons = {
        "invited": [board.join_button(say, "main")],
        "seat-asked": [Verb.ADMIT.button(say("admit-button"), "🪑", str(number), style="main")],
        "pause-asked": [Verb.PAUSE.button(say("agree-to-pause-button"), "⏸️", style="main")],
        "unpaused": [board.unpause_button(say)],
        "end-asked": [
            Verb.AGREE_TO_END.button(say("agree-button"), style="danger"),
            Verb.PLAY_ON.button(say("play-on-button"), style="main"),
        ],
    }
    text = f"{_mentions(say, people)} · {_title(say, game)} · {tell_note(say, note)}"
    return _notification(say, text, people, link, buttons.get(note.kind, []))


def call(say: Words, game: str, people: Sequence[int], link: str) -> Screen:
    text = say("call", people=_mentions(say, people), count=len(people), title=_title(say, game))
    return _notification(say, text, people, link, [Verb.MISSED.button(say("missed-button"), "📜")])


def warning(
    say: Words, game: str, people: Sequence[int], deadline: int, link: str, *, may_pause: bool
) -> Screen:
    text = say(
        "time-running-out",
        people=_mentions(say, people),
        count=len(people),
        title=_title(say, game),
        when=f"<t:{deadline}:R>",
    )
    buttons = [Verb.PAUSE.button(say("pause-button"), "⏸️")] if may_pause else []
    return _notification(say, text, people, link, buttons)


def reminder(say: Words, game: str, people: Sequence[int], link: str) -> Screen:
    text = say(
        "reminder", people=_mentions(say, people), count=len(people), title=_title(say, game)
    )
    buttons = [Verb.MUTE.button(say("stop-reminders"), "🔕"), board.menu_button(say)]
    return _notification(say, text, people, link, buttons)


def _title(say: Words, game: str) -> str:
    return say(f"{game}-title")


def _mentions(say: Words, people: Sequence[int]) -> str:
    return say.series([f"<@{person}>" for person in people])


def _notification(
    say: Words, text: str, people: Sequence[int], link: str, buttons: Sequence[Button]
) -> Screen:
    return Screen(lines([text, say("go-to-board", link=link)]), in_rows(buttons), calls=people)
