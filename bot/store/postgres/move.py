"""A move to PostgreSQL copies, reads back and compares every row of a SQLite file, or none."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path

import asyncpg
from msgspec import msgpack

from bot.store.address import Server
from bot.store.errors import StoreError
from bot.store.postgres import dialect, migrations
from bot.store.postgres.pool import one_transaction
from bot.store.schema import MIGRATIONS, TABLES
from bot.store.sqlite import faults, files


async def move(file: Path, server: Server) -> dict[str, int]:
    """Return how many rows each table had. The file keeps them too."""
    if not (version := files.version_of(file)):
        raise StoreError(f"There is no database at {file}: give the SQLite file that the bot used.")
    if version < len(MIGRATIONS):
        raise StoreError(f"{file} comes from an older version: run `serve` on it once, then stop.")
    try:
        with _alone_with(file) as source:
            async with one_transaction(server) as target:
                await migrations.migrate(target, server)
                await _require_empty(target, server)
                return {table: await _copy(table, source, target) for table in TABLES}
    except (asyncpg.DataError, asyncpg.IntegrityConstraintViolationError, TypeError) as error:
        raise faults.damaged(file) from error  # SQLite lets any column hold anything.


@contextmanager
def _alone_with(file: Path) -> Iterator[sqlite3.Connection]:
    """A bot that played on meanwhile would leave its latest moves behind."""
    if files.is_writable(file):
        opened = closing(sqlite3.connect(file, timeout=files.LOCK_TIMEOUT))
        begin = f"{files.FULL_SYNC}; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"
    else:
        opened, begin = files.reading(file), "BEGIN"
    with faults.explained(file), opened as source:
        try:
            source.executescript(begin)
        except sqlite3.OperationalError as error:
            if faults.code_of(error) == sqlite3.SQLITE_BUSY:
                raise StoreError(f"{file} is in use: stop the bot first.") from None
            raise
        if not files.passes_integrity_check(source):
            raise faults.damaged(file)
        yield source


async def _require_empty(target: asyncpg.Connection, server: Server) -> None:
    await target.execute(f"LOCK TABLE {', '.join(TABLES)}")
    for table in TABLES:
        if await target.fetchval(f"SELECT 1 FROM {table} LIMIT 1"):
            raise StoreError(f"{server} is not empty: set TABLEE_DATABASE to an empty database.")


async def _copy(table: str, source: sqlite3.Connection, target: asyncpg.Connection) -> int:
    everything = f"SELECT * FROM {table}"
    await target.copy_records_to_table(table, records=map(dialect.row, source.execute(everything)))
    await target.execute(f"ANALYZE {table}")
    # Digests are summed, so that neither side need be sorted or held in memory.
    difference = sum(_digest(dialect.row(row)) for row in source.execute(everything))
    rows = 0
    async for row in target.cursor(everything, prefetch=1000):
        difference -= _digest(row)
        rows += 1
    if difference:
        raise StoreError(f"The copy of `{table}` differs, so nothing was moved: run `doctor`.")
    return rows


def _digest(row: Iterable[object]) -> int:
    return int.from_bytes(blake2b(msgpack.encode(list(row)), digest_size=16).digest())
