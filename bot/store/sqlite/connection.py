"""One SQLite connection, shared by every table, in a thread of its own."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import inf
from pathlib import Path

from bot.store.database import Database, Query, Rows, T
from bot.store.errors import StoreError
from bot.store.schema import APPLICATION_ID, MIGRATIONS
from bot.store.sqlite import faults, files

PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
# Rewriting the file stops every table, so a player's request does it only within these limits.
LARGEST_TO_REWRITE = 20_000_000  # Bytes.
BETWEEN_REWRITES = 60  # Seconds.


class Sqlite(Database):
    """A fault of the file or of its disk is a StoreError, and lasts no longer than its cause."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        # It takes a whole transaction at a time. So none sees another's unfinished work, and a
        # busy event loop is not waited for between two statements.
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._patient = True
        self._next_rewrite = -inf

    async def open(self) -> None:
        files.require_usable(self.path)  # First, since even a pragma writes.
        try:
            with faults.explained(self.path):
                files.create_private(self.path)
                await self._run(self._connect, self.path.resolve().as_uri())
                await self.query(files.FULL_SYNC)
                await self._run(self._use_wal)
                for pragma in PRAGMAS:
                    await self.query(f"PRAGMA {pragma}")
                await self.transaction(self._migrate)
        except StoreError:
            await self.close()
            raise

    async def open_to_read(self) -> None:
        with faults.explained(self.path):
            await self._run(self._connect, files.reading_uri(self.path))
        await self.query("PRAGMA query_only = ON")

    async def _migrate(self, query: Query) -> None:
        [[done]] = await query("PRAGMA user_version")
        for migration in MIGRATIONS[done:]:
            for statement in migration:
                await query(statement)
        # Written even when unchanged, which proves that the disk takes a write.
        await query(f"PRAGMA application_id = {APPLICATION_ID}")
        await query(f"PRAGMA user_version = {max(done, len(MIGRATIONS))}")

    async def close(self) -> None:
        await self._run(self._disconnect)

    async def query(self, sql: str, *values: object) -> Rows:
        return await self._run(self._execute, sql, *values)

    async def transaction(self, work: Callable[[Query], Awaitable[T]]) -> T:
        return await self._run(self._transact, work)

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

    async def _run(self, job: Callable[..., T], *arguments: object) -> T:
        """It is carried out even if the caller is cancelled."""
        loop = asyncio.get_running_loop()
        return await asyncio.shield(loop.run_in_executor(self._thread, job, *arguments))

    # In the thread

    def _connect(self, uri: str) -> None:
        self._connection = sqlite3.connect(
            uri, uri=True, timeout=files.LOCK_TIMEOUT, isolation_level=None
        )

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _use_wal(self) -> None:
        # Of two processes that switch a new file together, SQLite turns one away without waiting.
        with suppress(StoreError):
            self._execute("PRAGMA journal_mode = WAL")
        self._wait_for_locks(True)
        self._execute("PRAGMA journal_mode = WAL")

    def _transact(self, work: Callable[[Query], Awaitable[T]]) -> T:
        async def query(sql: str, *values: object) -> Rows:
            return self._execute(sql, *values)

        try:
            self._execute("BEGIN IMMEDIATE")
            self._wait_for_locks(True)
            result = _finish(work(query))
            self._execute("COMMIT")
        except BaseException:
            if self._connection:
                with faults.explained(self.path):
                    self._connection.rollback()
            raise
        return result

    def _execute(self, sql: str, *values: object) -> Rows:
        if not self._connection:
            raise StoreError("The database is closed.")
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            if faults.code_of(error) == sqlite3.SQLITE_BUSY:
                self._wait_for_locks(False)
            if fault := faults.explain(error, self.path):
                raise fault from error
            raise

    def _wait_for_locks(self, patient: bool) -> None:
        """Once one table has waited in vain, those queued behind it need not each wait in turn."""
        if patient != self._patient:
            self._patient = patient
            self._execute(f"PRAGMA busy_timeout = {files.LOCK_TIMEOUT * 1000 * patient:.0f}")


def _finish(work: Awaitable[T]) -> T:
    """Work that awaits only queries which answer at once needs no event loop."""
    try:
        next(work.__await__())
    except StopIteration as done:
        result: T = done.value
        return result
    raise RuntimeError("A transaction may await nothing but its queries.")
