"""Tables and their history, on disk. Nothing is kept in memory between two clicks."""

from collections.abc import Collection, Sequence
from hashlib import blake2b

from msgspec import json

from bot.shards import EVERY_SERVER, Shards
from bot.store import results
from bot.store.address import Address, database_at, locate
from bot.store.boxes import Boxes
from bot.store.database import Query, marks
from bot.store.errors import Conflict, StoreError, Unconfirmed
from bot.store.people import People
from bot.store.records import Origin, Posted, Revision, Seat, Snapshot, Start, Table
from bot.store.results import Result, Results
from bot.store.schema import PUBLIC
from rules.saving import pack, unpack

__all__ = [
    "Conflict",
    "Origin",
    "Posted",
    "Result",
    "Revision",
    "Seat",
    "Snapshot",
    "Start",
    "Store",
    "StoreError",
    "Table",
    "Unconfirmed",
]

RECENT = 7  # Revisions loaded with a table: enough for a recap, even if the latest is private.
_TABLE = json.Decoder(Table)
_REVISION = ", ".join(Revision._fields)
_SERVED = "(guild >> 22) % ?3 BETWEEN ?1 AND ?2"  # Its parameters are a `Shards`.
# The table with its latest revision, then the public ones before that. Each half stops as soon as
# it has its rows, however long the game.
_LOAD = f"""
    SELECT record, content, board_message, board_at, board_revision, {_REVISION}
    FROM tables JOIN boxes ON hash = box CROSS JOIN (
        SELECT {_REVISION} FROM revisions WHERE table_id = ?1 ORDER BY number DESC LIMIT 1
    ) AS latest WHERE id = ?1
    UNION ALL
    SELECT NULL, NULL, NULL, NULL, NULL, {_REVISION} FROM (
        SELECT {_REVISION} FROM revisions WHERE table_id = ?1 AND {PUBLIC}
        AND number < (SELECT max(number) FROM revisions WHERE table_id = ?1)
        ORDER BY number DESC LIMIT {RECENT - 1}
    ) AS earlier
    ORDER BY number DESC"""


