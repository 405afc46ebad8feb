"""The two ways to Discord, as the publisher needs them. `cogs` provides both."""

import asyncio
from hashlib import blake2b
from typing import Any, Protocol

from bot.play.messages import Message
from bot.store.panels import Token
from rendering.form import Form

__all__ = [
    "Blocked",
    "ChannelGone",
    "Channels",
    "MessageGone",
    "MessageUnusable",
    "Reply",
    "TimedOut",
    "Token",
    "Undelivered",
    "nonce_of",
]


class Undelivered(Exception):
    """Discord did not confirm a request. As such, it is worth another try soon."""


class TimedOut(Undelivered):
    """The request goes on, and may yet arrive after a later one."""

    def __init__(self, request: asyncio.Future[Any]) -> None:
        super().__init__("no answer in time")
        self.request = request


class MessageUnusable(Undelivered):
    """This message or token will not do: it is gone, too old, or in an archived thread."""


class MessageGone(MessageUnusable):
    pass


class ChannelGone(Undelivered):
    pass


class Blocked(Undelivered):
    """It will last until someone changes something on the server."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(detail or cause)
        self.cause = cause  # An attribute of the text `cannot-write`.


class Reply(Protocol):
    """The answer to one interaction. All but `acknowledge` raise Undelivered."""

    @property
    def pressed_board(self) -> int | None: ...

    @property
    def pressed_panel(self) -> int | None: ...

    @property
    def pressed_table(self) -> str:
        """It is what the pressed control names, which may be no table."""

    @property
    def can_update(self) -> bool: ...

    @property
    def can_post(self) -> bool: ...

    async def update(self, message: Message) -> Token:
        """Edit the message whose control was pressed."""

    async def post(self, message: Message) -> Token:
        """Answer with a new public message."""

    async def post_or_follow_up(self, message: Message) -> Token:
        """Send a new public message, even after an answer. A token may have only five of these."""

    async def hold_pressed(self) -> Token:
        """Acknowledge a press, so that its token edits the pressed message whatever follows."""

    async def whisper(self, message: Message) -> Token:
        """Send a new private message."""

    async def open_form(self, form: Form) -> None:
        """Open a form, which only an interaction's very first response can do."""

    async def acknowledge(self) -> None:
        """Tell Discord that the interaction has been received, unless it knows."""


class Channels(Protocol):
    """Writing with no interaction to answer. Every method raises Undelivered."""

    async def post(self, channel: int, message: Message, nonce: str | None = None) -> int:
        """For a few minutes, Discord makes one message of all that share a nonce."""

    async def edit(self, channel: int, message_id: int, message: Message) -> None: ...

    async def edit_by_token(self, token: Token, message: Message) -> None: ...

    async def delete(self, channel: int, message_id: int) -> None: ...

    async def open_thread(self, channel: int, message_id: int, name: str) -> None:
        """The thread is public, and takes the id of the message."""

    async def rename_thread(self, thread: int, name: str) -> None: ...

    async def add_to_thread(self, thread: int, person: int) -> None:
        """Someone who has left the server is passed over."""

    async def find_cards(self, channel: int, table_id: str) -> list[int]:
        """Search as `find_boards` does."""

    async def find_boards(self, channel: int, table_id: str) -> list[int]:
        """Search the latest messages, if they may be read. The oldest board comes first."""


def nonce_of(*purpose: object) -> str:
    """Every try at posting one message gets the same nonce. Discord takes 25 characters."""
    return blake2b(repr(purpose).encode(), digest_size=12).hexdigest()
