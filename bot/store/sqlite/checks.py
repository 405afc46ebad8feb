"""What `doctor` asks of a SQLite file. It changes nothing, even while the bot runs."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.sqlite import faults, files


def require_unlocked(path: Path) -> None:
    with faults.explained(path), files.reading(path) as reader:
        # While this reader is there, closing the writer does not fold the WAL into the database.
        reader.execute("PRAGMA user_version").fetchall()
        with closing(sqlite3.connect(path, timeout=files.LOCK_TIMEOUT)) as writer:
            writer.execute("BEGIN IMMEDIATE")


def require_intact(path: Path) -> None:
    with faults.explained(path):
        if not files.is_intact(path):
            raise faults.damaged(path)
