"""A database's files: whether they can be used, and who may read them."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.store.errors import too_new
from bot.store.schema import APPLICATION_ID, MIGRATIONS
from bot.store.sqlite import faults

LOCK_TIMEOUT = 2.0  # We wait this many seconds for another program's lock.
FULL_SYNC = "PRAGMA fullfsync = ON"  # On macOS, a plain fsync stops at the drive's cache.
OLDEST_SQLITE = (3, 35, 5)  # 3.35 brought RETURNING and DROP COLUMN, and 3.35.5 mended the second.


def companions(path: Path) -> list[Path]:
    """List the files that SQLite may keep beside a database, the WAL first."""
    return [Path(f"{path.resolve()}-{suffix}") for suffix in ("wal", "shm", "journal")]


def make_private(*files: Path) -> None:
    """Take other users' rights away from those of the files that exist."""
    for file in files:
        # Only its owner may do so, and FAT has no permissions.
        with suppress(OSError):
            if file.is_file() and (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)


def create_private(path: Path) -> None:
    """SQLite gives the files that it adds beside a database the database's own permissions."""
    # An existing file is not opened: closing it would drop this process's locks on it.
    with suppress(FileExistsError):
        path.resolve().touch(0o600, exist_ok=False)
    make_private(path, *companions(path))


def is_writable(path: Path) -> bool:
    path = path.resolve()
    if not (os.access(path.parent, os.W_OK) and path.parent.is_dir()):
        return False
    files = filter(Path.exists, (path, *companions(path)))
    return all(file.is_file() and os.access(file, os.R_OK | os.W_OK) for file in files)


def reading_uri(path: Path) -> str:
    """A connection opened this way leaves the database's files as they were when it closes."""
    if companions(path)[0].exists():
        mode = "mode=ro"  # A writer would fold the WAL into the database.
    elif is_writable(path):
        mode = "mode=rw"  # A reader would leave an empty WAL behind.
    else:
        mode = "mode=ro&immutable=1"  # This needs no WAL, and without one no bot is running.
    return f"{path.resolve().as_uri()}?{mode}"


def reading(path: Path) -> closing[sqlite3.Connection]:
    uri = reading_uri(path)
    return closing(sqlite3.connect(uri, timeout=LOCK_TIMEOUT, isolation_level=None, uri=True))


def version_of(path: Path) -> int:
    """Count its migrations from the header and the schema alone, or raise StoreError."""
    with faults.explained(path):
        if not path.exists():
            return 0
        with reading(path) as connection:
            [[owner, version, pages, objects]] = connection.execute(
                """SELECT *, (SELECT count(*) FROM sqlite_master)
                FROM pragma_application_id, pragma_user_version, pragma_page_count"""
            )
        if not pages and path.stat().st_size:  # SQLite takes a file of one byte for an empty one.
            raise faults.not_a_database(path)
    if owner != APPLICATION_ID and (owner or version or objects):
        raise faults.foreign(path)
    if version > len(MIGRATIONS):
        raise too_new(path)
    return int(version)


def require_usable(path: Path) -> int:
    """Return its version, or raise StoreError unless the bot may write to it or create it."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise faults.old_sqlite(OLDEST_SQLITE)
    with faults.explained(path):
        if not is_writable(path):
            raise faults.unwritable(path)
    return version_of(path)


def is_intact(path: Path) -> bool:
    with reading(path) as connection:
        return passes_integrity_check(connection)


def passes_integrity_check(connection: sqlite3.Connection) -> bool:
    """This reads every page, so it is too slow for start-up."""
    return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
