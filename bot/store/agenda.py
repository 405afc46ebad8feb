"""Tables and tournaments each have a `wake` column, which says when they next need attention."""

from typing import ClassVar

from bot.shards import EVERY_SERVER, Shards
from bot.store.database import SERVED, Database


class Agenda:
    _table: ClassVar[str]

    def __init__(self, database: Database) -> None:
        self._db = database

    async def next_wake(self, shards: Shards = EVERY_SERVER) -> float | None:
        sql = f"SELECT wake FROM {self._table} WHERE wake IS NOT NULL AND {SERVED}"
        rows = await self._db.query(f"{sql} ORDER BY wake LIMIT 1", *shards)
        return rows[0][0] if rows else None

    async def claim(
        self, now: float, until: float, most: int, shards: Shards = EVERY_SERVER
    ) -> list[tuple[str, int]]:
        """Give the id and channel of those that are due, and put them off in case a job dies."""
        # The time is checked again in case another process got there first, and `+ 0` keeps
        # that check from walking the index of every row that is due.
        rows = await self._db.query(
            f"""UPDATE {self._table} SET wake = ?5 WHERE wake + 0 <= ?4 AND id IN (
                SELECT id FROM {self._table} WHERE wake <= ?4 AND {SERVED} ORDER BY wake LIMIT ?6
            ) RETURNING id, channel""",
            *shards,
            now,
            until,
            most,
        )
        return [(due, channel) for due, channel in rows]

    async def latest_move(self, waking_by: float, shards: Shards) -> float:
        """Give a time that the clock is known to have shown, so that setting it back is noticed."""
        return 0

    async def bring_forward(self, now: float, until: float, shards: Shards) -> None:
        """Wake now those that would have woken by then."""
        sql = f"UPDATE {self._table} SET wake = ?4 WHERE wake > ?4 AND wake <= ?5 AND {SERVED}"
        await self._db.query(sql, *shards, now, until)

    async def set_wake(self, row_id: str, wake: float) -> None:
        await self._db.query(f"UPDATE {self._table} SET wake = ?2 WHERE id = ?1", row_id, wake)
