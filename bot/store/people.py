"""What is stored about a person across tables."""

from collections.abc import Mapping

from msgspec import json

from bot.store.database import Database, Query
from bot.store.erasures import count_erasure
from bot.store.places import own_community
from rules.options import OptionValue
from rules.saving import pack, unpack

_CHOICES = json.Decoder(dict[str, OptionValue])


class People:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def wants_reminders(self, person: int) -> bool:
        return not await self._db.query("SELECT 1 FROM unreminded WHERE person = ?1", person)

    async def set_reminders(self, person: int, *, wanted: bool) -> None:
        if wanted:
            await self._db.commit("DELETE FROM unreminded WHERE person = ?1", person)
        else:
            await self._db.commit(
                "INSERT INTO unreminded VALUES (?1) ON CONFLICT DO NOTHING", person
            )

    async def last_choices(self, person: int, game: str) -> Mapping[str, OptionValue]:
        """Give what they last sent in that game's start form."""
        sql = "SELECT choices FROM start_choices WHERE person = ?1 AND game = ?2"
        rows = await self._db.query(sql, person, game)
        return unpack(rows[0][0], _CHOICES) if rows else {}

    async def remember_choices(
        self, person: int, game: str, choices: Mapping[str, OptionValue]
    ) -> None:
        sql = """INSERT INTO start_choices VALUES (?1, ?2, ?3)
            ON CONFLICT (person, game) DO UPDATE SET choices = excluded.choices"""
        await self._db.commit(sql, person, game, pack(choices))

    async def tables_of(self, person: int) -> list[tuple[str, int]]:
        """Each table comes as its id and its place's key."""
        sql = "SELECT id, channel FROM attendance JOIN tables ON id = table_id WHERE person = ?1"
        return [(table_id, key) for table_id, key in await self._db.query(sql, person)]

    async def running_tables_of(self, person: int, most: int) -> list[str]:
        """Give those that name them, whether or not they still sit there."""
        sql = """SELECT id FROM attendance JOIN tables ON id = table_id
            WHERE person = ?1 AND status = 'running' LIMIT ?2"""
        return [table_id for [table_id] in await self._db.query(sql, person, most)]

    async def erase_from(self, table_id: str, person: int) -> None:
        """Erase a person from a table's history. Clear the table's own record first."""

        async def work(query: Query) -> None:
            for sql in (
                "UPDATE revisions SET person = NULL WHERE table_id = ?1 AND person = ?2",
                "DELETE FROM attendance WHERE table_id = ?1 AND person = ?2",
            ):
                await query(sql, table_id, person)

        await self._db.transaction(work)

    async def erase(self, person: int) -> None:
        """Erase a person from everything but the tables, which `erase_from` deals with."""

        async def work(query: Query) -> None:
            for sql in (
                "UPDATE results SET person = NULL, name = '' WHERE person = ?1",
                "DELETE FROM ratings WHERE person = ?1",
                "DELETE FROM tries WHERE person = ?1",
                "DELETE FROM entries WHERE person = ?1",
                "DELETE FROM start_choices WHERE person = ?1",
                "DELETE FROM box_drafts WHERE person = ?1",
                "DELETE FROM box_proposals WHERE person = ?1",
                "DELETE FROM keepsakes WHERE person = ?1",
                "DELETE FROM panels WHERE person = ?1",
                "DELETE FROM unreminded WHERE person = ?1",
            ):
                await query(sql, person)
            for table in ("results", "records", "server_boxes"):  # These come from direct messages.
                await query(f"DELETE FROM {table} WHERE guild = ?1", own_community(person))
            await count_erasure(query)

        await self._db.transaction(work)
