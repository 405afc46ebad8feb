"""What a server's managers have chosen."""

from typing import NamedTuple

from bot.store.database import Database


class Setup(NamedTuple):
    locale: str = ""  # New boards use it. If it is empty, they use their starter's.
    always_threads: bool = False


class ServerSettings:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of(self, guild: int | None) -> Setup:
        sql = "SELECT locale, always_threads FROM servers WHERE guild = ?1"
        rows = await self._db.query(sql, guild) if guild else ()
        return Setup(rows[0][0], bool(rows[0][1])) if rows else Setup()

    async def save(self, guild: int, setup: Setup) -> None:
        await self._db.commit(
            """INSERT INTO servers (guild, locale, always_threads) VALUES (?1, ?2, ?3)
            ON CONFLICT (guild) DO UPDATE SET locale = ?2, always_threads = ?3""",
            guild,
            setup.locale,
            int(setup.always_threads),
        )
