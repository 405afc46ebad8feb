"""The thorough checks, too slow for start-up. They change nothing, even while the bot runs."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import Store, faults, files
from bot.store.address import Address
from bot.store.errors import StoreError


def require_unlocked(path: Path) -> None:
    with faults.explained(path), files.reading(path) as reader:
        # While this reader is there, closing the writer does not fold the WAL into the database.
        reader.execute("PRAGMA user_version").fetchall()
        with closing(sqlite3.connect(path, files.LOCK_TIMEOUT)) as writer:
            writer.execute("BEGIN IMMEDIATE")


def require_intact(path: Path) -> None:
    with faults.explained(path):
        if not files.is_intact(path):
            raise faults.damaged(path)


async def read_every_table(address: Address) -> dict[str, bool]:
    """Whether each table, by id, can be read from its first move to its last."""
    inspector = _Inspector(address)
    try:
        await inspector.open()
        return {table: await inspector.can_read(table) for table in await inspector.ids()}
    finally:
        await inspector.close()


class _Inspector(Store):
    async def open(self) -> None:
        await self._db.open_to_read()

    async def ids(self) -> list[str]:
        return [table for [table] in await self._db.query("SELECT id FROM tables ORDER BY id")]

    async def can_read(self, table_id: str) -> bool:
        try:
            snapshot = await self.load(table_id)
            if snapshot is None:  # It lacks a part, unless the bot has only just pruned it.
                return not await self._db.query("SELECT id FROM tables WHERE id = ?1", table_id)
            for revision in await self.revisions(table_id):
                snapshot.state_at(revision)
                snapshot.events_of(revision)
                snapshot.game.codec.load_moves(revision.moves)
        except StoreError:
            raise
        except Exception:  # Damaged values fail in any number of ways.
            return False
        return True
