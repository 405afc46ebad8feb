"""Takes all that is ours out of a PostgreSQL database, and nothing else."""

import asyncpg

from bot.store.address import Server
from bot.store.errors import StoreError
from bot.store.postgres import migrations
from bot.store.postgres.pool import SETTINGS, one_transaction
from bot.store.schema import TABLES

_OTHER_BOTS = """SELECT 1 FROM pg_stat_activity
    WHERE application_name = $1 AND datname = current_database() AND pid <> pg_backend_pid()"""


async def require_unused(server: Server) -> None:
    async with one_transaction(server) as connection:
        await _require_unused(connection, server)


async def drop_everything(server: Server) -> None:
    async with one_transaction(server) as connection:
        await _require_unused(connection, server)
        await connection.execute(f"DROP TABLE IF EXISTS {', '.join(TABLES)}, tablee_migrations")


async def _require_unused(connection: asyncpg.Connection, server: Server) -> None:
    if not await migrations.require_usable(connection, server):
        raise StoreError(f"{server} holds nothing of Tablée's: check TABLEE_DATABASE.")
    if await connection.fetchval(_OTHER_BOTS, SETTINGS["application_name"]):
        raise StoreError(f"{server} is in use: stop every process of the bot first.")
