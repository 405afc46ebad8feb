"""One `serve` at a time on a SQLite file, or else one for each of its shards."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.shards import MOST_SHARDS, Shards
from bot.store import faults, files
from bot.store.address import Address


@contextmanager
def sole_bot_on(database: Address, share: Shards | None) -> Iterator[None]:
    """Locks one byte a shard, in an empty file. The system frees them however the process ends."""
    if not isinstance(database, Path):
        yield
        return
    files.require_usable(database)  # First, so as to leave nothing beside a file that is refused.
    # Never deleted: two processes could then each lock a file of that name.
    lock = Path(f"{database.resolve()}.lock")
    with faults.explained(lock):
        file = lock.open("ab")
    files.make_private(lock)
    with file:
        shards = share.ids if share and share.total > 1 else range(MOST_SHARDS)
        with faults.explained(lock):
            if not _lock(file.fileno(), shards[0], len(shards)):
                raise faults.already_served(database)
        yield


def _lock(descriptor: int, start: int, length: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, start, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, length)
        else:
            import fcntl

            fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, length, start)
    except (BlockingIOError, PermissionError):
        return False
    return True
