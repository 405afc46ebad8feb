"""What each person keeps of their finished games, long after the tables are deleted."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json

from bot.store.database import Database, Query
from bot.store.records import Table
from rules.saving import pack, unpack

_FIGURES = json.Decoder(tuple[int, ...])


class Keepsake(NamedTuple):
    """Each player has their own, so forgetting one leaves the others theirs."""

    person: int
    name: str
    children: Sequence[str]  # Only this person may read these, in place of their name.
    with_computers: bool
    figures: tuple[int, ...]


class Kept(NamedTuple):
    figures: tuple[int, ...]
    names: list[str]
    with_computers: bool


async def add(query: Query, table: Table, keepsake: Keepsake) -> None:
    await query(
        "INSERT INTO keepsakes VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO NOTHING",
        table.id,
        keepsake.person,
        table.game,
        table.over_at,
        keepsake.name,
        "\n".join(keepsake.children),
        int(keepsake.with_computers),
        pack(keepsake.figures),
    )


class Keepsakes:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of(self, person: int, game: str) -> list[Kept]:
        """Give the earliest first, with the names that this person may read."""
        rows = await self._db.query(
            """SELECT own.table_id, own.figures, own.name, own.children, own.with_computers,
                other.name
            FROM keepsakes AS own LEFT JOIN keepsakes AS other
                ON other.table_id = own.table_id AND other.person <> ?1
            WHERE own.person = ?1 AND own.game = ?2 ORDER BY own.at, own.table_id, other.person""",
            person,
            game,
        )
        kept: dict[str, Kept] = {}
        for table_id, figures, name, children, with_computers, partner in rows:
            if table_id not in kept:
                names = (children or name).split("\n")
                kept[table_id] = Kept(unpack(figures, _FIGURES), names, bool(with_computers))
            if partner is not None:
                kept[table_id].names.append(partner)
        return list(kept.values())
