"""/table status: how the bot is, for the person who hosts it."""

from collections.abc import Sequence
from typing import NamedTuple

from rendering.scene import plain
from rendering.screen import Screen, lines
from rendering.words import Words

LONGEST_LINE = 200


class Status(NamedTuple):
    version: str
    started_at: float
    tables: int | None  # It is unknown while the database is out of reach.
    memory: int  # Sizes are in bytes.
    free_disk: int | None  # PostgreSQL has neither this nor backups that the bot knows of.
    backed_up_at: float | None
    failures: Sequence[tuple[float, str]]
    to_do: Sequence[str]


def screen(say: Words, status: Status) -> Screen:
    told = [
        say("status-heading", version=status.version, since=_when(status.started_at)),
        "" if status.tables is None else say("status-tables", count=status.tables),
        say("status-memory", megabytes=round(status.memory / 1e6)),
    ]
    if status.free_disk is not None:
        told.append(say("status-disk", megabytes=round(status.free_disk / 1e6)))
        at = status.backed_up_at
        told.append(say("status-backup", when=_when(at)) if at else say("status-no-backup"))
    told.append(say("status-failures" if status.failures else "status-no-failure"))
    told += [f"- {_when(at)} {plain(line[:LONGEST_LINE])}" for at, line in status.failures]
    told.append(say("status-to-do" if status.to_do else "status-all-well"))
    told += [f"- {plain(line[:LONGEST_LINE])}" for line in status.to_do]
    return Screen(lines(told))


def _when(time: float) -> str:
    return f"<t:{time:.0f}:R>"
