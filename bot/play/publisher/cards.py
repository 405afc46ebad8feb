"""Keeps a thread's card, title and members in line with its table.

They have their own task and retries, so neither they nor the board ever wait for the other.
"""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.locks import Locks
from bot.play.messages import Message
from bot.play.outlets import (
    Blocked,
    ChannelGone,
    Channels,
    MessageGone,
    MessageUnusable,
    Undelivered,
    nonce_of,
)
from bot.play.publisher.pacing import Pacer, SlowLanes, TooSoon
from bot.play.publisher.refresher import SLOW_RETRIES, Refresher, retry_delay
from bot.play.views.cards import card_screen, thread_title
from bot.store import Snapshot
from bot.store.places import Thread
from bot.store.records import ThreadState
from bot.tables import Tables, seating, timing

log = logging.getLogger(__name__)


class Cards:
    def __init__(self, tables: Tables, channels: Channels, pacer: Pacer) -> None:
        self._tables = tables
        self._channels = channels
        self._pacer = pacer
        self._lanes = SlowLanes()
        self._locks = Locks()  # By thread, since its next table takes the card over.
        self.refresher = Refresher(self._catch_up)

    def refresh(self, snapshot: Snapshot, *, urgent: bool) -> None:
        """Only what is urgent cuts short the wait after a failure."""
        table = snapshot.table
        if not isinstance(table.place, Thread) or table.thread.check_at is None:
            return
        if urgent or table.thread.check_at <= self._tables.clock() + timing.EARLY:
            self.refresher.request(table.id)

    async def remove(self, snapshot: Snapshot) -> None:
        """The table's thread is gone. If this fails, the card's Join says that it is over."""
        if isinstance(place := snapshot.table.place, Thread):
            with suppress(TooSoon, Undelivered), self._pacer.write(place.card_channel):
                await self._channels.delete(place.card_channel, place.channel)

    async def _catch_up(self, table_id: str) -> float | None:
        if not (snapshot := await self._tables.latest(table_id)):
            return None
        async with self._locks[snapshot.table.place.key]:
            snapshot = await self._tables.latest(table_id)
            if not (snapshot and isinstance(place := snapshot.table.place, Thread)):
                return None
            shown, errors = await self._send_what_differs(snapshot, place)
            await self._note(snapshot, shown, [e for e in errors if isinstance(e, Undelivered)])
        return next((error.delay for error in errors if isinstance(error, TooSoon)), None)

    async def _send_what_differs(
        self, snapshot: Snapshot, place: Thread
    ) -> tuple[ThreadState, list[Exception]]:
        """Return what Discord now shows, and the errors. One failure holds nothing else up."""
        shown, wanted = snapshot.table.thread, _wanted(snapshot)
        errors: list[Exception] = []

        async def sent(part: object, request: Callable[[], Awaitable[None]]) -> bool:
            try:
                with suppress(ChannelGone, MessageGone):  # The game goes on without its card.
                    async with self._lanes.enter((place.channel, part)):
                        await request()
            except (TooSoon, Undelivered) as error:
                errors.append(error)
                return False
            return True

        # A request that failed may yet have been carried out, so what it leaves is not known.
        if shown.card != wanted.card:
            is_shown = await sent("card", partial(self._edit_card, snapshot, place))
            shown = replace(shown, card=wanted.card if is_shown else "")
        for person in wanted.members:
            add = partial(self._channels.add_to_thread, place.channel, person)
            if person not in shown.members and await sent(person, add):
                shown = replace(shown, members=(*shown.members, person))
        if shown.title != wanted.title:
            title = thread_title(snapshot.table)
            rename = partial(self._channels.rename_thread, place.channel, title)
            shown = replace(shown, title=wanted.title if await sent("title", rename) else "")
        return shown, errors

    async def _edit_card(self, snapshot: Snapshot, place: Thread) -> None:
        message = Message(card_screen(snapshot))
        with self._pacer.write(place.card_channel):
            await self._channels.edit(place.card_channel, place.channel, message)

    async def _note(self, seen: Snapshot, shown: ThreadState, failures: list[Undelivered]) -> None:
        async with self._tables.revisit(seen.table) as visit:
            if visit.table.place != seen.table.place:  # The next table has the card.
                return
            wanted, since = _wanted(visit.snapshot), shown.failing_since or visit.now
            # Someone may have been forgotten meanwhile.
            members = tuple(person for person in shown.members if person in visit.table.people)
            shown = replace(shown, members=members, check_at=visit.now, failing_since=None)
            if failures:
                if seen.table.thread.failing_since is None:
                    log.warning("Cannot update the thread of table %s: %r", seen.table.id, failures)
                will_last = all(isinstance(error, Blocked | MessageUnusable) for error in failures)
                delay = retry_delay(visit.now - since, *(SLOW_RETRIES if will_last else ()))
                shown = replace(shown, check_at=visit.now + delay, failing_since=since)
            elif _covers(shown, wanted):
                shown = replace(shown, check_at=None)
            visit.table = replace(visit.table, thread=shown)


def _wanted(snapshot: Snapshot) -> ThreadState:
    table = snapshot.table
    return ThreadState(
        card=nonce_of(card_screen(snapshot)),
        title=nonce_of(thread_title(table)),
        members=tuple(seating.players(table)) if table.status == "running" else (),
    )


def _covers(shown: ThreadState, wanted: ThreadState) -> bool:
    """Nobody is removed from a thread, nor added again if they chose to leave it."""
    has_everyone = set(wanted.members) <= set(shown.members)
    return has_everyone and (shown.card, shown.title) == (wanted.card, wanted.title)
