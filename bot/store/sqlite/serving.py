"""A SQLite file has one `serve` at a time or, where that is safe, one for each shard."""

import os
import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from bot.shards import MOST_SHARDS, Shards
from bot.store.address import Address
from bot.store.sqlite import faults, files

EVERY_SHARD = range(MOST_SHARDS)


@contextmanager
def sole_bot_on(database: Address, share: Shards | None) -> Iterator[None]:
    if not isinstance(database, Path):
        yield
        return
    files.require_usable(database)  # This comes first, so as to leave nothing by a refused file.
    with locked(database, share):
        yield


@contextmanager
def locked(database: Path, share: Shards | None = None) -> Iterator[None]:
    """Lock one byte a shard, in an empty file. The system frees them however the process ends."""
    # It is never deleted: two processes could then each lock a file of that name.
    lock = Path(f"{database.resolve()}.lock")
    with faults.explained(lock):
        file = lock.open("ab")
    files.make_private(lock)
    with file:
        shards = share.ids if share and share.total > 1 else EVERY_SHARD
        must_be_alone = shards != EVERY_SHARD and not _allows_several_writers()
        with faults.explained(lock):
            if not _lock(file.fileno(), EVERY_SHARD if must_be_alone else shards):
                raise (faults.unsafe_to_share if must_be_alone else faults.already_served)(database)
        yield


def _allows_several_writers() -> bool:
    """Other versions can corrupt the file: https://sqlite.org/wal.html#the_wal_reset_bug."""
    version = sqlite3.sqlite_version_info
    return (
        version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45)
    )


def _lock(descriptor: int, shards: Sequence[int]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, shards[0], os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, len(shards))
        else:
            import fcntl

            fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, len(shards), shards[0])
    except (BlockingIOError, PermissionError):
        return False
    return True
