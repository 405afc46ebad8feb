"""Tables and their history, on disk. Nothing is kept in memory between two clicks."""

from hashlib import blake2b
from pathlib import Path

from msgspec import json

from bot.store.errors import Conflict, StoreError
from bot.store.records import NO_EVENTS, Origin, Posted, Revision, Seat, Snapshot, Table
from bot.store.sqlite import Query, Sqlite
from rules.saving import pack, unpack

__all__ = [
    "Conflict",
    "Origin",
    "Posted",
    "Revision",
    "Seat",
    "Snapshot",
    "Store",
    "StoreError",
    "Table",
]

RECENT = 6  # Revisions loaded with a table: enough for a recap.
_TABLE = json.Decoder(Table)
_REVISION = "number, at, person, origin, moves, events, position"


class Store:
    def __init__(self, database: Path | str) -> None:
        self._db = Sqlite(Path(database))

    async def open(self) -> None:
        await self._db.open()

    async def close(self) -> None:
        await self._db.close()

    async def load(self, table_id: str) -> Snapshot | None:
        rows = await self._db.query(
            f"""SELECT record, content, board_message, board_at, board_revision, {_REVISION}
            FROM tables JOIN boxes ON hash = box JOIN revisions ON table_id = id
            WHERE id = ?1 AND (events != ?2
                OR number = (SELECT max(number) FROM revisions WHERE table_id = ?1))
            ORDER BY number DESC LIMIT {RECENT}""",
            table_id,
            NO_EVENTS,
        )
        if not rows:
            return None
        record, box, *board = rows[0][:5]
        recent = tuple(Revision(*row[5:]) for row in rows)
        return Snapshot(unpack(record, _TABLE), box, recent, Posted(*board) if board[0] else None)

    async def running_in(self, channel: int) -> str | None:
        sql = "SELECT id FROM tables WHERE channel = ?1 AND status = 'running'"
        rows = await self._db.query(sql, channel)
        return rows[0][0] if rows else None

    async def revisions(self, table_id: str, since: int = 0) -> list[Revision]:
        sql = f"SELECT {_REVISION} FROM revisions WHERE table_id = ?1 AND number >= ?2"
        rows = await self._db.query(f"{sql} ORDER BY number", table_id, since)
        return [Revision(*row) for row in rows]

    async def create(self, snapshot: Snapshot, replacing: Table | None = None) -> None:
        table, digest = snapshot.table, blake2b(snapshot.box, digest_size=16).hexdigest()

        async def work(query: Query) -> None:
            if replacing:
                await _update(query, replacing)
            sql = "INSERT INTO boxes VALUES (?1, ?2) ON CONFLICT DO NOTHING"
            await query(sql, digest, snapshot.box)
            if not await query(
                """INSERT INTO tables (id, guild, channel, status, version, box, record)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO NOTHING RETURNING id""",
                *(table.id, table.guild, table.channel, table.status, table.version),
                *(digest, pack(table)),
            ):
                raise Conflict
            await _append(query, table, snapshot.recent[0])

        await self._db.transaction(work)

    async def save(self, table: Table, revision: Revision | None = None) -> None:
        """Commit a table, whose version must be one more than the stored one, and its move."""

        async def work(query: Query) -> None:
            await _update(query, table)
            if revision:
                await _append(query, table, revision)

        await self._db.transaction(work)

    async def set_board(self, table_id: str, board: Posted) -> None:
        await self._db.query(
            """UPDATE tables SET board_message = ?2, board_at = ?3, board_revision = ?4
            WHERE id = ?1""",
            table_id,
            *board,
        )


async def _update(query: Query, table: Table) -> None:
    if not await query(
        """UPDATE tables SET status = ?2, version = ?3, record = ?4
        WHERE id = ?1 AND version = ?5 RETURNING id""",
        *(table.id, table.status, table.version, pack(table), table.version - 1),
    ):
        raise Conflict


async def _append(query: Query, table: Table, revision: Revision) -> None:
    sql = f"INSERT INTO revisions (table_id, {_REVISION}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)"
    await query(sql, table.id, *revision)
