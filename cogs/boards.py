"""Keeps each table's one live board in step with the store."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import discord

from bot.locks import Locks
from bot.store import Posted, Snapshot, StoreError, Table
from bot.tables import Tables
from cogs.messages import Message
from cogs.permissions import require_permissions
from cogs.reply import PATIENCE, TROUBLE, Reply, attempt
from cogs.scenes import addressed, draw_board, link_to
from rendering import notices
from rendering.screen import Payload, Screen
from rendering.words import Words
from rules import Refusal

log = logging.getLogger(__name__)

OLD = 50 * 60  # Seconds. Discord limits edits to messages over an hour old.
BURIED = 6  # Messages below the board: about a phone's screen.
REMEMBERED = 5000  # Channels. Forgetting one costs at most an edit.
# The message is gone, too old, or in an archived thread, which a new message reopens.
CANNOT_EDIT = {10008, 30046, 50083}
UNKNOWN_CHANNEL = 10003


class Focus(NamedTuple):
    """A step of the board, which holds only for the revision at which it was reached."""

    revision: int
    payload: Payload


@dataclass
class Shown:
    table: str
    message: int
    public: Hashable
    focus: Payload
    messages_below: int = 0


class Boards:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables
        self.locks = Locks()
        self.shown: OrderedDict[int, Shown] = OrderedDict()  # By channel.

    def notice(self, message: discord.Message) -> None:
        shown = self.shown.get(message.channel.id)
        if shown and message.id > shown.message:
            shown.messages_below += 1

    async def show(
        self,
        table_id: str,
        reply: Reply | None = None,
        *,
        anew: bool = False,
        focus: Focus | None = None,
    ) -> None:
        """Show the table as it is stored now, so an older picture never overwrites a newer one."""
        async with self.locks[table_id]:
            snapshot = await self._tables.store.load(table_id)
            if snapshot is None:
                return
            try:
                live = await self._show(snapshot, reply, focus, anew=anew)
            except TROUBLE as error:
                await self._note_failure(snapshot.table, error)
                if not reply:
                    return
                require_permissions(reply)
                raise Refusal("board-not-shown") from error
            # A rematch is pressed on another table's last board, which stays.
            pressed = reply.pressed_board if reply and not anew else None
            for old in {pressed, snapshot.board and snapshot.board.message}:
                if old and old != live:
                    await self._retire(snapshot.table, old, live)

    async def remind(self, snapshot: Snapshot, people: Sequence[int]) -> None:
        table, say = snapshot.table, Words(snapshot.table.locale)
        link = link_to(table, snapshot.board.message if snapshot.board else 0)
        reminder = notices.reminder(say, say(f"{table.game}-title"), people, link)
        try:
            await self.post(table, Message(addressed(reminder, snapshot)))
        except TROUBLE as error:
            await self._note_failure(table, error)

    async def _note_failure(self, table: Table, error: Exception) -> None:
        if isinstance(error, discord.HTTPException) and error.code == UNKNOWN_CHANNEL:
            await self._tables.close_channel(table.channel)
        else:
            log.warning("Could not write to the channel of table %s: %r", table.id, error)

    async def _show(
        self, snapshot: Snapshot, reply: Reply | None, focus: Focus | None, *, anew: bool
    ) -> int:
        table, board = snapshot.table, snapshot.board
        shown = self.shown.get(table.channel)
        if not (board and shown and shown.message == board.message):
            shown = None
        step = focus.payload if focus and focus.revision == snapshot.revision else ()
        up_to_date = (
            shown and shown.public == snapshot.public and (not focus or step == shown.focus)
        )
        if shown and up_to_date and not anew:
            return shown.message

        message = await draw_board(snapshot, step)
        below = shown.messages_below if shown else 0
        in_place = board and not anew and not self._has_drifted(snapshot, board, below)
        if board and in_place and await self._edit(table, board.message, message, reply):
            live = board.message
        else:
            live, below = await self.post(table, message, reply), 0
            posted = Posted(live, self._tables.clock(), snapshot.revision)
            try:
                await self._tables.store.set_board(table.id, posted)
            except StoreError as error:  # The move is saved and shown: nobody is to doubt that.
                log.error("%s", error)
        self._remember(table, Shown(table.id, live, snapshot.public, step, below))
        return live

    def _has_drifted(self, snapshot: Snapshot, board: Posted, messages_below: int) -> bool:
        """Whether an edit, which notifies nobody, would go unseen."""
        return snapshot.table.status != "replaced" and (
            snapshot.table.recall > board.revision
            or messages_below >= BURIED
            or self._tables.clock() - board.at > OLD
        )

    async def _edit(self, table: Table, board: int, message: Message, reply: Reply | None) -> bool:
        if reply and reply.pressed_board == board and await reply.update(message):
            return True
        try:
            async with asyncio.timeout(PATIENCE):
                await self._channel(table).get_partial_message(board).edit(**message.to_edit())
        except discord.HTTPException as error:
            if error.code not in CANNOT_EDIT:
                raise
            return False
        return True

    async def post(self, table: Table, message: Message, reply: Reply | None = None) -> int:
        if reply and (answered := await reply.post(message)):
            return answered
        parts = message.to_send(sparing=reply.person.id if reply else None)
        async with asyncio.timeout(PATIENCE):
            sent = await self._channel(table).send(**parts)
        return sent.id

    async def _retire(self, table: Table, old: int, live: int) -> None:
        """Take a superseded board's controls away. If that fails, they are only out of date."""
        pointer = Screen(Words(table.locale)("board-moved", link=link_to(table, live)))
        old_board = self._channel(table).get_partial_message(old)
        await attempt(old_board.edit(**Message(pointer).to_edit()))

    def _remember(self, table: Table, shown: Shown) -> None:
        if table.status != "running":
            if (old := self.shown.get(table.channel)) and old.table == table.id:
                del self.shown[table.channel]
            return
        self.shown[table.channel] = shown
        self.shown.move_to_end(table.channel)
        if len(self.shown) > REMEMBERED:
            self.shown.popitem(last=False)

    def _channel(self, table: Table) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(table.channel, guild_id=table.guild)
