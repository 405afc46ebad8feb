"""Tables, each changed by one person at a time. A channel has one running game at most."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.locks import Locks
from bot.store import Change, Conflict, Snapshot, Store, StoreError, Table
from bot.store.formats import MissingGame
from bot.store.places import Thread
from bot.tables import names, seating, timing
from bot.tables.ending import Ending
from bot.tables.people import NOBODY, Person, Venue
from bot.tables.saving import change_of
from bot.tables.scheduler import Scheduler
from bot.tables.uptime import Uptime
from bot.tables.verdict import entrants
from bot.tables.visit import Outdated, Visit
from rules import Refusal
from rules.saving import Unreadable

__all__ = ["NOBODY", "LockedPlace", "Outdated", "Person", "Tables", "Venue", "Visit"]


class LockedPlace:
    """A place's tables, while one person has them. All that they change is saved together."""

    def __init__(self, store: Store, uptime: Uptime, key: int, person: Person, now: float) -> None:
        self.store = store
        self._uptime = uptime
        self.key = key
        self.person = person
        self.now = now
        self.visits: list[Visit] = []

    async def visit(self, table_id: str | None = None) -> Visit:
        """Without an id, this visits the table that is running."""
        if not (table_id := table_id or await self.store.running_in(self.key)):
            raise Refusal("no-game-here")
        if visited := [visit for visit in self.visits if visit.table.id == table_id]:
            return visited[0]
        snapshot = await self.store.load(table_id)
        if snapshot is None or snapshot.table.place.key != self.key:
            raise Refusal("no-such-table")
        outages = await self._uptime.outages_of(snapshot.table.place.guild)
        self.visits.append(visit := Visit(self.store, snapshot, self.person, self.now, outages))
        if snapshot.table.entrants is None and snapshot.table.status == "running":
            await visit.recall_entrants()
        return visit

    async def set_running_table_aside(self) -> None:
        """Free the channel of a table that cannot be read, leaving its data as it is."""
        if table_id := await self.store.running_in(self.key):
            await self.store.set_aside(table_id)

    def add(self, snapshot: Snapshot) -> Visit:
        self.visits.append(Visit(self.store, snapshot, self.person, self.now, is_new=True))
        return self.visits[-1]


log = logging.getLogger(__name__)


