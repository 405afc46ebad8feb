"""The store keeps tables and their history on disk, and nothing in memory between two presses."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.shards import Shards
from bot.store import archives, dailies, keepsakes, pairings, standings, tournaments
from bot.store.address import Address, locate
from bot.store.agenda import Agenda
from bot.store.boxes import Boxes
from bot.store.changes import Change, save_change, update_row
from bot.store.database import SERVED, Database, Query, placeholders
from bot.store.emojis import EmojiSets
from bot.store.erasures import scrub_if_needed
from bot.store.errors import Conflict, StoreError, Unconfirmed
from bot.store.forgettings import Forgettings
from bot.store.formats import unpack_table
from bot.store.outages import Outages
from bot.store.panels import OpenPanels
from bot.store.people import People
from bot.store.records import Seat, Start, Table
from bot.store.results import Result, Results
from bot.store.servers import Servers
from bot.store.settings import ServerSettings
from bot.store.snapshots import RECENT, Posted, Revision, Snapshot
from bot.store.sqlite.connection import Sqlite
from rules.saving import Unreadable

__all__ = [
    "Change",
    "Conflict",
    "Posted",
    "Result",
    "Revision",
    "Seat",
    "Snapshot",
    "Start",
    "Store",
    "StoreError",
    "Table",
    "Unconfirmed",
]

_REVISION = ", ".join(Revision._fields)
# This reads the table with its latest revision, then the public ones before that. Each half stops
# as soon as it has its rows, however long the game.
_LOAD = f"""
    SELECT record, content, board_message, board_at, {_REVISION}
    FROM tables JOIN boxes ON hash = box CROSS JOIN (
        SELECT {_REVISION} FROM revisions WHERE table_id = ?1 ORDER BY number DESC LIMIT 1
    ) AS latest WHERE id = ?1
    UNION ALL
    SELECT NULL, NULL, NULL, NULL, {_REVISION} FROM (
        SELECT {_REVISION} FROM revisions WHERE table_id = ?1 AND is_public = 1
        AND number < (SELECT max(number) FROM revisions WHERE table_id = ?1)
        ORDER BY number DESC LIMIT {RECENT - 1}
    ) AS earlier
    ORDER BY number DESC"""


class Store(Agenda):
    _table = "tables"

    def __init__(self, database: Address | str) -> None:
        self.address = locate(database)
        super().__init__(_database_at(self.address))
        self.tournaments = tournaments.Tournaments(self._db)
        path = self.address if isinstance(self.address, Path) else None
        self.forgettings = Forgettings(self._db, path)
        self.results = Results(self._db)
        self.boxes = Boxes(self._db)
        self.emojis = EmojiSets(self._db)
        self.settings = ServerSettings(self._db)
        self.dailies = dailies.Dailies(self._db)
        self.standings = standings.Standings(self._db)
        self.keepsakes = keepsakes.Keepsakes(self._db)
        self.people = People(self._db)
        self.panels = OpenPanels(self._db)
        self.servers = Servers(self._db)
        self.outages = Outages(self._db)
        self.pairings = pairings.Pairings(self._db)

    async def open(self) -> None:
        await self._db.open()

    async def close(self) -> None:
        await self._db.close()

    async def ping(self) -> None:
        await self._db.query("SELECT 1 FROM tables ORDER BY id LIMIT 1")

    async def count_running(self) -> int:
        [[count]] = await self._db.query("SELECT count(*) FROM tables WHERE status = 'running'")
        return int(count)

    # Reading

    async def load(self, table_id: str, *, needs_game: bool = True) -> Snapshot | None:
        rows = await self._db.query(_LOAD, table_id)
        if not rows or rows[0][0] is None:
            return None
        record, box, message, posted_at = rows[0][:4]
        recent = tuple(_revision(row[4:]) for row in rows)
        board = Posted(message, posted_at) if message else None
        return Snapshot(unpack_table(record, needs_game=needs_game), box, recent, board)

    async def revisions(self, table_id: str, since: int = 0, limit: int = 10**9) -> list[Revision]:
        sql = f"SELECT {_REVISION} FROM revisions WHERE table_id = ?1 AND number >= ?2"
        rows = await self._db.query(f"{sql} ORDER BY number LIMIT ?3", table_id, since, limit)
        return await archives.with_positions(self._db, table_id, [_revision(row) for row in rows])

    async def someone_has_moved(self, table_id: str) -> bool:
        """A computer's moves do not count."""
        sql = "SELECT 1 FROM revisions WHERE table_id = ?1 AND origin <> '' LIMIT 1"
        return bool(await self._db.query(sql, table_id))

    async def last_move_of(self, table_id: str, person: int, up_to: int) -> int:
        """Give the number of their last revision, or 0 if they have made none."""
        sql = """SELECT number FROM revisions WHERE table_id = ?1 AND person = ?2 AND number <= ?3
            ORDER BY number DESC LIMIT 1"""
        rows = await self._db.query(sql, table_id, person, up_to)
        return rows[0][0] if rows else 0

    async def is_in_private_panels(self, table_id: str) -> bool:
        sql = "SELECT 1 FROM tables WHERE id = ?1 AND private = 1"
        return bool(await self._db.query(sql, table_id))

    async def running_in(self, channel: int) -> str | None:
        # A parameter in place of 'running' would not match the partial index.
        sql = "SELECT id FROM tables WHERE channel = ?1 AND status = 'running' AND private = 0"
        rows = await self._db.query(sql, channel)
        return rows[0][0] if rows else None

    async def latest_in(self, channel: int, status: str, *others: str) -> str | None:
        wanted = placeholders(1 + len(others), first=2)
        sql = f"SELECT id FROM tables WHERE channel = ?1 AND status IN ({wanted})"
        rows = await self._db.query(f"{sql} ORDER BY serial DESC LIMIT 1", channel, status, *others)
        return rows[0][0] if rows else None

    async def busy_channels(self, guild: int) -> list[int]:
        sql = "SELECT channel FROM tables WHERE guild = ?1 AND status = 'running' AND private = 0"
        return [channel for [channel] in await self._db.query(sql, guild)]

    async def running_on(self, guild: int) -> list[Table]:
        """A table that cannot be read is left out."""
        sql = "SELECT record FROM tables WHERE guild = ?1 AND status = 'running' AND private = 0"
        tables = []
        for [record] in await self._db.query(sql, guild):
            with suppress(Unreadable):
                tables.append(unpack_table(record))
        return tables

    # Writing

    async def save(
        self, *changes: Change, tournament: tournaments.TournamentChange | None = None
    ) -> None:
        """Save all of them, or none."""
        if len(changes) == 1 and changes[0].is_one_row and not tournament:
            await update_row(self._db.commit, changes[0])
            return

        async def work(query: Query) -> None:
            if tournament:
                await tournaments.save(query, tournament)
            for change in changes:
                await save_change(query, change)

        await self._db.transaction(work)

    async def archive(self, snapshot: Snapshot) -> None:
        await archives.archive(self._db, snapshot)

    async def set_aside(self, table_id: str) -> None:
        sql = "UPDATE tables SET status = 'unreadable', wake = NULL WHERE id = ?1"
        await self._db.commit(sql, table_id)

    async def delete(self, table_id: str) -> None:
        async def work(query: Query) -> None:
            for [box] in await query("DELETE FROM tables WHERE id = ?1 RETURNING box", table_id):
                unused = "NOT EXISTS (SELECT 1 FROM tables WHERE box = ?1)"
                await query(f"DELETE FROM boxes WHERE hash = ?1 AND {unused}", box)

        await self._db.transaction(work)

    async def scrub(self, *, force: bool) -> None:
        """Clear what erased data has left on disk. With `force`, every table may have to wait."""
        await scrub_if_needed(self._db, force=force)

    # Waking

    async def latest_move(self, waking_by: float, shards: Shards) -> float:
        """Give the time of the latest move among the tables that wake by then."""
        [[at]] = await self._db.query(
            f"""SELECT max((
                SELECT at FROM revisions WHERE table_id = id ORDER BY number DESC LIMIT 1
            )) FROM tables WHERE wake <= ?4 AND {SERVED}""",
            *shards,
            waking_by,
        )
        return float(at or 0)


def _database_at(address: Address) -> Database:
    if isinstance(address, Path):
        return Sqlite(address)
    from bot.store.postgres.pool import Postgres  # It loads late: asyncpg is an extra.

    return Postgres(address)


def _revision(row: Sequence[Any]) -> Revision:
    revision = Revision(*row)
    return revision._replace(is_public=bool(revision.is_public))
