"""What a table needs when its time comes: a reminder, an end, or to be cleared away."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from bot.store import Snapshot
from bot.tables import NOBODY, Tables, Visit, timing
from rules import Refusal


class Herald(Protocol):
    """Speaks in a table's channel."""

    async def publish(self, table_id: str) -> None: ...

    async def remind(self, snapshot: Snapshot, people: Sequence[int]) -> None: ...


@dataclass
class Chores:
    tables: Tables
    herald: Herald

    async def __call__(self, table_id: str, channel: int) -> None:
        """The table is read afresh, since a move may have come since its time was set."""
        try:
            async with self.tables.visit(table_id, channel, NOBODY) as visit:
                called = await self._attend(visit)
        except Refusal:
            return  # It was deleted meanwhile.
        if called:  # After the commit: a reminder may be lost, but is never repeated.
            await self.herald.remind(visit.snapshot, called)
        elif visit.changed and visit.table.status != "running":
            await self.herald.publish(table_id)

    async def _attend(self, visit: Visit) -> list[int]:
        """Returns the people to remind."""
        table, store = visit.table, self.tables.store
        idle = visit.idle + 1  # The scheduler may be a hair early.
        if table.wake > visit.now + 1:
            await store.set_wake(table.id, table.wake)
        elif table.status != "running":
            await store.delete(table.id)
        elif idle >= timing.ABANDONED:
            visit.close("ended")
        else:
            visit.table = replace(table, reminded=bisect(timing.REMINDERS, idle))
            due = dict.fromkeys(table.seats[seat].person for seat in visit.due)
            return [p for p in due if p and await store.people.wants_reminders(p)]
        return []
