"""What a table writes in its channel by itself: its board, calls and card. Failures are retried."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from bot.play.messages import Message
from bot.play.outlets import Blocked, ChannelGone, Channels, MessageUnusable, Undelivered, nonce_of
from bot.play.publisher.boards import Boards
from bot.play.publisher.pacing import Pacer, TooSoon
from bot.play.publisher.refresher import Refresher, retry_delay, wait_for_computer
from bot.play.views.boards import card_screen
from bot.play.views.history import noted
from bot.play.views.scenes import link_to
from bot.play.views.stamps import addressed
from bot.store import Conflict, Snapshot, StoreError, Table, Unconfirmed
from bot.store.places import Thread
from bot.store.records import Delivery
from bot.tables import Tables, calls, clock, timing
from rendering.screen import Screen
from rendering.table import calls as screens
from rendering.words import Words

log = logging.getLogger(__name__)

# For what will last. A press, or a change to the server's permissions, retries at once.
FIRST_SLOW_RETRY, LAST_SLOW_RETRY = 10 * timing.MINUTE, timing.DAY


@dataclass
class Trouble:
    """Why a table's last write failed."""

    error: Exception
    board_is_shown: bool  # It is only a call or an old board that failed.
    told: set[int]  # The people who have been told.


class ChannelPublisher:
    def __init__(self, tables: Tables, channels: Channels, boards: Boards, pacer: Pacer) -> None:
        self._tables = tables
        self._channels = channels
        self._boards = boards
        self._pacer = pacer
        self._urgent: set[str] = set()  # Tables to try again before their time.
        self.troubles: dict[str, Trouble] = {}
        self.refresher = Refresher(self._catch_up)

    def is_current(self, snapshot: Snapshot) -> bool:
        return self._boards.is_current(snapshot) and self._card_is_current(snapshot)

    def retry_at_once(self, table_id: str) -> None:
        self._urgent.add(table_id)

    async def permissions_changed(self, guild: int) -> None:
        for table in await self._tables.store.running_on(guild):
            if table.delivery.failing_since is not None:
                self.retry_at_once(table.id)
                self.refresher.request(table.id)

    async def _catch_up(self, table_id: str) -> float | None:
        async with self._boards.locks[table_id]:
            urgent = table_id in self._urgent
            self._urgent.discard(table_id)
            snapshot, now = await self._tables.latest(table_id), self._tables.clock()
            if not snapshot or self._is_finished_with(snapshot.table):
                self._boards.live.pop(table_id, None)
                self.troubles.pop(table_id, None)
                return None
            if not urgent and self._is_backing_off(snapshot, now):
                return None
            if (delay := await self._try(snapshot, now)) and urgent:
                self._urgent.add(table_id)
            return delay

    def _is_finished_with(self, table: Table) -> bool:
        is_settled = table.delivery == Delivery() and not self._boards.is_in_doubt(table.id)
        if table.place.board == "panel":
            return True
        return table.status != "running" and is_settled and not any(n.calls for n in table.notes)

    def _is_backing_off(self, snapshot: Snapshot, now: float) -> bool:
        """A call that cannot be posted does not hold back a board that can be edited."""
        trouble = self.troubles.get(snapshot.table.id)
        if trouble and trouble.board_is_shown and not self._boards.is_current(snapshot):
            return False
        return snapshot.table.delivery.retry_at > now + timing.EARLY

    async def _try(self, snapshot: Snapshot, now: float) -> float | None:
        table = snapshot.table
        try:
            if snapshot.board and (delay := wait_for_computer(snapshot, now)):
                return delay
            snapshot = await self._boards.catch_up(snapshot)
            await self._boards.retire_old(snapshot)
            await self._announce(snapshot)
            if snapshot.table.status == "running":
                await self._call(snapshot, now)
            await self._show_card(snapshot)
        except TooSoon as too_soon:
            return too_soon.delay
        except ChannelGone:
            self.troubles.pop(table.id, None)
            self._boards.live.pop(table.id, None)
            async with self._tables.revisit(table) as visit:
                visit.lose_channel()
            await self.close_card(visit.snapshot)
        except (Conflict, StoreError, Unconfirmed):
            raise
        except Exception as error:
            await self._note_failure(snapshot, error)
        else:
            await self._note_success(table)
        return None

    def _card_is_current(self, snapshot: Snapshot) -> bool:
        if not isinstance(snapshot.table.place, Thread):
            return True
        live = self._boards.live.get(snapshot.table.id)
        if live and live.card:
            return live.card == card_screen(snapshot)
        return not snapshot.table.delivery.owed

    async def _show_card(self, snapshot: Snapshot) -> None:
        place, live = snapshot.table.place, self._boards.live.get(snapshot.table.id)
        if not (isinstance(place, Thread) and live) or self._card_is_current(snapshot):
            return
        screen = card_screen(snapshot)
        # The game goes on without a card that has been deleted, or can no longer be edited.
        with suppress(Blocked, ChannelGone, MessageUnusable), self._pacer.write(place.card_channel):
            await self._channels.edit(place.card_channel, place.channel, Message(screen))
        live.card = screen

    async def close_card(self, snapshot: Snapshot) -> None:
        """The table's thread is gone. If this fails, the card's Join says that it is over."""
        if isinstance(place := snapshot.table.place, Thread):
            with suppress(TooSoon, Undelivered), self._pacer.write(place.card_channel):
                await self._channels.delete(place.card_channel, place.channel)

    async def _announce(self, snapshot: Snapshot) -> None:
        table, say = snapshot.table, Words(snapshot.table.locale)
        for note in (note for note in table.notes if note.calls):
            screen = screens.announcement(
                say, table.game, noted(note), note.number, note.calls, link_to(snapshot)
            )
            await self._post(snapshot, screen, nonce_of(table.id, "note", note.number))
            async with self._tables.revisit(table) as visit:
                visit.table = calls.mark_notified(visit.table, up_to=note.number)

    async def _call(self, snapshot: Snapshot, now: float) -> None:
        """Each is noted once it is sent, and its nonce keeps a retry from repeating it."""
        table, say = snapshot.table, Words(snapshot.table.locale)
        link = link_to(snapshot)
        called, reminders = calls.to_call(snapshot, now), calls.reminders_due(snapshot, now)
        if called:
            call = screens.call(say, table.game, called, link)
            seen = [table.waiting.seen[n] for n, s in enumerate(table.seats) if s.person in called]
            await self._post(snapshot, call, nonce_of(table.id, called, seen))
            async with self._tables.revisit(table) as visit:
                visit.table = calls.mark_called(visit.table, called, unless_seen_since=now)
        if deadlines := calls.to_warn(table, now):
            warned = list(dict.fromkeys(table.seats[seat].person or 0 for seat in deadlines))
            warning = screens.warning(say, table.game, warned, min(deadlines.values()), link)
            await self._post(snapshot, warning, nonce_of(table.id, deadlines))
            async with self._tables.revisit(table) as visit:
                visit.table = clock.mark_warned(visit.table, deadlines)
        if reminders > table.waiting.reminded:
            wants = self._tables.store.people.wants_reminders
            due = [
                person for person in calls.to_remind(snapshot, reminders) if person not in called
            ]
            if people := [person for person in due if await wants(person)]:
                reminder = screens.reminder(say, table.game, people, link)
                await self._post(
                    snapshot, reminder, nonce_of(table.id, snapshot.revision, reminders)
                )
            async with self._tables.revisit(table) as visit:
                if visit.snapshot.revision == snapshot.revision:
                    waiting = replace(visit.table.waiting, reminded=reminders)
                    visit.table = replace(visit.table, waiting=waiting)

    async def _post(self, snapshot: Snapshot, screen: Screen, nonce: str) -> None:
        channel = snapshot.table.channel
        with self._pacer.write(channel):
            await self._channels.post(channel, Message(addressed(screen, snapshot)), nonce)

    async def _note_failure(self, snapshot: Snapshot, error: Exception) -> None:
        table = snapshot.table
        if table.id not in self.troubles:
            if isinstance(error, Undelivered):
                log.warning("Cannot write in the channel of table %s: %r", table.id, error)
            else:
                log.error("Could not show table %s", table.id, exc_info=error)
        told = self.troubles[table.id].told if table.id in self.troubles else set()
        self.troubles[table.id] = Trouble(error, self._boards.is_current(snapshot), told)
        async with self._tables.revisit(table) as visit:
            since = visit.delivery.failing_since or visit.now
            if isinstance(error, Undelivered) and not isinstance(error, Blocked):
                delay = retry_delay(visit.now - since)
            else:
                delay = retry_delay(visit.now - since, FIRST_SLOW_RETRY, LAST_SLOW_RETRY)
            visit.delivery = replace(
                visit.delivery,
                owed=visit.delivery.owed or not self.is_current(visit.snapshot),
                failing_since=since,
                retry_at=visit.now + delay,
            )

    async def _note_success(self, table: Table) -> None:
        self.troubles.pop(table.id, None)
        if table.delivery.failing_since is not None:
            async with self._tables.revisit(table) as visit:
                visit.delivery = replace(visit.delivery, failing_since=None, retry_at=0)
            self.refresher.request(table.id)  # Its clock runs again, which the board must show.
