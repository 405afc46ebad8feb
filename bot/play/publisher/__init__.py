"""The publisher compares each table with what Discord shows of it, and sends what differs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from bot.play import failures
from bot.play.answers import (
    AcrossTables,
    Answer,
    AtTable,
    Later,
    NewBoard,
    NewThread,
    OpenForm,
    Private,
    Public,
)
from bot.play.messages import Message, Painter
from bot.play.outlets import Blocked, Channels, Reply, Undelivered
from bot.play.publisher.boards import Boards
from bot.play.publisher.channel import ChannelPublisher
from bot.play.publisher.pacing import Pacer, TooSoon
from bot.play.publisher.panels import Panels
from bot.play.publisher.tokens import TokenBoards
from bot.play.publisher.tournaments import TournamentPublisher
from bot.store import Conflict, Snapshot, StoreError, Unconfirmed
from bot.tables import Person, Tables, Venue
from rendering import notices
from rendering.screen import Screen
from rendering.words import Words
from rules.saving import Unreadable

log = logging.getLogger(__name__)

T = TypeVar("T")


class Publisher:
    def __init__(self, tables: Tables, channels: Channels, painter: Painter) -> None:
        self._tables = tables
        self._channels = channels
        self._painter = painter
        self._pacer = Pacer(tables.clock)
        self.boards = Boards(tables, channels, painter, self._pacer, self.publish)
        self.panels = Panels(tables, channels, painter)
        self._by_token = TokenBoards(tables, channels, self.boards, self._pacer)
        self.channel = ChannelPublisher(tables, channels, self.boards, self._pacer, self._by_token)
        self.tournaments = TournamentPublisher(tables, channels, painter, self._pacer).refresher

    def publish(self, table_id: str) -> None:
        """Bring a table's board, calls and panels up to date, in the background."""
        self.channel.refresher.request(table_id)
        self.panels.refresh(table_id)

    def has_shown(self, snapshot: Snapshot) -> bool:
        return self.boards.is_current(snapshot)

    async def answer(self, answer: Answer, reply: Reply, person: Person, venue: Venue) -> None:
        """Send what can go as the answer to the interaction itself."""
        try:
            if table_id := await self._reached_by_tokens(answer, reply, venue):
                await self._by_token.answer(table_id, answer, reply, venue)
            await self._answer(answer, reply, person, venue)
        except Conflict:  # Another process has changed the table, which `follow_up` shows.
            pass
        except (StoreError, Unconfirmed) as error:
            log.error("%s", error)  # What was asked for is saved, and will be shown.
        except Exception as error:  # A game's drawing may fail, say.
            await _whisper(reply, failures.explain(error, person, venue).screen)
        await reply.acknowledge()

    async def follow_up(self, answer: Answer, reply: Reply, person: Person, venue: Venue) -> None:
        """Bring everyone else up to date, and tell the person what keeps that from happening."""
        match answer:
            case AcrossTables(table_ids):
                for table_id in table_ids:
                    self.publish(table_id)
            case NewBoard(replaces=str(table_id)):
                replaced = await self._tables.latest(table_id)
                if replaced and not _is_stranded(replaced, venue):
                    self.publish(table_id)
        if by_token := await self._reached_by_tokens(answer, reply, venue):
            self.panels.refresh(by_token)
            await asyncio.shield(self.channel.refresher.request(by_token))
            if trouble := await self._by_token.follow_up(by_token, answer, reply, venue):
                await _tell(reply, person, trouble)
        elif isinstance(answer, AtTable) and _is_stranded(answer.snapshot, venue):
            self.panels.refresh(answer.snapshot.table.id)
            if answer.snapshot.table.status == "running":
                await _tell(reply, person, "cannot-write.membership")
        elif isinstance(answer, AtTable):
            table_id = answer.snapshot.table.id
            self.channel.retry_at_once(table_id)
            self.panels.refresh(table_id)
            await asyncio.shield(self.channel.refresher.request(table_id))
            await self._explain_trouble(answer, reply, person, venue)

    async def _reached_by_tokens(self, answer: Answer, reply: Reply, venue: Venue) -> str | None:
        """Name the table whose board depends on this interaction, whatever it was about."""
        snapshot = answer.snapshot if isinstance(answer, AtTable) else None
        if not snapshot and venue.place.is_tokens_only and not isinstance(answer, OpenForm):
            with suppress(StoreError, Unreadable):  # The answer tells of these, if they matter.
                snapshot = await self._tables.latest(reply.pressed_table)
        if snapshot and (place := snapshot.table.place).is_tokens_only:
            return snapshot.table.id if place.key == venue.place.key else None
        return None

    async def _answer(self, answer: Answer, reply: Reply, person: Person, venue: Venue) -> None:
        match answer:
            case Private() as private:
                await self.panels.show(private, reply, person)
            case AcrossTables(private=private):
                await self.panels.show(private, reply, person)
            case NewThread(snapshot, Private() as meanwhile):
                if token := await self.panels.show(meanwhile, reply, person):
                    self.channel.threads.report_to(snapshot.table.id, token, Words(person.locale))
            case AtTable():
                await self._show_table(answer, reply, person, venue)
            case Public():
                await self._show_to_all(answer, reply, person, venue)
            case Later():
                await self._show_when_ready(answer, reply, person)
            case OpenForm(form):
                try:
                    await reply.open_form(form)
                except Undelivered:
                    await _tell(reply, person, "form-too-late")

    async def _show_table(
        self, answer: AtTable, reply: Reply, person: Person, venue: Venue
    ) -> None:
        opens_a_panel = answer.private and not reply.pressed_panel
        if answer.missed and opens_a_panel:  # The panel goes last, where its reader's thumb is.
            await _whisper(reply, answer.missed)
        if answer.private:
            await self.panels.show(answer.private, reply, person, answer.snapshot)
        place = answer.snapshot.table.place
        if place.key == venue.place.key and not place.is_tokens_only:
            await self.boards.answer(answer, reply)
        if answer.missed and not opens_a_panel:
            await _whisper(reply, answer.missed)

    async def _show_to_all(
        self, answer: Public, reply: Reply, person: Person, venue: Venue
    ) -> None:
        message = await self._painter.draw(answer.screen)
        if answer.animation:
            message = replace(message, picture=answer.animation)
        try:
            await self.post(message, reply, venue, as_answer=True)
        except Undelivered:
            if answer.if_not_posted:
                await answer.if_not_posted()
            await _tell(reply, person, "upload-failed" if message.picture else "post-failed")

    async def _show_when_ready(self, answer: Later, reply: Reply, person: Person) -> None:
        """The result takes the place of what was shown meanwhile, or else comes below it."""
        token = await self.panels.show(answer.meanwhile, reply, person)
        result = await answer.work()
        if token:
            with suppress(Undelivered):
                message = await self._painter.draw(result.screen, result.document)
                await self._channels.edit_by_token(token, message)
                return
        await self.panels.show(replace(result, keeps_panel=True), reply, person)

    async def post(self, message: Message, reply: Reply, venue: Venue, *, as_answer: bool) -> int:
        """Post a public message that is no board."""
        if venue.place.is_tokens_only:
            return (await reply.post_or_follow_up(message)).message
        if as_answer and reply.can_post:
            return (await reply.post(message)).message
        return await self.paced(venue.channel, lambda: self._channels.post(venue.channel, message))

    async def paced(self, channel: int, write: Callable[[], Awaitable[T]]) -> T:
        """Make a write that someone is waiting for, as soon as the channel has room."""
        while True:
            try:
                with self._pacer.write(channel):
                    return await write()
            except TooSoon as too_soon:
                await asyncio.sleep(too_soon.delay)

    async def _explain_trouble(
        self, answer: AtTable, reply: Reply, person: Person, venue: Venue
    ) -> None:
        if not (trouble := self.channel.troubles.get(answer.snapshot.table.id)):
            return
        if isinstance(trouble.error, Blocked):
            # Someone who plays from a panel is not told again at each of its presses.
            if not (reply.pressed_panel and person.id in trouble.told):
                trouble.told.add(person.id)
                await _tell(reply, person, f"cannot-write.{venue.lacking or trouble.error.cause}")
        elif not (answer.private or self.boards.is_current(answer.snapshot)):
            await _tell(reply, person, "board-not-shown")

    async def stop(self, timeout: float) -> None:  # noqa: ASYNC109
        """Let what is being sent finish. What does not is still owed at the next start."""
        await asyncio.gather(self.channel.stop(timeout), self.panels.refresher.stop(timeout))
        await self.tournaments.stop(0)  # What their messages lack is in the store.
        with suppress(StoreError, TimeoutError, Unconfirmed):
            async with asyncio.timeout(timeout):
                await self.boards.note_what_is_shown(self.has_shown)


def _is_stranded(snapshot: Snapshot, venue: Venue) -> bool:
    """The bot has been removed from the table's server, where someone's own app still answers."""
    place = snapshot.table.place
    return venue.place.is_tokens_only and place.key == venue.place.key and bool(place.guild)


async def _tell(reply: Reply, person: Person, key: str) -> None:
    await _whisper(reply, notices.sentence(Words(person.locale), key))


async def _whisper(reply: Reply, screen: Screen) -> None:
    with suppress(Undelivered):
        await reply.whisper(Message(screen))
