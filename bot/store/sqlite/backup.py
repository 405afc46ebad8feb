"""A backup copies the database as it stood at one instant, while the bot plays on."""

import os
import sqlite3
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from bot.store.errors import StoreError
from bot.store.sqlite import faults, files

WRITE_ERRORS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def back_up(database: Path, target: Path) -> None:
    """`target` appears whole and checked, or not at all."""
    if not files.version_of(database):
        raise faults.missing(database)
    if target.resolve() in (database.resolve(), *files.companions(database)):
        raise StoreError(f"{target} is part of the live database: choose another name.")
    try:
        if os.path.lexists(target):
            raise FileExistsError
        with tempfile.TemporaryDirectory(".partial", ".tablee-", target.parent) as folder:
            draft = Path(folder, "copy")
            draft.touch(0o600)  # It holds people's names, and every game's hidden cards.
            _copy(database, draft)
            _publish(draft, target)
    except FileExistsError:
        raise StoreError(f"{target} already exists: choose another name.") from None
    except OSError as error:
        raise StoreError(
            f"Cannot write {target} ({error.strerror or error}): choose a folder that exists, "
            "has room, and that this user may write to."
        ) from error


def _copy(database: Path, draft: Path) -> None:
    try:
        with files.reading(database) as connection:
            # This is one read transaction, which sees the WAL and holds no writer up.
            connection.execute("VACUUM INTO ?", [str(draft.absolute())])
        if not files.is_intact(draft):
            raise faults.damaged(database)
    except sqlite3.Error as error:
        if faults.code_of(error) in WRITE_ERRORS:  # Only the copy is written to.
            raise OSError(str(error)) from error
        raise faults.explain(error, database) or faults.damaged(database) from error


def _publish(draft: Path, target: Path) -> None:
    """Unlike a plain rename, this never replaces a file that has appeared meanwhile."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # There, fsync stops at the drive's cache.
            import fcntl

            with suppress(OSError):  # Some file systems cannot do more.
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    try:
        target.hardlink_to(draft)
    except OSError:  # FAT has no hard links: claim the name, then fill it.
        target.touch(exist_ok=False)
        draft.replace(target)
