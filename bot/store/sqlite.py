"""One SQLite connection, shared safely by every table."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.store import faults, files
from bot.store.database import Database, Query, Rows
from bot.store.errors import StoreError
from bot.store.schema import MIGRATIONS

T = TypeVar("T")

PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
# Rewriting the file stops every table, for about 1 s per 100 MB. Nobody can ask for more than this.
LARGEST_TO_REWRITE = 20_000_000  # Bytes.
BETWEEN_REWRITES = 60  # Seconds.


class Sqlite(Database):
    """A fault of the file or of its disk is a StoreError, and lasts no longer than its cause."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None
        # Held for reads too: on a shared connection, they would see another table's
        # unfinished transaction, and its rollback would take other tables' moves with it.
        self._lock = asyncio.Lock()
        self._patient = True
        self._next_rewrite = -inf

    async def open(self) -> None:
        files.require_usable(self.path)  # First, since even a pragma writes.
        try:
            with faults.explained(self.path):
                await self._connect(self.path.resolve().as_uri())
                await self._use_wal()
                for pragma in PRAGMAS:
                    await self._query(f"PRAGMA {pragma}")
                await self.transaction(self._migrate)
        except StoreError:
            await self.close()
            raise

    async def open_to_read(self) -> None:
        with faults.explained(self.path):
            await self._connect(files.reading_uri(self.path))
        await self._query("PRAGMA query_only = ON")

    async def _connect(self, uri: str) -> None:
        # aiosqlite leaves its thread behind when it cannot open a file: find that out first.
        sqlite3.connect(uri, uri=True).close()
        self._connection = await aiosqlite.connect(
            uri, uri=True, timeout=files.LOCK_TIMEOUT, isolation_level=None
        )

    async def _use_wal(self) -> None:
        # Of two processes that switch a new file together, SQLite turns one away without waiting.
        with suppress(StoreError):
            await self._query("PRAGMA journal_mode = WAL")
        await self._wait_for_locks(True)
        await self._query("PRAGMA journal_mode = WAL")

    async def _migrate(self, query: Query) -> None:
        [[done]] = await query("PRAGMA user_version")
        for migration in MIGRATIONS[done:]:
            for statement in migration:
                await query(statement)
        # Written even when unchanged, which proves that the disk takes a write.
        await query(f"PRAGMA application_id = {files.APPLICATION_ID}")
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
        """Shielded: a cancelled BEGIN would wedge the connection."""
        return await asyncio.shield(self._transaction(work))

    async def scrub(self, *, whatever_it_takes: bool = False) -> bool:
        """Clear deleted data from the WAL, and rewrite the file."""
        # `secure_delete` misses the odd copy that a row leaves behind when it changes pages.
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        [[size]] = await self.query(sql)
        is_cheap = size < LARGEST_TO_REWRITE and time.monotonic() >= self._next_rewrite
        if rewrite := whatever_it_takes or is_cheap:
            self._next_rewrite = time.monotonic() + BETWEEN_REWRITES
            await self.query("VACUUM")
        [[busy, *_]] = await self.query("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise faults.locked(self.path)
        return rewrite

    async def _transaction(self, work: Callable[[Query], Awaitable[T]]) -> T:
        async with self._lock:
            try:
                await self._query("BEGIN IMMEDIATE")
                await self._wait_for_locks(True)
                result = await work(self._query)
                await self._query("COMMIT")
            except BaseException:
                if self._connection:
                    with faults.explained(self.path):
                        await self._connection.rollback()
                raise
            return result

    async def _query(self, sql: str, *values: object) -> Rows:
        if not self._connection:
            raise StoreError("The database is closed.")
        try:
            return list(await self._connection.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            if faults.code_of(error) == sqlite3.SQLITE_BUSY:
                await self._wait_for_locks(False)
            if fault := faults.explain(error, self.path):
                raise fault from error
            raise

    async def _wait_for_locks(self, patient: bool) -> None:
        """Once one table has waited in vain, those queued behind it need not each wait in turn."""
        if patient != self._patient:
            self._patient = patient
            await self._query(f"PRAGMA busy_timeout = {files.LOCK_TIMEOUT * 1000 * patient:.0f}")
