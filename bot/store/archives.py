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
    if await database.query("SELECT 1 FROM archives WHERE table_id = ?1", snapshot.table.id):
        return
    rows = await database.query(f"SELECT number, position FROM revisions WHERE {earlier}", *key)
    if not rows:
        return
    positions = msgpack.encode({row[0]: row[1] for row in rows})
    content = await asyncio.to_thread(lzma.compress, positions, preset=PRESET)

    async def work(query: Query) -> None:
        await query("INSERT INTO archives VALUES (?1, ?2)", snapshot.table.id, content)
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
    rows = await database.query("SELECT content FROM archives WHERE table_id = ?1", table_id)
    try:
        content = await asyncio.to_thread(lzma.decompress, rows[0][0])
        positions = msgpack.decode(content, type=dict[int, bytes])
        return [r if r.position else r._replace(position=positions[r.number]) for r in revisions]
    except (DecodeError, LookupError, lzma.LZMAError) as error:
        raise Unreadable("a game's archive is damaged") from error
