"""Checks that a PostgreSQL database is ours, and brings its schema up to date."""

import asyncpg

from bot.store.address import Server
from bot.store.errors import StoreError, too_new
from bot.store.postgres import dialect
from bot.store.postgres.faults import NOT_ALLOWED, READ_ONLY
from bot.store.schema import APPLICATION_ID, MIGRATIONS

# Hosting services add tables of their own, through extensions.
TABLES = """SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname = current_schema() AND relkind IN ('r', 'p')
    AND pg_class.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')"""


async def migrate(connection: asyncpg.Connection, server: Server) -> None:
    """Call this in a transaction. Of two processes that start together, the second waits here."""
    await connection.execute("SELECT pg_advisory_xact_lock($1)", APPLICATION_ID)
    done = await require_usable(connection, server)
    if not done:
        await connection.execute("CREATE TABLE tablee_migrations (number BIGINT PRIMARY KEY)")
    for number, migration in enumerate(MIGRATIONS[done:], done + 1):
        await connection.execute(";".join(map(dialect.definition, migration)))
        await connection.execute("INSERT INTO tablee_migrations VALUES ($1)", number)


async def require_usable(connection: asyncpg.Connection, server: Server) -> int:
    """Count the migrations that it has had, or raise StoreError."""
    encoding, read_only, allowed = await connection.fetchrow(
        """SELECT current_setting('server_encoding'), current_setting('transaction_read_only'),
        has_schema_privilege(current_schema(), 'CREATE')"""
    )
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(f"{server} cannot hold every name: create it with `--encoding UTF8`.")
    if read_only == "on":
        raise StoreError(READ_ONLY.format(server))
    if not allowed:
        raise StoreError(NOT_ALLOWED.format(server))
    if not (tables := {name for [name] in await connection.fetch(TABLES)}):
        return 0
    if "tablee_migrations" not in tables:
        raise StoreError(
            f"{server} is another program's database: set TABLEE_DATABASE to an empty one."
        )
    done: int = await connection.fetchval("SELECT count(*) FROM tablee_migrations")
    if done > len(MIGRATIONS):
        raise too_new(server)
    return done
