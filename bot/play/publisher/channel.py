"""What a table writes in its channel by itself: its board and its calls. Failures are retried."""

import logging
from dataclasses import dataclass

from msgspec.structs import replace

from bot.play.messages import Message
from bot.play.outlets import Blocked, ChannelGone, Channels, Undelivered, nonce_of
from bot.play.publisher.boards import Boards
from bot.play.publisher.cards import Cards
from bot.play.publisher.pacing import Pacer, TooSoon
from bot.play.publisher.refresher import SLOW_RETRIES, Refresher, retry_delay, wait_for_computer
from bot.play.publisher.threads import ThreadOpener
from bot.play.publisher.tokens import TokenBoards
from bot.play.views.history import noted
from bot.play.views.scenes import link_to
from bot.play.views.stamps import addressed
from bot.store import Conflict, Snapshot, StoreError, Table, Unconfirmed
from bot.store.places import PendingThread
from bot.store.records import Delivery
from bot.tables import Tables, calls, clock, timing
from rendering.screen import Screen
from rendering.table import calls as screens
from rendering.words import Words

log = logging.getLogger(__name__)


@dataclass
class Trouble:
    """Why a table's last write failed."""

    error: Exception
    board_is_shown: bool  # It is only a call or an old board that failed.
    told: set[int]  # The people who have been told.


class ChannelPublisher:
    def __init__(
        self,
        tables: Tables,
        channels: Channels,
        boards: Boards,
        pacer: Pacer,
        by_token: TokenBoards,
    ) -> None:
        self._by_token = by_token
        self._tables = tables
        self._channels = channels
        self._boards = boards
        self._pacer = pacer
        self._urgent: set[str] = set()  # Tables to try again before their time.
        self.troubles: dict[str, Trouble] = {}
        self.refresher = Refresher(self._catch_up)
        self.threads = ThreadOpener(tables, channels, pacer)
        self.cards = Cards(tables, channels, pacer)

    async def stop(self, timeout: float) -> None:  # noqa: ASYNC109
        await self.refresher.stop(timeout)
        await self.cards.refresher.stop(0)  # What they lack is in the store.

    def retry_at_once(self, table_id: str) -> None:
        self._urgent.add(table_id)

    async def permissions_changed(self, guild: int) -> None:
        for table in await self._tables.store.running_on(guild):
            if table.delivery.failing_since is not None or table.thread.failing_since is not None:
                self.retry_at_once(table.id)
                self.refresher.request(table.id)

    async def _catch_up(self, table_id: str) -> float | None:
        async with self._boards.locks[table_id]:
            urgent = table_id in self._urgent
            self._urgent.discard(table_id)
            snapshot, now = await self._tables.latest(table_id), self._tables.clock()
            if snapshot and snapshot.table.place.is_tokens_only:
                return await self._by_token.catch_up(snapshot)
            if snapshot:
                self.cards.refresh(snapshot, urgent=urgent)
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
            if isinstance(table.place, PendingThread):
                snapshot = await self.threads.open(snapshot)
                if isinstance((table := snapshot.table).place, PendingThread):  # It is over.
                    self.troubles.pop(table.id, None)
                    return None
                self.cards.refresh(snapshot, urgent=True)
            if snapshot.board and (delay := wait_for_computer(snapshot, now)):
                return delay
            snapshot = await self._boards.catch_up(snapshot)
            await self._boards.retire_old(snapshot)
            await self._announce(snapshot)
            if snapshot.table.status == "running":
                await self._call(snapshot, now)
        except TooSoon as too_soon:
            return too_soon.delay
        except ChannelGone:
            self.troubles.pop(table.id, None)
            self._boards.live.pop(table.id, None)
            async with self._tables.revisit(table) as visit:
                visit.lose_channel()
            await self.cards.remove(visit.snapshot)
        except (Conflict, StoreError, Unconfirmed):
            raise
        except Exception as error:
            await self._note_failure(snapshot, error)
        else:
            await self._note_success(table)
        return None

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
            seen = [table.waiting.seen[n] for n, s in enumerate(table.seats) if s.person in called]
            if people := await self._unmuted(called):
                call = screens.call(say, table.game, people, link)
                await self._post(snapshot, call, nonce_of(table.id, people, seen))
            async with self._tables.revisit(table) as visit:
                visit.table = calls.mark_called(visit.table, called, unless_seen_since=now)
        if deadlines := calls.to_warn(table, now):
            warned = list(dict.fromkeys(table.seats[seat].person or 0 for seat in deadlines))
            warning = screens.warning(
                say, table.game, warned, min(deadlines.values()), link, may_pause=not table.match
            )
            await self._post(snapshot, warning, nonce_of(table.id, deadlines))
            async with self._tables.revisit(table) as visit:
                visit.table = clock.mark_warned(visit.table, deadlines)
        if reminders > table.waiting.reminded:
            due = [
                person for person in calls.to_remind(snapshot, reminders) if person not in called
            ]
            if people := await self._unmuted(due):
                reminder = screens.reminder(say, table.game, people, link)
                await self._post(
                    snapshot, reminder, nonce_of(table.id, snapshot.revision, reminders)
                )
            async with self._tables.revisit(table) as visit:
                if visit.snapshot.revision == snapshot.revision:
                    waiting = replace(visit.table.waiting, reminded=reminders)
                    visit.table = replace(visit.table, waiting=waiting)

    async def _unmuted(self, people: list[int]) -> list[int]:
        wants = self._tables.store.people.wants_reminders
        return [person for person in people if await wants(person)]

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
                delay = retry_delay(visit.now - since, *SLOW_RETRIES)
            visit.delivery = replace(
                visit.delivery,
                owed=visit.delivery.owed or not self._boards.is_current(visit.snapshot),
                failing_since=since,
                retry_at=visit.now + delay,
            )

    async def _note_success(self, table: Table) -> None:
        self.troubles.pop(table.id, None)
        if table.delivery.failing_since is not None:
            async with self._tables.revisit(table) as visit:
                visit.delivery = replace(visit.delivery, failing_since=None, retry_at=0)
            self.refresher.request(table.id)  # Its clock runs again, which the board must show.