class Tables:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.store = store
        self.clock = clock
        self.scheduler = Scheduler(store, clock)
        self.tournament_scheduler = Scheduler(store.tournaments, clock)
        self.uptime = Uptime(store, clock)
        self.locks = Locks()  # By place, so that a start and a move wait for each other too.
        self._latest: WeakValueDictionary[str, Snapshot] = WeakValueDictionary()

    @asynccontextmanager
    async def lock(self, key: int, person: Person) -> AsyncIterator[LockedPlace]:
        """This is the one way to change tables. The block's changes are saved, unless it raises.

        `key` is a place's, which for a channel is its id.
        """
        async with self.locks[key]:
            locked = LockedPlace(self.store, self.uptime, key, person, self.clock())
            yield locked
            changes = [await change_of(visit) for visit in locked.visits if visit.changed]
            try:
                if changes:
                    await self.store.save(*changes)
            finally:  # A save that raises may have gone through.
                for change in changes:
                    self.scheduler.expect(change.wake)
                    if change.report:
                        self.tournament_scheduler.expect(locked.now)
                    self._latest.pop(change.snapshot.table.id, None)
            for visit in locked.visits:
                self._latest[visit.table.id] = visit.snapshot

    @asynccontextmanager
    async def visit(self, table_id: str | None, key: int, person: Person) -> AsyncIterator[Visit]:
        """Lock one table: without an id, the one that is running in that place."""
        async with self.lock(key, person) as locked:
            yield await locked.visit(table_id)

    def revisit(self, table: Table) -> AbstractAsyncContextManager[Visit]:
        """Lock a table on the bot's own behalf, and read it afresh."""
        return self.visit(table.id, table.place.key, NOBODY)

    async def latest(self, table_id: str) -> Snapshot | None:
        """The table as it is stored. While a press still holds what it saved, that is not read."""
        return self._latest.get(table_id) or await self.store.load(table_id)

    async def close_channel(self, channel: int) -> Snapshot | None:
        """End the game of a channel that is gone, and return it."""
        with suppress(Refusal, Unreadable):
            async with self.visit(None, channel, NOBODY) as visit:
                visit.lose_channel()
            return visit.snapshot
        return None

    async def forget(self, person: int) -> list[str]:
        """Remove a person from all that is stored, and return the tables that they leave.

        In a competitive game that is a concession.
        """
        salt = await self.store.forgettings.begin(person)
        left = await self._erase_everywhere(person)
        await self.store.forgettings.finish(salt)
        return left

    async def finish_forgetting(self) -> int:
        """Forget again those whom a backup has brought back, or a crash left, and count them."""
        owed = await self.store.forgettings.owed()
        for salt, people in owed.items():
            for person in people:
                await self._erase_everywhere(person)
            await self.store.forgettings.finish(salt)
        return len({person for people in owed.values() for person in people})

    async def _erase_everywhere(self, person: int) -> list[str]:
        await self.store.tournaments.forget(person)  # It comes first, so no new round seats them.
        self.tournament_scheduler.expect(self.clock())
        left = []
        # Until none is left, since a rematch may seat them at a new table meanwhile.
        while tables := await self.store.people.tables_of(person):
            for table_id, key in tables:
                if await self._erase(person, table_id, key):
                    left.append(table_id)
                await self.store.people.erase_from(table_id, person)
        await self.store.dailies.keep_tries_spent(person, timing.day_of(self.clock()))
        await self.store.people.erase(person)
        try:
            await self.store.scrub(force=False)
        except StoreError as error:  # They are forgotten all the same.
            log.error("A forgotten person may have left traces until the daily clean-up. %s", error)
        return left

    async def _erase(self, person: int, table_id: str, key: int) -> bool:
        """Returns whether they have left a running table that the bot can still show."""
        try:
            # They concede while they still have the rating that a rival's win is measured against.
            async with self.visit(table_id, key, NOBODY) as visit:
                if visit.table.place.is_personal:
                    await self.store.delete(table_id)
                    return False
                was_running = visit.table.status == "running"
                if was_running and entrants.of(visit.table, person):
                    (await Ending.of(self.store, visit)).concede_for(person)
            async with self.visit(table_id, key, NOBODY) as visit:
                visit.erase(person)
            return was_running and not await self.store.servers.has_left(visit.table.place.guild)
        except Conflict:  # Another process serves this table, and has just changed it.
            return await self._erase(person, table_id, key)
        except MissingGame:
            await self._erase_without_game(person, table_id)
        except Unreadable:  # It cannot be played, nor cleaned.
            await self.store.delete(table_id)
        except Refusal:  # It was deleted meanwhile, or has moved into its thread.
            if (moved := await self.store.load(table_id)) and moved.table.place.key != key:
                return await self._erase(person, table_id, moved.table.place.key)
        return False

    async def _erase_without_game(self, person: int, table_id: str) -> None:
        """The others' table waits for its game. A concession needs its rules, so they leave."""
        if not (snapshot := await self.store.load(table_id, needs_game=False)):
            return
        old, now = snapshot.table, self.clock()
        table, is_running = names.erase(old, person), old.status == "running"
        if old.place.is_personal or (
            is_running and await self.store.running_in(old.place.key) != table_id
        ):
            await self.store.delete(table_id)  # It is theirs alone, or has been given up.
            return
        if is_running:
            table = entrants.leave_without_game(table, entrants.number_of(old, person))
            table = seating.remember_holders(table, old.seats, snapshot.revision)
            table = replace(table, delivery=replace(old.delivery, owed=True))
        if isinstance(old.place, Thread):
            table = replace(table, thread=replace(table.thread, check_at=now))
        # They would otherwise be remembered as a former holder.
        table = replace(names.erase(table, person), version=old.version + 1)
        try:
            await self.store.save(Change(snapshot.with_table(table), wake=now))
        except Conflict:
            await self._erase_without_game(person, table_id)
