"""The publisher compares each table with what Discord shows of it, and sends what differs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from bot.play import failures
from bot.play.messages import Message, Painter
from bot.play.outlets import Blocked, Channels, Reply, Undelivered
from bot.play.publisher.boards import Boards
from bot.play.publisher.channel import ChannelPublisher
from bot.play.publisher.pacing import Pacer, TooSoon
from bot.play.publisher.panels import Panels
from bot.play.requests import Answer
from bot.store import Conflict, Snapshot, StoreError, Unconfirmed
from bot.tables import Person, Tables, Venue
from rendering.screen import Screen
from rendering.words import Words

log = logging.getLogger(__name__)

T = TypeVar("T")


class Publisher:
    def __init__(self, tables: Tables, channels: Channels, painter: Painter) -> None:
        self._channels = channels
        self._painter = painter
        self._pacer = Pacer(tables.clock)
        self.boards = Boards(tables, channels, painter, self._pacer, self.publish)
        self.panels = Panels(tables, channels, painter)
        self.channel = ChannelPublisher(tables, channels, self.boards, self._pacer)

    def publish(self, table_id: str) -> None:
        """Bring a table's board, calls and panels up to date, in the background."""
        self.channel.refresher.request(table_id)
        self.panels.refresh(table_id)

    def has_shown(self, snapshot: Snapshot) -> bool:
        return self.channel.is_current(snapshot)

    async def answer(self, answer: Answer, reply: Reply, person: Person, venue: Venue) -> None:
        """Send what can go as the answer to the interaction itself."""
        try:
            await self._answer(answer, reply, person, venue)
        except Conflict:  # Another process has changed the table, which is shown below.
            pass
        except (StoreError, Unconfirmed) as error:
            log.error("%s", error)  # What was asked for is saved, and will be shown.
        except Exception as error:  # In a game's drawing, say.
            await _tell(reply, failures.explain(error, Words(person.locale), venue))
        await reply.acknowledge()

    async def answer_slowly(
        self,
        meanwhile: Answer,
        sequel: Callable[[], Awaitable[Answer]],
        reply: Reply,
        person: Person,
        venue: Venue,
    ) -> None:
        """Show one private screen, then the sequel's in its place, or else below it."""
        token = await self.panels.show(meanwhile, reply, person)
        answer = await sequel()
        if token and answer.private:
            with suppress(Undelivered):
                message = await self._painter.draw(answer.private)
                await self._channels.edit_by_token(token, message)
                return
        await self.answer(replace(answer, apart=True), reply, person, venue)

    async def follow_up(self, answer: Answer, reply: Reply, person: Person, venue: Venue) -> None:
        """Bring everyone else up to date, and tell the person what keeps that from happening."""
        for table_id in answer.other_tables:
            self.publish(table_id)
        if answer.table:
            table_id = answer.table.table.id
            self.channel.retry_at_once(table_id)
            self.panels.refresh(table_id)
            await asyncio.shield(self.channel.refresher.request(table_id))
            await self._explain_trouble(answer, reply, person, venue)

    async def _answer(self, answer: Answer, reply: Reply, person: Person, venue: Venue) -> None:
        opens_a_panel = answer.private and not reply.pressed_panel
        if answer.aside and opens_a_panel:  # The panel goes last, where its reader's thumb is.
            await _whisper(reply, answer.aside)
        if answer.private:
            await self.panels.show(answer, reply, person)
        if answer.table and answer.table.table.channel == venue.channel:
            await self.boards.answer(answer, reply)
        if answer.aside and not opens_a_panel:
            await _whisper(reply, answer.aside)
        if answer.public:
            try:
                message = answer.public
                if message.screen.picture:
                    message = await self._painter.draw(message.screen)
                await self.post(message, reply, venue, as_answer=True)
            except Undelivered:
                await _tell(reply, Words(person.locale)("upload-failed"))

    async def post(self, message: Message, reply: Reply, venue: Venue, *, as_answer: bool) -> int:
        """A public message that is no board."""
        if as_answer and reply.can_post:
            return (await reply.post(message)).message
        return await self.paced(venue.channel, lambda: self._channels.post(venue.channel, message))

    async def paced(self, channel: int, write: Callable[[], Awaitable[T]]) -> T:
        """For a write that someone is waiting for: as soon as the channel has room."""
        while True:
            try:
                with self._pacer.write(channel):
                    return await write()
            except TooSoon as too_soon:
                await asyncio.sleep(too_soon.delay)

    async def _explain_trouble(
        self, answer: Answer, reply: Reply, person: Person, venue: Venue
    ) -> None:
        assert answer.table
        say = Words(person.locale)
        if not (trouble := self.channel.troubles.get(answer.table.table.id)):
            return
        if isinstance(trouble.error, Blocked):
            # Someone who plays from a panel is not told again at each of its presses.
            if not (reply.pressed_panel and person.id in trouble.told):
                trouble.told.add(person.id)
                await _tell(reply, say(f"cannot-write.{venue.lacking or trouble.error.cause}"))
        elif not (answer.private or self.boards.is_current(answer.table)):
            await _tell(reply, say("board-not-shown"))

    async def stop(self, timeout: float) -> None:  # noqa: ASYNC109
        """Let what is being sent finish. What does not is still owed at the next start."""
        await asyncio.gather(
            self.channel.refresher.stop(timeout), self.panels.refresher.stop(timeout)
        )
        with suppress(StoreError, TimeoutError, Unconfirmed):
            async with asyncio.timeout(timeout):
                await self.boards.note_what_is_shown(self.has_shown)


async def _tell(reply: Reply, text: str) -> None:
    await _whisper(reply, Screen(text))


async def _whisper(reply: Reply, screen: Screen) -> None:
    with suppress(Undelivered):
        await reply.whisper(Message(screen))
