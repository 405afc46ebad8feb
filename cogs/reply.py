"""The answer to one interaction: in time, in one request when possible, and never left out."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal, Self

import discord

from bot.play import PRIVATE_ANSWERS
from bot.play.messages import Message
from bot.play.outlets import Blocked, MessageUnusable, Token, Undelivered
from cogs import forms, messages
from cogs.messages import Markup
from cogs.requests import AlreadyDone, Requests
from cogs.taps import Taps
from rendering.form import Form
from rendering.screen import Screen

log = logging.getLogger(__name__)

DEFER_AFTER = 1.0  # Seconds. Leaves two of Discord's three for the request itself.
DEFER_FORM_AFTER = 2.2  # Seconds. A deferral gives the form up, so it is the last resort.
WORKING_AFTER = 0.3  # Seconds. A quicker answer comes alone, so that nothing flickers.
SLOW_ANSWER = 1.5  # Seconds.
SLOW_SPELL = 5 * 60  # Seconds for which answers are deferred first, after a slow one,
QUICK_RUN = 20  # unless this many uploads in a row are quick.
QUICK_UPLOAD = 0.5  # Seconds.
TOKEN_LIFE = 14 * 60  # Seconds, of Discord's fifteen minutes.

Stage = Literal["open", "deferred", "answered"]


class LinkSpeed:
    """A deferral cannot overtake an upload. So on a slow link, it must leave first."""

    def __init__(self) -> None:
        self._slow_until = 0.0
        self._quick_uploads = 0
        self._under_way: list[float] = []  # When each began.

    @property
    def is_slow(self) -> bool:
        now = time.monotonic()
        return now < self._slow_until or any(now - at > SLOW_ANSWER for at in self._under_way)

    @contextmanager
    def timing(self, *, is_upload: bool) -> Iterator[None]:
        self._under_way.append(began := time.monotonic())
        try:
            yield
        finally:
            self._under_way.remove(began)
            took = time.monotonic() - began
            if took > SLOW_ANSWER:
                self._slow_until = time.monotonic() + SLOW_SPELL
            if took > QUICK_UPLOAD:
                self._quick_uploads = 0
        if is_upload and took <= QUICK_UPLOAD:
            self._quick_uploads += 1
            if self._quick_uploads >= QUICK_RUN:  # It was a passing rush, and not the link.
                self._slow_until = 0


class InteractionReply:
    """Within `async with`, it defers when the answer is late, and acknowledges at the end."""

    def __init__(
        self,
        interaction: discord.Interaction,
        requests: Requests,
        markup: Markup,
        link: LinkSpeed,
        taps: Taps,
        *,
        opens_form: bool = False,
        meanwhile: Screen | None = None,
    ) -> None:
        self._interaction = interaction
        self._requests = requests
        self._markup = markup
        self._until = interaction.created_at.timestamp() + TOKEN_LIFE
        self._link = link
        self._taps = taps
        self._patience = DEFER_FORM_AFTER if opens_form else DEFER_AFTER
        self._meanwhile = meanwhile  # It is shown in place of a bare deferral, and sooner.
        self._lock = asyncio.Lock()  # The stage changes only once Discord has replied.
        self._stage: Stage = "open"
        self._unconfirmed: Stage | None = None  # Where a failed try may have led.
        self.has_answered = False  # With a message, and not only a deferral.
        self._thinking = False  # A deferred command shows a placeholder.
        self._notice: discord.WebhookMessage | None = None  # It is a press's placeholder.

    @property
    def pressed_panel(self) -> int | None:
        message = self._interaction.message
        return message.id if message and message.flags.ephemeral else None

    @property
    def pressed_board(self) -> int | None:
        message = self._interaction.message
        is_board = message and not message.flags.ephemeral and messages.board_of(message)
        return message.id if message and is_board else None

    @property
    def pressed_table(self) -> str:
        return messages.read_press(self._interaction).subject if self._interaction.message else ""

    @property
    def can_update(self) -> bool:
        return self._stage != "answered"

    @property
    def can_post(self) -> bool:
        return self._stage == "open" and not self._link.is_slow

    async def __aenter__(self) -> Self:
        self._timer = asyncio.create_task(self._defer_when_late())
        return self

    async def __aexit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            if kind is not asyncio.CancelledError:
                await self._finish()
        finally:
            self._timer.cancel()

    async def update(self, message: Message) -> Token:
        interaction = self._interaction
        assert interaction.message
        await self._defer_if_slow(message)
        async with self._lock:
            if self._stage == "open":
                edit = messages.edit(interaction.response.edit_message, message, self._markup)
                await self._respond(edit, "answered")
            elif self._stage == "deferred":
                await self._edit_original(message)
            else:
                raise MessageUnusable("the interaction has had another answer")
        return self._token(interaction.message.id)

    async def post(self, message: Message) -> Token:
        async with self._lock:
            if self._stage != "open":
                raise MessageUnusable("too late for a public answer")
            return await self._respond_with(message, ephemeral=False)

    async def post_or_follow_up(self, message: Message) -> Token:
        await self._defer_if_slow(message)
        async with self._lock:
            if self._stage == "open":
                return await self._respond_with(message, ephemeral=False)
            if self._thinking:  # A follow-up would fill the private placeholder, unless this has.
                await self._edit_original(Message(Screen("🎲")))
            follow_up = messages.send(self._interaction.followup.send, message, self._markup)
            sent = await self._send(follow_up, is_upload=bool(message.picture))
            if sent.flags.ephemeral:
                raise Blocked(PRIVATE_ANSWERS)
            return self._token(sent.id, is_answer=False)

    async def hold_pressed(self) -> Token:
        await self.acknowledge()
        if not (self._stage == "deferred" and self._interaction.message):
            raise MessageUnusable("the interaction's token is not for the pressed message")
        return Token(self._interaction.token, self._interaction.message.id, True, self._until)

    async def whisper(self, message: Message) -> Token:
        await self._defer_if_slow(message)
        async with self._lock:
            if self._stage == "open":
                return await self._respond_with(message, ephemeral=True)
            if self._thinking:
                sent, self._thinking = await self._edit_original(message), False
                return self._token(sent.id)
            if notice := self._notice:
                self._notice = None  # If this fails, the next try is a message of its own.
                sent = await self._send(messages.edit(notice.edit, message, self._markup))
            else:
                sent = await self._follow_up_privately(message)
            return self._token(sent.id, is_answer=False)

    async def open_form(self, form: Form) -> None:
        async with self._lock:
            if self._stage != "open":
                raise MessageUnusable("too late for a form")
            modal = forms.to_modal(form)
            await self._respond(self._interaction.response.send_modal(modal), "answered")
            self.has_answered = True

    async def acknowledge(self) -> None:
        async with self._lock:
            if self._stage == "open":
                # Private, as a deferred command cannot change its mind and may yet be refused.
                with suppress(Undelivered):
                    await self._respond(
                        self._interaction.response.defer(ephemeral=True), "deferred"
                    )

    async def _follow_up_privately(self, message: Message) -> Any:
        send = self._interaction.followup.send
        return await self._send(messages.send(send, message, self._markup, ephemeral=True))

    async def _edit_original(self, message: Message) -> Any:
        edit = messages.edit(self._interaction.edit_original_response, message, self._markup)
        return await self._send(edit, is_upload=bool(message.picture))

    async def _respond_with(self, message: Message, *, ephemeral: bool) -> Token:
        interaction = self._interaction
        send = messages.send(
            interaction.response.send_message, message, self._markup, ephemeral=ephemeral
        )
        if response := await self._respond(send, "answered"):
            sent, is_private = response.message_id, response.is_ephemeral()
        else:
            original = await self._send(interaction.original_response())
            sent, is_private = original.id, original.flags.ephemeral
        if is_private and not ephemeral:
            raise Blocked(PRIVATE_ANSWERS)
        return self._token(sent)

    async def _respond(self, request: Awaitable[Any], stage: Stage) -> Any:
        """Send the interaction's one response. Return None if Discord's reply was lost."""
        try:
            response = await self._send(request)
        except AlreadyDone:
            if self._unconfirmed:  # It is an earlier response that Discord has, not this one.
                self._reach(self._unconfirmed)
                raise
            response = None
        except Undelivered:
            self._unconfirmed = self._unconfirmed or stage
            raise
        self._reach(stage)
        return response

    def _reach(self, stage: Stage) -> None:
        self._stage = stage
        self._thinking = stage == "deferred" and not self._interaction.message

    async def _send(self, request: Awaitable[Any], *, is_upload: bool = False) -> Any:
        try:
            with self._link.timing(is_upload=is_upload):
                return await self._requests.send(request)
        except Undelivered as error:
            if not isinstance(error, AlreadyDone):
                log.warning("Discord did not take an answer: %r", error)
            raise

    def _token(self, message: int, *, is_answer: bool = True) -> Token:
        self.has_answered = True
        self._taps.note_change(self._interaction, message)
        return Token(self._interaction.token, message, is_answer, self._until)

    async def _defer_if_slow(self, message: Message) -> None:
        if self._link.is_slow and (message.picture or message.document):
            await self.acknowledge()

    async def _defer_when_late(self) -> None:
        if self._meanwhile:
            await asyncio.sleep(WORKING_AFTER)
            with suppress(Undelivered):
                await self._hold_place(Message(self._meanwhile))
        else:
            await asyncio.sleep(self._patience)
        await self.acknowledge()

    async def _hold_place(self, message: Message) -> None:
        """A private answer is written over this message. After any other, it is deleted."""
        response = self._interaction.response
        async with self._lock:
            if self._stage == "open" and not self._interaction.message:
                send = messages.send(response.send_message, message, self._markup, ephemeral=True)
                await self._respond(send, "deferred")
            elif self._stage == "open":  # The pressed message may yet be updated.
                await self._respond(response.defer(), "deferred")
                self._notice = await self._follow_up_privately(message)

    async def _finish(self) -> None:
        await self.acknowledge()
        with suppress(Undelivered):
            if self._thinking:  # It was answered in the channel.
                await self._send(self._interaction.delete_original_response())
            elif self._notice:
                await self._send(self._notice.delete())
