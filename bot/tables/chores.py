"""What a table needs when its time comes: a computer's move, a reminder, an end, or deleting."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from bot.store import Snapshot
from bot.tables import NOBODY, Tables, Visit, computers, timing
from bot.tables.computers import Call
from bot.workers import Workers
from rules import Refusal

SLACK = 1  # Seconds. The scheduler may be a hair early.


class Herald(Protocol):
    """Speaks in a table's channel."""

    async def publish(self, table_id: str) -> None: ...

    async def remind(self, snapshot: Snapshot, people: Sequence[int]) -> None: ...


@dataclass
class Chores:
    tables: Tables
    herald: Herald
    workers: Workers

    async def __call__(self, table_id: str, channel: int) -> None:
        """The table is read afresh, since a move may have come since its time was set."""
        try:
            async with self.tables.visit(table_id, channel, NOBODY) as visit:
                call = _computer_due(visit)
                called = [] if call else await self._attend(visit)
        except Refusal:
            return  # It was deleted meanwhile.
        if call:
            visit = await self._play(visit.snapshot, call)
        if called:  # After the commit: a reminder may be lost, but is never repeated.
            await self.herald.remind(visit.snapshot, called)
        elif visit.snapshot.public != visit.before.public:
            await self.herald.publish(table_id)

    async def _play(self, seen: Snapshot, call: Call) -> Visit:
        moves = await computers.think(self.workers, seen, call)
        async with self.tables.visit(seen.table.id, seen.table.channel, NOBODY) as visit:
            now, due = visit.snapshot, _computer_due(visit)
            # Private steps that people took meanwhile change nothing that it has thought about.
            if due and due.seat == call.seat and now.last_public == seen.last_public:
                visit.play(moves)
            else:
                await self.tables.store.set_wake(now.table.id, now.table.wake)
        return visit

    async def _attend(self, visit: Visit) -> list[int]:
        """Returns the people to remind."""
        table, store = visit.table, self.tables.store
        idle = visit.idle + SLACK
        if table.wake > visit.now + SLACK:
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


def _computer_due(visit: Visit) -> Call | None:
    call = computers.next_call(visit.snapshot)
    return call if call and call.at <= visit.now + SLACK else None
