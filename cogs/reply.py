"""The answer to one interaction: in time, in one request when possible, and never left out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import TracebackType
from typing import Any, Self

import aiohttp
import discord

from bot.store import Conflict, StoreError
from bot.store.errors import Unconfirmed
from bot.tables import Person
from bot.tables.opening import Venue
from cogs.messages import Message
from rendering import notices
from rendering.screen import Screen
from rendering.words import Words
from rules import Refusal
from rules.saving import Unreadable

log = logging.getLogger(__name__)

DEFER_AFTER = 1.0  # Seconds. Leaves two of Discord's three for the request itself.
PATIENCE = 20  # discord.py sleeps through rate limits, and some requests are made under a lock.
TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)  # OSError covers timeouts.

Edit = Callable[..., Awaitable[object]]


class Reply:
    """`async with Reply(interaction) as reply:` turns any error in the block into an answer."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        _lighten(interaction.message)
        self.say = Words(interaction.locale.value)
        rights = interaction.permissions
        moderator = rights.manage_messages or rights.manage_guild
        self.person = Person(interaction.user.id, interaction.user.display_name, moderator)
        self.venue = Venue(interaction.guild_id or 0, interaction.channel_id or 0)
        self.saved = False  # What was asked for is in the store, whatever fails from here on.
        self._gate = asyncio.Lock()  # is_done() stays false while an answer is in flight.
        self._deferred = False  # Acknowledged, with the answer still to come.
        self.edit_private: Edit | None = None  # For the private message that it has shown.

    @property
    def in_panel(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def pressed_board(self) -> int | None:
        """The public message whose control was pressed."""
        message = self.interaction.message
        return message.id if message and not self.in_panel else None

    async def __aenter__(self) -> Self:
        self._timer = asyncio.create_task(self._defer_when_late())
        return self

    async def __aexit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> bool:
        try:
            if isinstance(error, Exception):
                await self.whisper(Screen(self._explain(error)))
            await self._finish()
        finally:
            self._timer.cancel()
        return isinstance(error, Exception)

    def _explain(self, error: Exception) -> str:
        match error:
            case Refusal():
                return notices.reason(error, self.say)
            case Conflict():
                return self.say("moved-on")
            case StoreError():
                log.error("%s", error)
                return self.say("saved-not-shown" if self.saved else "store-trouble")
            case Unconfirmed():
                log.error("%s", error)
                return self.say("sorry")
            case Unreadable():
                log.error("The table in channel %s is unreadable: %s", self.venue.channel, error)
                return self.say("table-unreadable")
        log.error("Failed on %s", self.interaction.data, exc_info=error)
        return self.say("sorry")

    async def tell(self, key: str, **details: str | int) -> None:
        await self.show_privately(Screen(self.say(key, **details)))

    async def whisper(self, screen: Screen | Message) -> None:
        """Send a new private message."""
        message = await Message.draw(screen) if isinstance(screen, Screen) else screen
        interaction = self.interaction
        for _ in range(2):  # A refusal that Discord drops has no other way to its reader.
            async with self._gate:
                request: Awaitable[Any]
                if not interaction.response.is_done():
                    request = interaction.response.send_message(**message.to_send(), ephemeral=True)
                elif self._deferred and not interaction.message:
                    request = interaction.edit_original_response(**message.to_edit())
                    self._deferred = False
                else:
                    request = interaction.followup.send(**message.to_send(), ephemeral=True)
                if sent := await attempt(request):
                    followed_up = isinstance(sent, discord.WebhookMessage)
                    _lighten(sent if followed_up else None)
                    self.edit_private = (
                        sent.edit if followed_up else interaction.edit_original_response
                    )
                    return

    async def show_privately(self, screen: Screen) -> None:
        """Turn the panel that was pressed into this one, or else open it."""
        if self.in_panel and await self.update(await Message.draw(screen)):
            self.edit_private = self.interaction.edit_original_response
        else:
            await self.whisper(screen)

    async def update(self, message: Message) -> bool:
        """Edit the message whose control was pressed. False if it is too late for that."""
        interaction = self.interaction
        async with self._gate:
            if not interaction.response.is_done():
                return bool(await attempt(interaction.response.edit_message(**message.to_edit())))
            if not self._deferred:
                return False
            return bool(await attempt(interaction.edit_original_response(**message.to_edit())))

    async def post(self, message: Message) -> int | None:
        """Answer with a new public message and return its id; None if it is too late for that."""
        async with self._gate:
            if self.interaction.response.is_done():
                return None
            parts = message.to_send(sparing=self.person.id)
            sent = await attempt(self.interaction.response.send_message(**parts))
            return sent.message_id if sent else None

    async def _defer_when_late(self) -> None:
        await asyncio.sleep(DEFER_AFTER)
        await self._acknowledge()

    async def _acknowledge(self) -> None:
        async with self._gate:
            if not self.interaction.response.is_done():
                # Private, as a deferred command cannot change its mind and may yet be refused.
                deferral = self.interaction.response.defer(ephemeral=True)
                self._deferred = bool(await attempt(deferral))

    async def _finish(self) -> None:
        await self._acknowledge()
        if self._deferred and not self.interaction.message:
            with suppress(*TROUBLE):  # It was answered in the channel: stop "thinking".
                await self.interaction.delete_original_response()


def _lighten(message: discord.Message | None) -> None:
    """Drop its controls, which we never read: an open panel keeps it in memory for minutes."""
    if message:
        message.components = []


async def attempt(request: Awaitable[Any]) -> Any:
    """A request's result, or None if Discord would not have it."""
    try:
        async with asyncio.timeout(PATIENCE):
            return await request
    except TROUBLE as error:
        log.warning("Discord did not take a request: %r", error)
        return None
