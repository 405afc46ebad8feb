"""A table's history in words: moves under their authors' names, undos, and comings and goings."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rendering.presenter import AnyPresenter
from rendering.scene import Scene, bold
from rendering.words import Words
from rules.game import Event

Story = list[str]  # These lines tell one thing that happened.


class Moved(NamedTuple):
    scene: Scene[Any]  # It has the names of those who held the seats then.
    events: Sequence[Event]
    by_a_person: bool


class Undone(NamedTuple):
    by: str
    move: Moved | None  # None if it is too far back to be known.


class Noted(NamedTuple):
    kind: str  # An attribute of the text `note`.
    by: str
    about: str
    detail: str


Happening = Moved | Undone | Noted


def stories(
    presenter: AnyPresenter, say: Words, happenings: Iterable[Happening]
) -> Iterator[Story]:
    for happening in happenings:
        match happening:
            case Moved(scene, events):
                if story := presenter.tell(scene, events):
                    yield story
            case Undone(by, move):
                yield [_tell_undo(say, by, presenter.tell(move.scene, move.events) if move else [])]
            case Noted():
                yield [tell_note(say, happening)]


def tell_note(say: Words, note: Noted) -> str:
    by, about = _named(say, note.by), _named(say, note.about)
    return say(f"note.{note.kind}", by=by, about=about, detail=note.detail)


def _tell_undo(say: Words, by: str, move: Story) -> str:
    who = _named(say, by)
    return say("undone-move", by=who, move=move[0]) if move else say("undone", by=who)


def _named(say: Words, name: str) -> str:
    return bold(name or say("somebody"))
