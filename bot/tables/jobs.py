"""What a table needs when its time comes: a computer's move, showing, an end, or deleting."""

from dataclasses import dataclass
from math import inf
from typing import Protocol

from msgspec.structs import replace

from bot.store import Snapshot, Table
from bot.store.formats import MissingGame
from bot.store.records import Delivery
from bot.tables import NOBODY, Tables, Visit, computers, ending, seating, timing, waking
from bot.tables.computers import ComputerTurn
from bot.workers import Workers
from rules import Refusal


class Publishing(Protocol):
    """What jobs ask of the publisher. Neither method waits for Discord."""

    def publish(self, table_id: str) -> None: ...

    def has_shown(self, snapshot: Snapshot) -> bool: ...


@dataclass
class TableJobs:
    tables: Tables
    publisher: Publishing
    workers: Workers

    async def __call__(self, table_id: str, place_key: int) -> None:
        """The table is read afresh, since a move may have come since its time was set."""
        try:
            async with self.tables.visit(table_id, place_key, NOBODY) as visit:
                if await self.tables.store.servers.has_left(visit.table.place.guild):
                    visit.snapshot = visit.before  # Its deadlines move, but nobody can see that.
                    await self._put_aside(visit.table, timing.DAY)
                    return
                visit.table = seating.release_held(visit.table, by=visit.now + timing.EARLY)
                ending.expire_if_due(visit)
                if not (turn := computers.due_turn(visit.snapshot, visit.now)):
                    await self._tidy_up(visit)
        except Refusal:
            return  # It was deleted meanwhile.
        except MissingGame as missing:
            await self._put_aside(missing.table, timing.HOUR)
            return
        try:
            if turn:
                await self._play(visit.snapshot, turn)
        finally:
            self.publisher.publish(table_id)

    async def _play(self, seen: Snapshot, turn: ComputerTurn) -> None:
        with self.tables.scheduler.slot_released(seen.table.id):
            moves = await computers.think(self.workers, seen, turn)
        async with self.tables.revisit(seen.table) as visit:
            due = computers.due_turn(visit.snapshot, visit.now)
            # Private steps that people took meanwhile change nothing that it has thought about.
            if due and due.seat == turn.seat and visit.snapshot.last_public == seen.last_public:
                visit.play(moves)
            else:
                await self._sleep_again(visit)

    async def _tidy_up(self, visit: Visit) -> None:
        table = visit.table
        if waking.archive_time(visit.snapshot) <= visit.now + timing.EARLY:
            await self.tables.store.archive(visit.snapshot)
        if waking.end_time(visit.snapshot) <= visit.now + timing.EARLY:
            if table.status == "running":
                ending.lapse(visit, "ended")
            else:
                await self.tables.store.delete(table.id)
        elif table.delivery == Delivery(owed=True) and self.publisher.has_shown(visit.snapshot):
            # Noted here, once the table is quiet, to spare every press a second write.
            visit.delivery = Delivery()
        elif table.delivery.retry_at > visit.now + timing.EARLY:
            # Woken early for a reason: the bot is back, or the clock was set back.
            visit.delivery = replace(table.delivery, retry_at=0)
        else:
            await self._sleep_again(visit)

    async def _put_aside(self, table: Table, seconds: float) -> None:
        """The bot or the game may come back. A table that is over goes when its time is up."""
        store, now = self.tables.store, self.tables.clock()
        end = inf if table.over_at is None else table.over_at + timing.KEPT
        if end <= now + timing.EARLY:
            await store.delete(table.id)
        else:
            await store.set_wake(table.id, min(end, now + seconds))

    async def _sleep_again(self, visit: Visit) -> None:
        wake = waking.next_wake(visit.snapshot, visit.now)
        await self.tables.store.set_wake(visit.table.id, wake)
