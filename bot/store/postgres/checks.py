"""What `doctor` asks of a PostgreSQL database before it reads the tables."""

from bot.store.address import Server
from bot.store.postgres import Postgres, migrations


async def require_usable(server: Server) -> int:
    """The version of a database that the bot may write to. Changes nothing."""
    database = Postgres(server)
    await database.open_to_read()
    try:
        async with database.long_transaction() as connection:
            return await migrations.require_usable(connection, server)
    finally:
        await database.close()
