"""Each fault of a SQLite file has one sentence that tells the host what to do."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.store.errors import StoreError

NO_ROOM = 1_000_000  # With fewer bytes free, a failed write is put down to a full disk.
LITTLE_ROOM = 50_000_000  # With fewer, the host is warned, and backups give way to games.


class Foreign(StoreError):
    """The file is a sound database, but another program's."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Blame the file for whatever fails in the block, whose SQL must be beyond doubt."""
    try:
        yield
    except sqlite3.Error as error:
        raise explain(error, path) or damaged(path) from error
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise (full if is_full else unwritable)(path) from error


def explain(error: sqlite3.Error, path: Path) -> StoreError | None:
    """Return None for a mistake in a query, which no host can mend."""
    match code_of(error):
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_PROTOCOL:
            return locked(path)
        case sqlite3.SQLITE_CORRUPT:
            return damaged(path)
        case sqlite3.SQLITE_NOTADB:
            return not_a_database(path)
        case sqlite3.SQLITE_FULL:
            return full(path)
        # SQLite says so too when it has no room for the files that it keeps beside the database.
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN if free_bytes(path) < NO_ROOM:
            return full(path)
        case sqlite3.SQLITE_IOERR:
            return failing_disk(path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return unwritable(path)
    return None


def code_of(error: sqlite3.Error) -> int:
    """Give SQLite's primary result code, or 0 for one of Python's own errors."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def free_bytes(path: Path) -> int:
    return shutil.disk_usage(next(filter(Path.exists, path.absolute().parents))).free


def missing(path: Path) -> StoreError:
    return StoreError(
        f"There is no database at {path}: run this in the bot's folder, or set TABLEE_DATABASE."
    )


def damaged(path: Path) -> StoreError:
    return StoreError(
        f"The database {path} is damaged: stop the bot and restore a backup with `tablee restore`."
    )


def not_a_database(path: Path) -> StoreError:
    return StoreError(
        f"{path} is not a database, or is badly damaged: set TABLEE_DATABASE to another file, "
        "or restore a backup with `tablee restore`."
    )


def foreign(path: Path) -> StoreError:
    return Foreign(f"{path} is another program's database: set TABLEE_DATABASE to another file.")


def old_sqlite(oldest: tuple[int, ...]) -> StoreError:
    return StoreError(
        f"This Python comes with SQLite {sqlite3.sqlite_version}, and Tablée needs "
        f"{'.'.join(map(str, oldest))} or newer: update the system, or use Docker or PostgreSQL."
    )


def already_served(path: Path) -> StoreError:
    return StoreError(
        f"Another Tablée is already running on {path}: stop it first. "
        "It may be in another window, or have started with the machine."
    )


def unsafe_to_share(path: Path) -> StoreError:
    return StoreError(
        f"Another Tablée is already running on {path}, and SQLite {sqlite3.sqlite_version} can "
        "damage a file that two processes write to: serve every shard from one process, move to "
        "PostgreSQL, or use a Python with SQLite 3.51.3 or newer (see docs/hosts/scaling.md)."
    )


def locked(path: Path) -> StoreError:
    return StoreError(f"The database {path} is locked: close the other program that is using it.")


def full(path: Path) -> StoreError:
    return StoreError(f"The disk that holds {path} is full: free some space on it.")


def failing_disk(path: Path) -> StoreError:
    return StoreError(
        f"The system failed to read or write {path}: check its disk, and this user's quota."
    )


def unwritable(path: Path) -> StoreError:
    return StoreError(
        f"Cannot write the database {path}: let this user write to it and to its folder, "
        "or set TABLEE_DATABASE to a file in a folder that exists and allows that."
    )
