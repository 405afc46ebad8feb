"""The rated games that two people have begun together in one day."""

from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Database, Query
from bot.store.errors import Conflict


class Pairing(NamedTuple):
    mark: str  # It stands for two people, a community and a day, and outlives their names.
    number: int  # It tells this game from their others of that day.
    day: int
    table_id: str
    pair: str  # It names the two by their numbers among the table's entrants.


async def add(query: Query, pairing: Pairing) -> None:
    sql = """INSERT INTO pairings VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT DO NOTHING RETURNING mark"""
    if not await query(sql, *pairing):
        raise Conflict  # The same two have just sat down at another table.


async def keep_only(query: Query, table_id: str, pairs: Collection[str]) -> None:
    for [pair] in await query("SELECT pair FROM pairings WHERE table_id = ?1", table_id):
        if pair not in pairs:
            await query("DELETE FROM pairings WHERE table_id = ?1 AND pair = ?2", table_id, pair)


class Pairings:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def numbers_taken(self, mark: str) -> set[int]:
        rows = await self._db.query("SELECT number FROM pairings WHERE mark = ?1", mark)
        return {number for [number] in rows}

    async def drop_before(self, day: int) -> None:
        await self._db.commit("DELETE FROM pairings WHERE day < ?1", day)
