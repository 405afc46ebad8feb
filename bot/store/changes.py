"""One change to a table, and every row that it writes."""

from collections.abc import Collection, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

from bot.store import dailies, keepsakes, pairings, results, standings, tournaments
from bot.store.database import Query, placeholders
from bot.store.errors import Conflict
from bot.store.records import Named, Table
from bot.store.snapshots import Revision, Snapshot
from rules.daily import DailyScore
from rules.saving import pack


class Change(NamedTuple):
    """A table at version 0 is saved as new. Any other must follow the stored version."""

    snapshot: Snapshot
    wake: float  # It next needs attention then, even if nobody presses anything.
    moved: int = 0  # This many of its latest revisions are new.
    newcomers: Collection[int] = ()
    new_pairings: Sequence[pairings.Pairing] = ()
    settlement: standings.Settlement | None = None
    new_keepsakes: Sequence[keepsakes.Keepsake] = ()
    showing: DailyScore | None = None  # It is set when a counted daily finishes.
    streaks: Mapping[int, int] = {}  # It holds, by day, those that this showing changes.
    renamed: Named | None = None  # Their earlier results may bear another name.
    report: tournaments.Report | None = None  # It is set when its tournament has news.
    has_arrived: bool = False  # Its thread has just opened, or it is carried on.

    @property
    def new_revisions(self) -> Sequence[Revision]:
        return self.snapshot.recent[: self.moved][::-1]

    @property
    def is_one_row(self) -> bool:
        """A change to the table's own row alone needs no transaction around it."""
        snapshot, _, *other_rows = self
        return bool(snapshot.table.version) and not any(other_rows)


async def save_change(query: Query, change: Change) -> None:
    table = change.snapshot.table
    await (update_row if table.version else _insert)(query, change)
    if change.has_arrived:
        await _make_latest(query, table)
    for revision in change.new_revisions:
        await _append(query, table.id, revision)
    for person in change.newcomers:
        sql = "INSERT INTO attendance VALUES (?1, ?2) ON CONFLICT DO NOTHING"
        await query(sql, table.id, person)
    for pairing in change.new_pairings:
        await pairings.add(query, pairing)
    if change.settlement:
        await standings.settle(query, table, change.settlement)
    for keepsake in change.new_keepsakes:
        await keepsakes.add(query, table, keepsake)
    if change.showing:
        await dailies.finish(query, table, change.showing, change.streaks)
    if change.renamed:
        await results.rename(query, table.place.community, change.renamed)
    if table.match and change.report:
        await tournaments.receive(query, table.match, change.report)


async def _insert(query: Query, change: Change) -> None:
    table, box = change.snapshot.table, change.snapshot.box
    digest = blake2b(box, digest_size=16).hexdigest()
    await query("INSERT INTO boxes VALUES (?1, ?2) ON CONFLICT DO NOTHING", digest, box)
    if not await query(
        """INSERT INTO tables
            (id, guild, channel, status, version, wake, box, record, private, is_guest, serial)
        VALUES (?1, ?2, ?3, ?4, 0, ?5, ?6, ?7, ?8, ?9,
            (SELECT coalesce(max(serial), 0) + 1 FROM tables WHERE channel = ?3))
        ON CONFLICT DO NOTHING RETURNING id""",
        table.id,
        table.place.server or 0,  # Direct messages come through shard 0.
        table.place.key,
        table.status,
        change.wake,
        digest,
        pack(table),
        int(table.place.board == "panel"),
        int(table.place.server != table.place.guild),
    ):
        raise Conflict
    if table.daily and table.daily.counted:
        await dailies.begin(query, table, change.new_revisions[0].at)


async def update_row(query: Query, change: Change) -> None:
    table, board = change.snapshot.table, change.snapshot.board
    if not await query(
        """UPDATE tables SET status = ?3, version = version + 1, wake = ?4, record = ?5,
            board_message = ?6, board_at = ?7, guild = ?8, is_timed = ?9, is_guest = ?10
        WHERE id = ?1 AND version = ?2 RETURNING id""",
        table.id,
        table.version - 1,
        table.status,
        change.wake,
        pack(table),
        board and board.message,
        board and board.at,
        table.place.server or 0,
        int(any(seat.deadline for seat in table.clock.seats)),
        int(table.place.server != table.place.guild),
    ):
        raise Conflict


async def _make_latest(query: Query, table: Table) -> None:
    await query(
        """UPDATE tables SET channel = ?2,
            serial = (SELECT coalesce(max(serial), 0) + 1 FROM tables WHERE channel = ?2)
        WHERE id = ?1""",
        table.id,
        table.place.key,
    )


async def _append(query: Query, table_id: str, revision: Revision) -> None:
    row = [int(value) if isinstance(value, bool) else value for value in revision]
    columns = ", ".join(Revision._fields)
    sql = f"INSERT INTO revisions (table_id, {columns}) VALUES ({placeholders(1 + len(row))})"
    await query(sql, table_id, *row)
