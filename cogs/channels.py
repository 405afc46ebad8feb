"""Writing to Discord with no interaction to answer."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Final

import discord

from bot.play.messages import Message
from bot.play.outlets import Blocked, MessageUnusable, Token
from cogs import messages
from cogs.messages import Markup
from cogs.requests import AlreadyDone, GlobalRate, Requests

SEARCHED_MESSAGES = 50
THREAD_NAME_LENGTH = 100
A_WEEK: Final = 10080  # Minutes: the longest that Discord lets a quiet thread stay in view.


class _Original:
    """It stands for a message's id. discord.py would escape a plain string in the address."""

    def __str__(self) -> str:
        return "@original"


class DiscordChannels:
    """Threads go through `client.http`, since `Thread` needs a cache that lacks archived ones."""

    def __init__(self, client: discord.Client, requests: Requests, markup: Markup) -> None:
        self._client = client
        self._requests = requests
        self._rate = GlobalRate()
        self._markup = markup

    async def post(self, channel: int, message: Message, nonce: str | None = None) -> int:
        await self._rate.wait()
        sending = messages.send(self._channel(channel).send, message, self._markup, nonce=nonce)
        sent = await self._requests.send(sending)
        return sent.id

    async def edit(self, channel: int, message_id: int, message: Message) -> None:
        target = self._channel(channel).get_partial_message(message_id)
        await self._rate.wait()
        try:
            await self._requests.send(messages.edit(target.edit, message, self._markup))
        except Blocked as error:
            if error.cause == "refused":  # For no reason that we know: a new message may do.
                raise MessageUnusable(str(error)) from error
            raise

    async def edit_by_token(self, token: Token, message: Message) -> None:
        assert self._client.application_id
        webhook = discord.Webhook.partial(
            self._client.application_id, token.secret, client=self._client
        )
        target: Any = _Original() if token.is_answer else token.message
        try:
            await self._requests.send(
                messages.edit(partial(webhook.edit_message, target), message, self._markup)
            )
        except Blocked as error:
            raise MessageUnusable(str(error)) from error

    async def delete(self, channel: int, message_id: int) -> None:
        await self._rate.wait()
        await self._requests.send(self._channel(channel).get_partial_message(message_id).delete())

    async def open_thread(self, channel: int, message_id: int, name: str) -> None:
        await self._rate.wait()
        start = self._client.http.start_thread_with_message(
            channel, message_id, name=name[:THREAD_NAME_LENGTH], auto_archive_duration=A_WEEK
        )
        with suppress(AlreadyDone):
            await self._requests.send(start)

    async def rename_thread(self, thread: int, name: str) -> None:
        name = name[:THREAD_NAME_LENGTH]
        try:
            await self._edit_thread(thread, name=name)
        except MessageUnusable:  # It is archived, and only takes a change that reopens it.
            await self._edit_thread(thread, name=name, archived=False)
            await self._edit_thread(thread, archived=True)

    async def _edit_thread(self, thread: int, **changes: Any) -> None:
        await self._rate.wait()
        await self._requests.send(self._client.http.edit_channel(thread, **changes))

    async def add_to_thread(self, thread: int, person: int) -> None:
        await self._rate.wait()
        try:
            await self._requests.send(self._client.http.add_user_to_thread(thread, person))
        except Blocked as error:
            if error.cause != "refused":  # The member is unknown, or the thread is full.
                raise

    async def find_boards(self, channel: int, table_id: str) -> list[int]:
        return await self._find(channel, lambda message: messages.board_of(message) == table_id)

    async def find_cards(self, channel: int, table_id: str) -> list[int]:
        return await self._find(channel, lambda message: messages.table_of(message) == table_id)

    async def _find(self, channel: int, is_wanted: Callable[[discord.Message], bool]) -> list[int]:
        async def search() -> list[int]:
            latest = self._channel(channel).history(limit=SEARCHED_MESSAGES)
            own = [message async for message in latest if message.author == self._client.user]
            return sorted(message.id for message in own if is_wanted(message))

        await self._rate.wait()
        try:
            return await self._requests.send(search())
        except Blocked:
            return []

    def _channel(self, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel)
