"""Keeps each table's one live board in line with the store."""

import dataclasses
from collections import OrderedDict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.locks import Locks
from bot.play.answers import AtTable, NewBoard
from bot.play.messages import Message, Painter
from bot.play.outlets import (
    Blocked,
    Channels,
    MessageUnusable,
    Reply,
    TimedOut,
    Token,
    Undelivered,
    nonce_of,
)
from bot.play.publisher.pacing import Pacer
from bot.play.views import verdicts
from bot.play.views.boards import board_screen
from bot.play.views.scenes import link_to
from bot.store import Conflict, Posted, Snapshot, Table
from bot.tables import NOBODY, Tables, timing
from rendering import notices
from rendering.screen import Payload
from rendering.words import Words
from rules import Refusal
from rules.saving import Unreadable

OLD = 50 * timing.MINUTE  # Discord limits edits to messages over an hour old.
BURIED = 6  # Messages below the board: about a phone's screen.
REMEMBERED = 5000  # Tables. Forgetting one costs at most an edit.
IN_DOUBT = "in doubt"  # What a board shows after a request that may or may not have reached it.


@dataclasses.dataclass
class LiveBoard:
    """What this process knows of a board beyond the store."""

    shows: Hashable = None  # None until it has been written, or doubted.
    written_at: float = 0
    doubts: int = 0  # How many requests have ended after their wait was given up.
    focus: Payload = ()  # The step that a press has led to,
    focus_revision: int = 0  # which holds until the next move.
    token: Token | None = None
    message: int = 0
    messages_below: int = 0
    wants_new_message: bool = False

    def step(self, snapshot: Snapshot) -> Payload:
        return self.focus if self.focus_revision == snapshot.revision else ()

    def wanted(self, snapshot: Snapshot) -> Hashable:
        return snapshot.public, self.step(snapshot)

    def take_up(self, answer: AtTable) -> None:
        self.wants_new_message |= isinstance(answer, NewBoard)
        if answer.focus is not None:
            self.focus, self.focus_revision = answer.focus, answer.snapshot.revision
            self.shows = self.shows or IN_DOUBT