class Store:
    def __init__(self, database: Address | str) -> None:
        self._db = database_at(locate(database))
        self.results = Results(self._db)
        self.boxes = Boxes(self._db)
        self.people = People(self._db)

    async def open(self) -> None:
        await self._db.open()

    async def close(self) -> None:
        await self._db.close()

    # Reading

    async def load(self, table_id: str) -> Snapshot | None:
        rows = await self._db.query(_LOAD, table_id)
        if not rows or rows[0][0] is None:
            return None
        record, box, *board = rows[0][:5]
        recent = tuple(Revision(*row[5:]) for row in rows)
        return Snapshot(unpack(record, _TABLE), box, recent, Posted(*board) if board[0] else None)

    async def revisions(self, table_id: str, since: int = 0, limit: int = 10**9) -> list[Revision]:
        sql = f"SELECT {_REVISION} FROM revisions WHERE table_id = ?1 AND number >= ?2"
        rows = await self._db.query(f"{sql} ORDER BY number LIMIT ?3", table_id, since, limit)
        return [Revision(*row) for row in rows]

    async def running_in(self, channel: int) -> str | None:
        # A parameter in place of 'running' would not match the partial index.
        sql = "SELECT id FROM tables WHERE channel = ?1 AND status = 'running'"
        rows = await self._db.query(sql, channel)
        return rows[0][0] if rows else None

    async def latest_in(self, channel: int, status: str, *others: str) -> str | None:
        wanted = marks(1 + len(others), first=2)
        sql = f"SELECT id FROM tables WHERE channel = ?1 AND status IN ({wanted})"
        rows = await self._db.query(f"{sql} ORDER BY serial DESC LIMIT 1", channel, status, *others)
        return rows[0][0] if rows else None

    async def busy_channels(self, guild: int) -> list[int]:
        sql = "SELECT channel FROM tables WHERE guild = ?1 AND status = 'running'"
        return [channel for [channel] in await self._db.query(sql, guild)]

    # Writing

    async def create(self, snapshot: Snapshot, replacing: Table | None = None) -> None:
        table, digest = snapshot.table, blake2b(snapshot.box, digest_size=16).hexdigest()

        async def work(query: Query) -> None:
            if replacing:
                await _update(query, replacing)
            sql = "INSERT INTO boxes VALUES (?1, ?2) ON CONFLICT DO NOTHING"
            await query(sql, digest, snapshot.box)
            if not await query(
                """INSERT INTO tables
                    (id, guild, channel, status, version, wake, box, record, serial)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8,
                    (SELECT coalesce(max(serial), 0) + 1 FROM tables WHERE channel = ?3))
                ON CONFLICT DO NOTHING RETURNING id""",
                *(table.id, table.guild, table.channel, table.status, table.version, table.wake),
                *(digest, pack(table)),
            ):
                raise Conflict
            await _append(query, table, snapshot.recent[0])
            await _attend(query, table, table.people)

        await self._db.transaction(work)

    async def save(
        self,
        table: Table,
        revision: Revision | None = None,
        *,
        newcomers: Collection[int] = (),
        outcome: Sequence[Result] = (),
    ) -> None:
        """Commit a table, whose version must be one more than the stored one, and its move."""

        async def work(query: Query) -> None:
            await _update(query, table)
            if revision:
                await _append(query, table, revision)
            await _attend(query, table, newcomers)
            await results.insert(query, outcome)

        await self._db.transaction(work)

    async def set_board(self, table_id: str, board: Posted) -> None:
        await self._db.query(
            """UPDATE tables SET board_message = ?2, board_at = ?3, board_revision = ?4
            WHERE id = ?1""",
            table_id,
            *board,
        )

    async def set_aside(self, table_id: str) -> None:
        """Free the channel of a table that cannot be read, leaving its data as it is."""
        sql = "UPDATE tables SET status = 'unreadable', wake = NULL WHERE id = ?1"
        await self._db.commit(sql, table_id)

    async def delete(self, table_id: str) -> None:
        async def work(query: Query) -> None:
            for [box] in await query("DELETE FROM tables WHERE id = ?1 RETURNING box", table_id):
                unused = "NOT EXISTS (SELECT 1 FROM tables WHERE box = ?1)"
                await query(f"DELETE FROM boxes WHERE hash = ?1 AND {unused}", box)

        await self._db.transaction(work)

    # Waking

    async def next_wake(self, shards: Shards = EVERY_SERVER) -> float | None:
        sql = f"SELECT wake FROM tables WHERE wake IS NOT NULL AND {_SERVED} ORDER BY wake LIMIT 1"
        rows = await self._db.query(sql, *shards)
        return rows[0][0] if rows else None

    async def claim(
        self, now: float, until: float, most: int, shards: Shards = EVERY_SERVER
    ) -> list[tuple[str, int]]:
        """The id and channel of tables whose time has come, put off in case their job dies."""
        # The time is checked again in case another process got there first, and `+ 0` keeps
        # that check from walking the index of every table that is due.
        rows = await self._db.query(
            f"""UPDATE tables SET wake = ?5 WHERE wake + 0 <= ?4 AND id IN (
                SELECT id FROM tables WHERE wake <= ?4 AND {_SERVED} ORDER BY wake LIMIT ?6
            ) RETURNING id, channel""",
            *(*shards, now, until, most),
        )
        return [(table_id, channel) for table_id, channel in rows]

    async def set_wake(self, table_id: str, wake: float) -> None:
        await self._db.query("UPDATE tables SET wake = ?2 WHERE id = ?1", table_id, wake)


async def _update(query: Query, table: Table) -> None:
    if not await query(
        """UPDATE tables SET status = ?2, version = ?3, wake = ?4, record = ?5
        WHERE id = ?1 AND version = ?6 RETURNING id""",
        *(table.id, table.status, table.version, table.wake, pack(table), table.version - 1),
    ):
        raise Conflict


async def _append(query: Query, table: Table, revision: Revision) -> None:
    sql = f"INSERT INTO revisions (table_id, {_REVISION}) VALUES ({marks(1 + len(revision))})"
    await query(sql, table.id, *revision)


async def _attend(query: Query, table: Table, people: Collection[int]) -> None:
    for person in people:
        await query(
            "INSERT INTO attendance VALUES (?1, ?2) ON CONFLICT DO NOTHING", table.id, person
        )
