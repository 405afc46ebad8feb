"""The earlier positions of a game that is over. They differ so little that together they shrink
a hundredfold."""

import asyncio
import lzma
from collections.abc import Sequence

from msgspec import DecodeError, msgpack

from bot.store.database import Database, Query
from bot.store.snapshots import Revision, Snapshot
from rules.saving import Unreadable

PRESET = 1  # Higher ones gain little here, and take up to 700 MB.
_KEPT = ", ".join(name for name in Revision._fields if name not in ("number", "position"))


async def archive(database: Database, snapshot: Snapshot) -> None:
    """The last position stays in its row, so loading the table needs no archive."""
    key = snapshot.table.id, snapshot.revision
    earlier = "table_id = ?1 AND number < ?2"
    sql = f"SELECT number, position FROM revisions WHERE {earlier} AND length(position) > 0"
    if not (rows := await database.query(sql, *key)):
        return
    # A game that was carried on has an archive already.
    positions = await _positions(database, snapshot.table.id) | {row[0]: row[1] for row in rows}
    content = await asyncio.to_thread(lzma.compress, msgpack.encode(positions), preset=PRESET)

    async def work(query: Query) -> None:
        sql = """INSERT INTO archives VALUES (?1, ?2)
            ON CONFLICT (table_id) DO UPDATE SET content = ?2"""
        await query(sql, snapshot.table.id, content)
        # A row that shrinks in place frees no page, so each is copied under a negative number.
        await query(
            f"""INSERT INTO revisions (table_id, number, position, {_KEPT})
            SELECT table_id, -1 - number, ?3, {_KEPT} FROM revisions WHERE {earlier}""",
            *key,
            b"",
        )
        await query(f"DELETE FROM revisions WHERE {earlier} AND number >= 0", *key)
        await query(f"UPDATE revisions SET number = -1 - number WHERE {earlier}", *key)

    await database.transaction(work)


async def with_positions(
    database: Database, table_id: str, revisions: Sequence[Revision]
) -> list[Revision]:
    if all(revision.position for revision in revisions):
        return list(revisions)
    positions = await _positions(database, table_id)
    try:
        return [r if r.position else r._replace(position=positions[r.number]) for r in revisions]
    except KeyError as error:
        raise Unreadable("a game's archive lacks a position") from error


async def _positions(database: Database, table_id: str) -> dict[int, bytes]:
    rows = await database.query("SELECT content FROM archives WHERE table_id = ?1", table_id)
    if not rows:
        return {}
    try:
        content = await asyncio.to_thread(lzma.decompress, rows[0][0])
        return msgpack.decode(content, type=dict[int, bytes])
    except (DecodeError, lzma.LZMAError) as error:
        raise Unreadable("a game's archive is damaged") from error
