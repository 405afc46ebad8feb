"""One aiosqlite connection, which every table shares."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf
from pathlib import Path

import aiosqlite

from bot.store.database import Database, Query, Rows, T
from bot.store.errors import StoreError
from bot.store.schema import APPLICATION_ID, MIGRATIONS
from bot.store.sqlite import faults, files

PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
# Rewriting the file stops every table, so a player's request does it only within these limits.
LARGEST_TO_REWRITE = 20_000_000  # Bytes.
BETWEEN_REWRITES = 60  # Seconds.

# Its debug lines hold every value that is stored, tokens included.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class Sqlite(Database):
    """A fault of the file or of its disk is a StoreError, and lasts no longer than its cause.

    Each statement is a round trip to aiosqlite's thread. Other tables wait for those that write.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None
        self._lock = asyncio.Lock()
        self._waits_for_locks = True
        self._next_rewrite = -inf

    async def open(self) -> None:
        files.require_usable(self.path)  # This comes first, since even a pragma writes.
        try:
            with faults.explained(self.path):
                files.create_private(self.path)
                await self._connect(self.path.resolve().as_uri())
                await self.query(files.FULL_SYNC)
                await self._use_wal()
                for pragma in PRAGMAS:
                    await self.query(f"PRAGMA {pragma}")
                await self.transaction(self._migrate)
        except BaseException:
            await self.close()
            raise

    async def open_to_read(self) -> None:
        with faults.explained(self.path):
            await self._connect(files.reading_uri(self.path))
        await self.query("PRAGMA query_only = ON")

    async def _connect(self, uri: str) -> None:
        opening = aiosqlite.connect(uri, uri=True, timeout=files.LOCK_TIMEOUT, isolation_level=None)
        opening._thread.daemon = True  # Or a program that leaves its bot open would never exit.
        self._connection, self._waits_for_locks = await opening, True

    async def _use_wal(self) -> None:
        # Of two processes that switch a new file together, SQLite turns one away without waiting.
        with suppress(StoreError):
            await self.query("PRAGMA journal_mode = WAL")
        await self._wait_for_locks(True)
        await self.query("PRAGMA journal_mode = WAL")

    async def _migrate(self, query: Query) -> None:
        [[done]] = await query("PRAGMA user_version")
        for migration in MIGRATIONS[done:]:
            for statement in migration:
                await query(statement)
        # These are written even when unchanged, which proves that the disk takes a write.
        await query(f"PRAGMA application_id = {APPLICATION_ID}")
        await query(f"PRAGMA user_version = {max(done, len(MIGRATIONS))}")

    async def close(self) -> None:
        async def disconnect() -> None:
            connection, self._connection = self._connection, None
            if connection:
                await connection.close()

        await self._exclusively(disconnect)

    async def query(self, sql: str, *values: object) -> Rows:
        if not sql.lstrip().startswith("SELECT"):
            return await self._exclusively(lambda: self._execute(sql, *values))
        # aiosqlite runs statements in order. A read that is queued while no transaction is open
        # comes before the next one, so it need not hold other tables up until its rows are back.
        async with self._lock:
            pass
        return await self._execute(sql, *values)

    async def commit(self, sql: str, *values: object) -> Rows:
        """A statement on its own is a transaction, which saves two round trips."""
        return await self._exclusively(lambda: self._write(sql, *values))

    async def transaction(self, work: Callable[[Query], Awaitable[T]]) -> T:
        return await self._exclusively(lambda: self._transact(work))

    async def scrub(self, *, force: bool) -> bool:
        """Clear deleted data from the WAL, and rewrite the file."""
        # `secure_delete` misses the odd copy that a row leaves behind when it changes pages.
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        [[size]] = await self.query(sql)
        is_cheap = size < LARGEST_TO_REWRITE and time.monotonic() >= self._next_rewrite
        if rewrite := force or is_cheap:
            self._next_rewrite = time.monotonic() + BETWEEN_REWRITES
            await self.query("VACUUM")
        [[busy, *_]] = await self.query("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise faults.locked(self.path)
        return rewrite

    async def _exclusively(self, work: Callable[[], Awaitable[T]]) -> T:
        """Run `work` alone on the connection, and to its end even if the caller is cancelled.

        Without the lock, a table would read another's unfinished transaction, or lose its move
        to another's rollback. Without the shield, a cancelled BEGIN would stay open for good.
        """

        async def locked() -> T:
            async with self._lock:
                return await work()

        return await asyncio.shield(locked())

    async def _transact(self, work: Callable[[Query], Awaitable[T]]) -> T:
        try:
            await self._write("BEGIN IMMEDIATE")
            result = await work(self._execute)
            await self._execute("COMMIT")
        except BaseException:
            if self._connection:
                with faults.explained(self.path):
                    await self._connection.rollback()
            raise
        return result

    async def _write(self, sql: str, *values: object) -> Rows:
        """A statement that gets the write lock shows that no other program holds it any more."""
        rows = await self._execute(sql, *values)
        await self._wait_for_locks(True)
        return rows

    async def _execute(self, sql: str, *values: object) -> Rows:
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

    async def _wait_for_locks(self, waits: bool) -> None:
        """Once one table has waited in vain, those queued behind it need not each wait in turn."""
        if waits != self._waits_for_locks:
            self._waits_for_locks = waits
            await self._execute(f"PRAGMA busy_timeout = {files.LOCK_TIMEOUT * 1000 * waits:.0f}")
