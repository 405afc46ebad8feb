"""The servers that the bot is in, or was in not long ago."""

from collections.abc import Collection

from bot.shards import Shards
from bot.store.database import SERVED, Database, Query
from bot.store.erasures import count_erasure

_ADD = "INSERT INTO servers (guild, served_at) VALUES (?1, ?2) ON CONFLICT DO NOTHING"
_NOTE_ABSENCE = """INSERT INTO outages SELECT guild, left_at, ?2 FROM servers
    WHERE guild = ?1 AND left_at IS NOT NULL ON CONFLICT DO NOTHING"""


class Servers:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def present(self, shards: Shards) -> set[int]:
        sql = f"SELECT guild FROM servers WHERE left_at IS NULL AND {SERVED}"
        return {guild for [guild] in await self._db.query(sql, *shards)}

    async def has_left(self, guild: int | None) -> bool:
        sql = "SELECT 1 FROM servers WHERE guild = ?1 AND left_at IS NOT NULL"
        return guild is not None and bool(await self._db.query(sql, guild))

    async def commands_of(self, guild: int) -> str:
        """Give the digest of the commands that were sent to this server alone, if any were."""
        rows = await self._db.query("SELECT commands FROM servers WHERE guild = ?1", guild)
        return str(rows[0][0]) if rows else ""

    async def note_commands(self, guild: int, digest: str) -> None:
        await self._db.commit("UPDATE servers SET commands = ?2 WHERE guild = ?1", guild, digest)

    async def left_before(self, time: float, shards: Shards) -> list[int]:
        sql = f"SELECT guild FROM servers WHERE left_at <= ?4 AND {SERVED}"
        return [guild for [guild] in await self._db.query(sql, *shards, time)]

    async def tables_of(self, guild: int) -> list[str]:
        """Those that were begun there without the bot are their conversations' own."""
        rows = await self._db.query(
            "SELECT id FROM tables WHERE guild = ?1 AND is_guest = 0", guild
        )
        return [table_id for [table_id] in rows]

    async def join(self, guilds: Collection[int], now: float) -> None:
        """Note that the bot is in these servers, and wake the tables that waited for it."""

        async def work(query: Query) -> None:
            for guild in guilds:
                await query(_ADD, guild, now)
                await query(_NOTE_ABSENCE, guild, now)
                sql = """UPDATE servers SET left_at = NULL, served_at = ?2
                    WHERE guild = ?1 AND left_at IS NOT NULL RETURNING guild"""
                if await query(sql, guild, now):
                    await query(
                        "UPDATE tables SET wake = ?2 WHERE guild = ?1 AND wake > ?2", guild, now
                    )

        await self._db.transaction(work)

    async def leave(self, guild: int, now: float) -> None:
        await self._db.commit(
            """INSERT INTO servers (guild, left_at) VALUES (?1, ?2)
            ON CONFLICT (guild) DO UPDATE SET left_at = coalesce(servers.left_at, ?2)""",
            guild,
            now,
        )

    async def erase(self, guild: int) -> None:
        """Erase all that is stored about a server, except its tables."""

        async def work(query: Query) -> None:
            for table in (
                "results",
                "ratings",
                "records",
                "entries",
                "server_boxes",
                "box_proposals",
                "outages",
                "tournaments",
                "servers",
            ):
                await query(f"DELETE FROM {table} WHERE guild = ?1", guild)
            await count_erasure(query)

        await self._db.transaction(work)
