"""Boards in places that the bot cannot write to: it has only the tokens that presses bring."""

import dataclasses
from contextlib import suppress

from msgspec.structs import replace

from bot.play.answers import Answer, AtTable
from bot.play.messages import Message
from bot.play.outlets import Blocked, Channels, MessageUnusable, Reply, Token, Undelivered
from bot.play.publisher.boards import IN_DOUBT, Boards, LiveBoard
from bot.play.publisher.pacing import Pacer, TooSoon
from bot.play.publisher.refresher import retry_delay, wait_for_computer
from bot.play.views.history import noted
from bot.play.views.scenes import link_to
from bot.play.views.stamps import addressed
from bot.store import Posted, Snapshot
from bot.tables import Tables, Venue, calls, timing
from rendering import notices
from rendering.table.calls import announcement
from rendering.words import Words

FOR_ROBOTS = 2 * timing.MINUTE  # After a move, the board's token must last this long.
QUESTIONS = ("end-asked", "seat-asked")  # These notes need their buttons. The board tells the rest.


class TokenBoards:
    """A board's token is kept in memory alone, since the next press brings another."""

    def __init__(self, tables: Tables, channels: Channels, boards: Boards, pacer: Pacer) -> None:
        self._tables = tables
        self._channels = channels
        self._boards = boards
        self._pacer = pacer

    async def answer(self, table_id: str, answer: Answer, reply: Reply, venue: Venue) -> None:
        """This comes before any private answer, which would take the token for itself."""
        async with self._boards.locks[table_id]:
            if not (snapshot := await self._tables.latest(table_id)):
                return
            live = self._boards.live_of(snapshot.table)
            if isinstance(answer, AtTable):
                live.take_up(answer)
            with suppress(Undelivered):  # `follow_up` tries again, and tells of a failure.
                # A rematch is pressed on another table's last board, which stays.
                if reply.pressed_board and reply.pressed_table == table_id:
                    await self._answer_on_board(snapshot, live, answer, reply, venue)
                elif not reply.pressed_panel and self._needs_posting(snapshot, live, answer):
                    await self._post(snapshot, live, reply, venue)

    async def follow_up(self, table_id: str, answer: Answer, reply: Reply, venue: Venue) -> str:
        """Post what no earlier token can show. Return the text that explains a failure, if any."""
        async with self._boards.locks[table_id]:
            if not (snapshot := await self._tables.latest(table_id)):
                return ""
            live = self._boards.live_of(snapshot.table)
            try:
                if self._needs_posting(snapshot, live, answer):
                    snapshot = await self._post(snapshot, live, reply, venue)
                await self._note_last_board(snapshot)
                if not venue.lacking:
                    await self._ask(snapshot, reply)
            except Blocked as blocked:
                return f"cannot-write.{blocked.cause}"
            except Undelivered:
                return "board-behind"
            return ""

    async def catch_up(self, snapshot: Snapshot) -> float | None:
        """Edit the board while its token lasts. The caller holds the board's lock."""
        live, now = self._boards.live_of(snapshot.table), self._tables.clock()
        token = self._token_of(snapshot, live)
        if not token or live.wants_new_message or self._boards.is_current(snapshot):
            return None
        if delay := wait_for_computer(snapshot, now):
            return delay
        try:
            self._pacer.require_room(snapshot.table.channel)  # Before drawing for nothing.
            message = await self._boards.draw(snapshot, live)
            with self._pacer.write(snapshot.table.channel), self._boards.writing(snapshot, live):
                await self._channels.edit_by_token(token, message)
        except TooSoon as too_soon:
            return too_soon.delay
        except MessageUnusable:
            live.token = None
        except Undelivered:
            return retry_delay(now - live.written_at)
        await self._note_last_board(snapshot)
        return None

    async def _answer_on_board(
        self, snapshot: Snapshot, live: LiveBoard, answer: Answer, reply: Reply, venue: Venue
    ) -> None:
        pressed = reply.pressed_board
        assert pressed
        if not snapshot.board or pressed > snapshot.board.message:  # Its post's reply was lost.
            live.shows = IN_DOUBT
            snapshot = await self._adopt(snapshot, live, await reply.hold_pressed())
        if snapshot.board and pressed != snapshot.board.message:
            old = await reply.hold_pressed()
            if self._needs_posting(snapshot, live, answer) and not venue.lacking:
                snapshot = await self._post(snapshot, live, reply, venue)
            await self._retire(old, snapshot)
        elif self._boards.is_current(snapshot):
            live.token = await reply.hold_pressed()
        elif self._boards.needs_new_message(snapshot, live) and not venue.lacking:
            live.token = await reply.hold_pressed()
            await self._post(snapshot, live, reply, venue)
        else:
            live.wants_new_message = False
            await self._boards.update(snapshot, live, reply)

    def _needs_posting(self, snapshot: Snapshot, live: LiveBoard, answer: Answer) -> bool:
        if snapshot.table.status == "replaced":  # It is not worth a message of its own.
            return False
        if live.wants_new_message or not snapshot.board:
            return True
        if self._token_of(snapshot, live, lasting=FOR_ROBOTS):
            return False
        is_playing = isinstance(answer, AtTable) and snapshot.table.status == "running"
        return is_playing or not self._boards.is_current(snapshot)

    def _token_of(self, snapshot: Snapshot, live: LiveBoard, lasting: float = 0) -> Token | None:
        token, board = live.token, snapshot.board
        if token and board and token.message == board.message:
            return token if token.until > self._tables.clock() + lasting else None
        return None

    async def _post(
        self, snapshot: Snapshot, live: LiveBoard, reply: Reply, venue: Venue
    ) -> Snapshot:
        if venue.lacking:
            raise Blocked(venue.lacking)
        message = await self._boards.draw(snapshot, live)
        message = dataclasses.replace(message, is_silent=bool(snapshot.board))
        with self._boards.writing(snapshot, live):
            token = await reply.post_or_follow_up(message)
        return await self._adopt(snapshot, live, token)

    async def _adopt(self, snapshot: Snapshot, live: LiveBoard, token: Token) -> Snapshot:
        """Make that message the live board, and retire the last one if its token still lasts."""
        earlier = self._token_of(snapshot, live)
        async with self._tables.revisit(snapshot.table) as visit:
            visit.snapshot = visit.snapshot.with_board(Posted(token.message, visit.now))
        live.token, live.wants_new_message = token, False
        if earlier:
            await self._retire(earlier, visit.snapshot)
        return visit.snapshot

    async def _retire(self, old: Token, snapshot: Snapshot) -> None:
        say = Words(snapshot.table.locale)
        pointer = Message(notices.sentence(say, "board-moved", link=link_to(snapshot)))
        with suppress(Undelivered):  # A press on it will try again.
            await self._channels.edit_by_token(old, pointer)

    async def _note_last_board(self, snapshot: Snapshot) -> None:
        """No job does this here, and `/table board` must know whether the end has been seen."""
        table = snapshot.table
        if table.status != "running" and table.delivery.owed and self._boards.is_current(snapshot):
            async with self._tables.revisit(table) as visit:
                visit.delivery = replace(visit.delivery, owed=False)

    async def _ask(self, snapshot: Snapshot, reply: Reply) -> None:
        """Only the latest question is put, which keeps a token within its five follow-ups.

        The other four are a board, a panel, what its reader has missed, and a failure.
        """
        table, say = snapshot.table, Words(snapshot.table.locale)
        questions = [note for note in table.notes if note.calls and note.kind in QUESTIONS]
        if not questions or table.status != "running":
            return
        note, link = questions[-1], link_to(snapshot)
        screen = announcement(say, table.game, noted(note), note.number, note.calls, link)
        await reply.post_or_follow_up(Message(addressed(screen, snapshot)))
        async with self._tables.revisit(table) as visit:
            visit.table = calls.mark_notified(visit.table, up_to=note.number)