class Boards:
    """A board is written under its own lock, so an older picture never overwrites a newer one."""

    def __init__(
        self,
        tables: Tables,
        channels: Channels,
        painter: Painter,
        pacer: Pacer,
        publish: Callable[[str], None],
    ) -> None:
        self._tables = tables
        self._channels = channels
        self._painter = painter
        self._pacer = pacer
        self._publish = publish
        self.locks = Locks()
        self.live: OrderedDict[str, LiveBoard] = OrderedDict()  # By table.
        self._in_channel: WeakValueDictionary[int, LiveBoard] = WeakValueDictionary()

    def count_message(self, channel: int, message: int) -> None:
        if (live := self._in_channel.get(channel)) and message > live.message:
            live.messages_below += 1

    def is_current(self, snapshot: Snapshot) -> bool:
        table, live = snapshot.table, self.live.get(snapshot.table.id, LiveBoard())
        if table.delivery.posting or live.wants_new_message:
            return False
        if live.shows is None:
            return not table.delivery.owed
        return live.shows == live.wanted(snapshot)

    def is_in_doubt(self, table_id: str) -> bool:
        return self.live.get(table_id, LiveBoard()).shows == IN_DOUBT

    async def note_deleted(self, channel: int, messages: Collection[int]) -> None:
        """A board among them comes back with the table's next job, once a purge is over."""
        with suppress(Refusal, Unreadable):
            async with self._tables.visit(None, channel, NOBODY) as visit:
                if (board := visit.snapshot.board) and board.message in messages:
                    self.live_of(visit.table).shows = IN_DOUBT
                    visit.delivery = replace(visit.delivery, owed=True)

    async def answer(self, answer: AtTable, reply: Reply) -> None:
        """Show the board as the answer to an interaction, if it can be. Else see `catch_up`."""
        table, wants_new_message = answer.snapshot.table, isinstance(answer, NewBoard)
        async with self.locks[table.id]:
            live = self.live_of(table)
            live.take_up(answer)
            if not (snapshot := await self._tables.latest(table.id)):
                return
            # A rematch is pressed on another table's last board, which stays.
            pressed = None if wants_new_message else reply.pressed_board
            on_live_board = snapshot.board and pressed == snapshot.board.message
            if pressed and not on_live_board:
                await self._note_boards(table, None, [pressed])
                if snapshot.board and pressed > snapshot.board.message:
                    live.shows = IN_DOUBT  # A restored backup may know only a retired board.
            if self.is_current(snapshot):
                return
            may_post = reply.can_post and not snapshot.table.delivery.posting
            with suppress(Undelivered):
                if may_post and self.needs_new_message(snapshot, live):
                    await self._post(snapshot, live, await self.draw(snapshot, live), reply)
                elif on_live_board and reply.can_update:
                    await self.update(snapshot, live, reply)

    async def catch_up(self, snapshot: Snapshot) -> Snapshot:
        """Return the table with its board, or raise why not. The caller holds the board's lock."""
        live = self.live_of(snapshot.table)
        if snapshot.table.delivery.posting:
            snapshot = await self._find_lost_board(snapshot, live)
        if self.is_current(snapshot):
            return snapshot
        self._pacer.require_room(snapshot.table.channel)  # Before drawing for nothing.
        message = await self.draw(snapshot, live)
        if not self.needs_new_message(snapshot, live):
            with suppress(MessageUnusable):
                await self._edit(snapshot, live, message)
                return snapshot
        if snapshot.table.status == "replaced":  # Not worth a message of its own.
            live.shows, live.wants_new_message = live.wanted(snapshot), False
            return await self._note_posting(snapshot.table, posting=False)
        try:
            with self._pacer.write(snapshot.table.channel):
                return await self._post(snapshot, live, message, None)
        except Blocked as blocked:
            if not snapshot.board or live.wants_new_message:
                raise
            try:  # Better a buried board than a stale one.
                await self._edit(snapshot, live, message)
            except MessageUnusable:
                raise blocked from None
            return await self._tables.latest(snapshot.table.id) or snapshot

    async def note_what_is_shown(self, is_current: Callable[[Snapshot], bool]) -> None:
        """This runs before a stop, so that the next start does not write these boards again."""
        since = self._tables.clock() - 2 * timing.CATCH_UP  # Jobs have seen to the others.
        for table_id in [table for table, live in self.live.items() if live.written_at > since]:
            with suppress(Conflict, Refusal, Unreadable):
                if not (snapshot := await self._tables.latest(table_id)):
                    continue
                async with self._tables.revisit(snapshot.table) as visit:
                    if is_current(visit.snapshot):
                        visit.delivery = replace(visit.delivery, owed=False)

    async def retire_old(self, snapshot: Snapshot) -> None:
        """Leave only a link in each board that another has replaced."""
        table, link = snapshot.table, link_to(snapshot)
        for old in table.delivery.old_boards:
            pointer = Message(notices.sentence(Words(table.locale), "board-moved", link=link))
            try:
                with self._pacer.write(table.channel):
                    await self._channels.edit(table.channel, old, pointer)
            except MessageUnusable:
                with suppress(MessageUnusable), self._pacer.write(table.channel):
                    await self._channels.delete(table.channel, old)
            async with self._tables.revisit(table) as visit:
                left = tuple(m for m in visit.table.delivery.old_boards if m != old)
                visit.delivery = replace(visit.delivery, old_boards=left)

    def live_of(self, table: Table) -> LiveBoard:
        live = self.live.setdefault(table.id, LiveBoard())
        self.live.move_to_end(table.id)
        if len(self.live) > REMEMBERED:
            self.live.popitem(last=False)
        if table.status == "running":
            self._in_channel[table.channel] = live
        return live

    def needs_new_message(self, snapshot: Snapshot, live: LiveBoard) -> bool:
        if not snapshot.board:
            return True
        return snapshot.table.status != "replaced" and (
            live.wants_new_message
            or snapshot.table.delivery.posting
            or live.messages_below >= BURIED
            or self._tables.clock() - snapshot.board.at > OLD
        )

    async def draw(self, snapshot: Snapshot, live: LiveBoard) -> Message:
        screen = board_screen(snapshot, live.step(snapshot))
        if snapshot.table.status in ("ended", "conceded"):
            with suppress(Exception):  # The game may have been ended because its code fails.
                pictured = dataclasses.replace(screen, picture=verdicts.picture(snapshot))
                return await self._painter.draw(pictured)
        return await self._painter.draw(screen)

    async def update(self, snapshot: Snapshot, live: LiveBoard, reply: Reply) -> None:
        message = await self.draw(snapshot, live)
        with self.writing(snapshot, live):
            live.token = await reply.update(message)

    async def _edit(self, snapshot: Snapshot, live: LiveBoard, message: Message) -> None:
        """The last press's token is used while it lasts, since it needs no permission."""
        assert snapshot.board
        channel, token, live.token = snapshot.table.channel, live.token, None
        if token and token.message == snapshot.board.message and token.until > self._tables.clock():
            with suppress(Undelivered), self._pacer.write(channel), self.writing(snapshot, live):
                await self._channels.edit_by_token(token, message)
                live.token = token
                return
        with self._pacer.write(channel), self.writing(snapshot, live):
            await self._channels.edit(channel, snapshot.board.message, message)

    async def _post(
        self, snapshot: Snapshot, live: LiveBoard, message: Message, reply: Reply | None
    ) -> Snapshot:
        """The try is saved first: if it is cut short, `_find_lost_board` looks for its message."""
        table = snapshot.table
        message = dataclasses.replace(message, is_silent=bool(snapshot.board))
        await self._note_posting(table, posting=True)
        try:
            with self.writing(snapshot, live):
                if reply:
                    live.token = await reply.post(message)
                    posted = live.token.message
                else:
                    nonce = nonce_of(table.id, snapshot.board)
                    posted = await self._channels.post(table.channel, message, nonce)
        except (Blocked, MessageUnusable):  # Which leave no doubt.
            await self._note_posting(table, posting=False)
            raise
        if table.delivery.posting:  # The nonce may have brought back an earlier try's message.
            self._doubt(table)
        return await self._adopt(table, live, posted)

    async def _find_lost_board(self, snapshot: Snapshot, live: LiveBoard) -> Snapshot:
        table, known = snapshot.table, snapshot.board.message if snapshot.board else 0
        found = [m for m in await self._channels.find_boards(table.channel, table.id) if m > known]
        if not found:
            return snapshot
        live.shows = IN_DOUBT
        return await self._adopt(table, live, found[-1], found[:-1])

    async def _adopt(
        self, table: Table, live: LiveBoard, message: int, others: Sequence[int] = ()
    ) -> Snapshot:
        live.message, live.messages_below, live.wants_new_message = message, 0, False
        return await self._note_boards(table, message, others)

    async def _note_boards(self, table: Table, new: int | None, old: Sequence[int]) -> Snapshot:
        async with self._tables.revisit(table) as visit:
            retiring = {*visit.delivery.old_boards, *old}
            if new:
                if earlier := visit.snapshot.board:
                    retiring.add(earlier.message)
                visit.snapshot = visit.snapshot.with_board(Posted(new, visit.now))
                visit.delivery = replace(visit.delivery, posting=False)
            visit.delivery = replace(visit.delivery, old_boards=tuple(sorted(retiring - {new})))
        return visit.snapshot

    async def _note_posting(self, table: Table, *, posting: bool) -> Snapshot:
        async with self._tables.revisit(table) as visit:
            visit.delivery = replace(visit.delivery, posting=posting, owed=True)
        return visit.snapshot

    @contextmanager
    def writing(self, snapshot: Snapshot, live: LiveBoard) -> Iterator[None]:
        """Keep track of what the board shows, around a request."""
        wanted, live.shows = live.wanted(snapshot), IN_DOUBT
        doubts = live.doubts
        try:
            yield
        except TimedOut as late:
            late.request.add_done_callback(lambda _: self._doubt(snapshot.table))
            raise
        if live.doubts == doubts:
            live.shows, live.written_at = wanted, self._tables.clock()

    def _doubt(self, table: Table) -> None:
        live = self.live_of(table)
        live.shows = IN_DOUBT
        live.doubts += 1
        self._publish(table.id)
