"""Tables: one running game a channel, each changed by one person at a time."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from bot.locks import Locks
from bot.store import Conflict, Store
from bot.tables import seating
from bot.tables.scheduler import Scheduler
from bot.tables.seating import Person
from bot.tables.visit import Outdated, Visit
from rules import Refusal
from rules.saving import Unreadable

__all__ = ["NOBODY", "Outdated", "Person", "Tables", "Visit"]

NOBODY = Person(0, "")  # Who visits when the bot acts by itself.


class Tables:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.store = store
        self.clock = clock
        self.scheduler = Scheduler(store, clock)
        self.locks = Locks()  # By channel, so that a start and a move wait for each other too.

    async def find(self, channel: int) -> str:
        """The id of the channel's running table."""
        if table_id := await self.store.running_in(channel):
            return table_id
        raise Refusal("no-game-here")

    @asynccontextmanager
    async def visit(self, table_id: str, channel: int, person: Person) -> AsyncIterator[Visit]:
        """Lock a table, and commit the block's changes unless it raises."""
        async with self.locks[channel]:
            snapshot = await self.store.load(table_id)
            if snapshot is None or snapshot.table.channel != channel:
                raise Refusal("no-such-table")
            visit = Visit(self.store, snapshot, person, self.clock())
            yield visit
            await visit.commit()
            if visit.changed:
                self.scheduler.expect(visit.table.wake)

    async def close_channel(self, channel: int) -> None:
        """End the game of a channel that is gone."""
        with suppress(Refusal, Unreadable):
            async with self.visit(await self.find(channel), channel, NOBODY) as visit:
                visit.require_running()
                visit.close("ended")

    async def forget(self, person: int) -> list[str]:
        """Remove a person from all that is stored. Returns the running tables that they left."""
        tables = await self.store.people.tables_of(person)
        left = [table for table, channel in tables if await self._erase(person, table, channel)]
        await self.store.people.erase(person)
        return left

    async def _erase(self, person: int, table_id: str, channel: int) -> bool:
        """Whether they have left a running table."""
        try:
            async with self.visit(table_id, channel, NOBODY) as visit:
                visit.table = seating.erase(visit.table, person)
            return visit.changed and visit.table.status == "running"
        except Conflict:  # Another process serves this table, and has just changed it.
            return await self._erase(person, table_id, channel)
        except Unreadable:  # It cannot be played, nor cleaned.
            await self.store.delete(table_id)
        except Refusal:  # It was deleted meanwhile.
            pass
        return False
