"""Gives its thread to a table that was saved without one. Each step can be taken again."""

from contextlib import suppress

from msgspec.structs import replace

from bot.play.messages import Message
from bot.play.outlets import (
    Blocked,
    ChannelGone,
    Channels,
    MessageGone,
    MessageUnusable,
    Token,
    Undelivered,
    nonce_of,
)
from bot.play.publisher.pacing import Pacer, SlowLanes
from bot.play.views.cards import card_screen, thread_title
from bot.play.views.scenes import link_to
from bot.store import Snapshot, Table
from bot.store.places import PendingThread, Thread
from bot.store.records import Delivery, ThreadState
from bot.tables import Tables
from rendering import notices
from rendering.words import Words


class ThreadOpener:
    def __init__(self, tables: Tables, channels: Channels, pacer: Pacer) -> None:
        self._tables = tables
        self._channels = channels
        self._pacer = pacer
        self._lanes = SlowLanes()
        self._askers: dict[str, tuple[Token, Words]] = {}  # By table.

    def report_to(self, table_id: str, token: Token, say: Words) -> None:
        """What comes of the table's thread will be written over this private message."""
        now = self._tables.clock()
        self._askers = {table: a for table, a in self._askers.items() if a[0].until > now}
        self._askers[table_id] = token, say

    async def open(self, snapshot: Snapshot) -> Snapshot:
        """Return the table in its thread, or given up. Any error is worth another try."""
        if snapshot.table.delivery.posting:
            snapshot = await self._find_lost_card(snapshot)
        if snapshot.table.status != "running":
            return await self._give_up(snapshot.table)
        try:
            if not _place_of(snapshot.table).card:
                snapshot = await self._post_card(snapshot)
            return await self._open_thread(snapshot)
        except Blocked as refusal:
            if not snapshot.table.starter:  # Nobody could start it again, so it waits.
                raise
            cause = "full" if refusal.cause == "threads_full" else "refused"
            return await self._give_up(snapshot.table, cause)

    async def _find_lost_card(self, snapshot: Snapshot) -> Snapshot:
        table = snapshot.table
        found = await self._channels.find_cards(table.channel, table.id)
        return await self._note_card(table, found[-1]) if found else snapshot

    async def _post_card(self, snapshot: Snapshot) -> Snapshot:
        """The try is saved first, so that a card whose reply is lost is looked for."""
        table = snapshot.table
        nonce = nonce_of(table.id, "card", _place_of(table).lost_cards)
        with self._pacer.write(table.channel):
            async with self._tables.revisit(table) as visit:
                visit.delivery = replace(visit.delivery, posting=True)
            card = await self._channels.post(table.channel, Message(card_screen(snapshot)), nonce)
        return await self._note_card(table, card)

    async def _note_card(self, table: Table, card: int) -> Snapshot:
        async with self._tables.revisit(table) as visit:
            visit.table = replace(visit.table, place=replace(_place_of(visit.table), card=card))
            visit.delivery = replace(visit.delivery, posting=False)
        return visit.snapshot

    async def _open_thread(self, snapshot: Snapshot) -> Snapshot:
        table, place = snapshot.table, _place_of(snapshot.table)
        assert place.card
        title = thread_title(table)
        try:
            async with self._lanes.enter(place.guild):
                if not await self._is_running(table):  # It was replaced while it queued.
                    return await self._give_up(table)
                await self._channels.open_thread(place.card_channel, place.card, title)
                if await self._tables.store.running_in(place.card):
                    await self._delete_card(place)
                    raise MessageGone("people opened the thread themselves, and play there")
        except MessageGone:
            async with self._tables.revisit(table) as visit:
                without_card = replace(place, card=None, lost_cards=place.lost_cards + 1)
                visit.table = replace(visit.table, place=without_card)
            raise
        async with self._tables.revisit(table) as visit:
            if _place_of(visit.table).card:  # Or else a corrected start has taken it over.
                visit.table = replace(
                    visit.table,
                    place=Thread(place.guild, place.card, place.card_channel),
                    thread=ThreadState(title=nonce_of(title)),
                    delivery=Delivery(owed=True),
                )
        if isinstance(visit.table.place, Thread):
            await self._report(table, "game-started", link=link_to(visit.snapshot))
        return visit.snapshot

    async def _is_running(self, table: Table) -> bool:
        latest = await self._tables.latest(table.id)
        return bool(latest and latest.table.status == "running")

    async def _give_up(self, table: Table, cause: str = "over") -> Snapshot:
        """The card goes first, so that a request that is still under way opens nothing."""
        if latest := await self._tables.latest(table.id):
            await self._delete_card(_place_of(latest.table))
        async with self._tables.revisit(table) as visit:
            visit.lose_channel()
        await self._report(table, f"thread-failed.{cause}")
        return visit.snapshot

    async def _report(self, table: Table, key: str, **details: str) -> None:
        if asker := self._askers.pop(table.id, None):
            token, say = asker
            told = Message(notices.sentence(say, key, **details))
            with suppress(Undelivered):
                await self._channels.edit_by_token(token, told)

    async def _delete_card(self, place: PendingThread) -> None:
        if place.card:
            with suppress(Blocked, ChannelGone, MessageUnusable), self._pacer.write(place.channel):
                await self._channels.delete(place.channel, place.card)


def _place_of(table: Table) -> PendingThread:
    assert isinstance(table.place, PendingThread)
    return table.place
