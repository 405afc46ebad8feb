"""Who has asked to be forgotten, kept outside a SQLite database so that no backup brings them back.

A line of the file has a random salt and a hash of that salt with a person's id. The database holds
the salts of the lines that it has obeyed, so a restored one lacks those that came after it.
PostgreSQL has no such file: it holds each line itself, only until that has been obeyed.
"""

import asyncio
import os
import re
import secrets
from hashlib import blake2b
from pathlib import Path

from bot.store.database import Database
from bot.store.schema import MIGRATIONS
from bot.store.sqlite import faults

_STATEMENTS = [statement for migration in MIGRATIONS for statement in migration]
_NAMING_PEOPLE = [
    found[1]
    for s in _STATEMENTS
    if (found := re.match(r"(?s)CREATE TABLE (\w+).*\bperson BIGINT", s))
]
# What is a person's own is kept under their negated id, in the column of a server's.
_EVERYONE = " UNION ".join(
    [
        *(f"SELECT person FROM {table} WHERE person IS NOT NULL" for table in _NAMING_PEOPLE),
        "SELECT -guild FROM server_boxes WHERE guild < 0",
    ]
)


def file_of(database: Path) -> Path:
    return Path(f"{database.resolve()}.forgotten")


class Forgettings:
    def __init__(self, database: Database, path: Path | None) -> None:
        self._db = database
        self._file = file_of(path) if path else None

    async def begin(self, person: int) -> str:
        """Call this before erasing, and `finish` after, so that a crash between loses nothing."""
        for salt, hashed in (await self._unobeyed()).items():
            if _hash(salt, person) == hashed:
                return salt  # A failed try's line would otherwise erase them again, at a restart.
        salt = secrets.token_hex(8)
        line = f"{salt} {_hash(salt, person)}"
        if self._file:
            await asyncio.to_thread(_append, self._file, line)
        else:
            await self._db.commit("INSERT INTO forgettings VALUES (?1)", line)
        return salt

    async def finish(self, salt: str) -> None:
        if self._file:
            await self._db.commit(
                "INSERT INTO forgettings VALUES (?1) ON CONFLICT DO NOTHING", salt
            )
        else:
            await self._db.commit("DELETE FROM forgettings WHERE salt LIKE ?1", f"{salt} %")

    async def owed(self) -> dict[str, list[int]]:
        """Give each line that is yet to be obeyed, with the person it means if they are here."""
        lines = await self._unobeyed()
        everyone = [person for [person] in await self._db.query(_EVERYONE)] if lines else []
        return {s: [p for p in everyone if _hash(s, p) == hashed] for s, hashed in lines.items()}

    async def _unobeyed(self) -> dict[str, str]:
        if not self._file:
            rows = await self._db.query("SELECT salt FROM forgettings WHERE salt LIKE '% %'")
            return dict(line.split() for [line] in rows)
        if not self._file.exists():
            return {}
        with faults.explained(self._file):
            lines = dict(re.findall(r"(\w{16}) (\w{32})", self._file.read_text("latin-1")))
        for [salt] in await self._db.query("SELECT salt FROM forgettings"):
            lines.pop(salt, None)
        return lines


def _hash(salt: str, person: int) -> str:
    return blake2b(f"{salt} {person}".encode(), digest_size=16).hexdigest()


def _append(path: Path, line: str) -> None:
    with faults.explained(path):
        path.touch(0o600)
        with path.open("a", encoding="ascii") as file:
            file.write(f"\n{line}")  # A line that a crash cut short must not spoil the next.
            file.flush()
            os.fsync(file.fileno())
