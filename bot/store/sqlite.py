"""One SQLite connection, shared safely by every table."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.store.errors import StoreError
from bot.store.schema import MIGRATIONS

T = TypeVar("T")
Rows = Sequence[Sequence[Any]]
Query = Callable[..., Awaitable[Rows]]

PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None
        # Held for reads too: on a shared connection, they would see another table's
        # unfinished transaction, and its rollback would take other tables' moves with it.
        self._lock = asyncio.Lock()

    async def open(self) -> None:
        try:
            # aiosqlite leaves its thread behind when it cannot open a file: find that out first.
            sqlite3.connect(self.path).close()
            self._connection = await aiosqlite.connect(self.path, isolation_level=None)
            for pragma in PRAGMAS:
                await self._query(f"PRAGMA {pragma}")
            await self.transaction(self._migrate)
        except sqlite3.Error as error:
            await self.close()
            raise StoreError(
                f"Cannot write the database {self.path} ({error}): set TABLEE_DATABASE "
                "to a file in a folder that exists and that this user may write to."
            ) from error

    async def _migrate(self, query: Query) -> None:
        [[done]] = await query("PRAGMA user_version")
        for migration in MIGRATIONS[done:]:
            for statement in migration:
                await query(statement)
        # Written even when unchanged, which proves that the file is writable.
        await query(f"PRAGMA user_version = {max(done, len(MIGRATIONS))}")

    async def close(self) -> None:
        async with self._lock:
            if self._connection:
                await self._connection.close()
                self._connection = None

    async def query(self, sql: str, *values: object) -> Rows:
        async with self._lock:
            return await self._query(sql, *values)

    async def transaction(self, work: Callable[[Query], Awaitable[T]]) -> T:
        """All of `work` or none. Shielded: a cancelled BEGIN would wedge the connection."""
        return await asyncio.shield(self._transaction(work))

    async def scrub(self) -> None:
        """Leave no trace of deleted data: `secure_delete` blanks it, but the WAL has old pages."""
        [[busy, *_]] = await self.query("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise StoreError(f"Another program is using {self.path}: close it, then try again.")

    async def _transaction(self, work: Callable[[Query], Awaitable[T]]) -> T:
        async with self._lock:
            try:
                await self._query("BEGIN IMMEDIATE")
                result = await work(self._query)
                await self._query("COMMIT")
            except BaseException:
                if self._connection:
                    await self._connection.rollback()
                raise
            return result

    async def _query(self, sql: str, *values: object) -> Rows:
        if not self._connection:
            raise StoreError("The database is closed.")
        return list(await self._connection.execute_fetchall(sql, values))
