"""What a request can be answered with. The publisher sends each kind in its own way."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from bot.play.messages import Attachment
from bot.store import Snapshot
from rendering.form import Form
from rendering.screen import Payload, Screen


@dataclass(frozen=True)
class Private:
    """Only the asker reads it. It takes the place of the panel that they pressed, if any."""

    screen: Screen
    keeps_panel: bool = False  # It comes as a new message instead.
    document: Attachment | None = None


@dataclass(frozen=True, kw_only=True)
class FollowingPanel(Private):
    """A panel that is brought up to date whenever its table changes."""

    opened_by: Payload  # This press is made again to work it out.
    live: bool  # See `Panel.live`.
    without_note: Screen  # That press would show this now.


@dataclass(frozen=True)
class Public:
    """A message for the whole channel, which is no board."""

    screen: Screen
    animation: Attachment | None = None  # It stands where the screen's picture would.
    if_not_posted: Callable[[], Awaitable[None]] | None = None  # It lets the asker try again.


@dataclass(frozen=True)
class AtTable:
    """The request reached this table, whose board, panels and calls are to catch up with it."""

    snapshot: Snapshot
    private: Private | None = None
    focus: Payload | None = None  # The board is drawn again, at this step.
    missed: Screen | None = None  # It tells someone who has been away what happened.


@dataclass(frozen=True)
class NewBoard(AtTable):
    """The table's board is wanted at the bottom of its channel."""

    replaces: str | None = None  # This table gave way to it.


@dataclass(frozen=True)
class NewThread(NewBoard):
    """The table is saved, and waits for its thread. The asker is told what comes of that."""


@dataclass(frozen=True)
class AcrossTables:
    """The request changed tables in other places."""

    table_ids: Sequence[str]
    private: Private


@dataclass(frozen=True)
class Later:
    """The answer takes a while. It will be written over the one that is shown meanwhile."""

    meanwhile: Private
    work: Callable[[], Awaitable[Private]]


@dataclass(frozen=True)
class OpenForm:
    """It opens over the asker's screen. Only a route that says `opens_form` may return one."""

    form: Form


Answer = Private | Public | AtTable | AcrossTables | Later | OpenForm
