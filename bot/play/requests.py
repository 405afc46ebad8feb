"""What a person asks for, and what they get back."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.play.messages import Attachment, Message
from bot.store import Snapshot
from rendering.screen import Payload, Screen
from rendering.words import Words


class Request(NamedTuple):
    """A press, or a command that does what a press could."""

    scope: str
    payload: Payload
    subject: str = ""  # A table or a game. A command about a table means its channel's.
    stamp: str = ""  # See `stamps`.
    revision: int = 0  # Without a stamp: at which the control was shown.
    source: Literal["command", "board", "panel"] = "command"  # "board" is any public message.
    beside_picture: bool = False  # So on the board itself, or in a panel that is played from.
    waits: bool = False  # Its author has been told that the answer will take a while.


class Upload(NamedTuple):
    """A file of components."""

    game: str
    size: int
    download: Callable[[], Awaitable[bytes]]


class Following(NamedTuple):
    """How to work a panel out again when its table changes."""

    payload: Payload  # The press that opens it.
    live: bool  # See `Panel.live`.
    screen: Screen  # As it is now, without any note on the press.


@dataclass(frozen=True)
class Answer:
    private: Screen | None = None  # Takes the place of the panel that was pressed, if any.
    apart: bool = False  # Leaves that panel as it is, and comes as a new message.
    document: Attachment | None = None
    following: Following | None = None
    aside: Screen | None = None  # A further private message.
    public: Message | None = None  # For the whole channel, apart from any board.

    table: Snapshot | None = None  # As this request left it.
    played: bool = False  # It made a move there.
    new_board: bool = False  # It is wanted at the bottom of the channel.
    focus: Payload | None = None  # The step that its board is to show.
    other_tables: Sequence[str] = ()  # That it has changed too.
    thread_name: str = ""  # Nothing was done: the request must be made again with a new thread.
    sequel: Request | None = None  # Is slow. Its answer will take the place of `private`.


def told(locale: str, key: str, **details: str | int) -> Answer:
    return Answer(Screen(Words(locale)(key, **details)))
