"""What `doctor` asks of a PostgreSQL database before it reads the tables."""

from bot.store.address import Server
from bot.store.postgres import migrations
from bot.store.postgres.pool import one_transaction


async def require_usable(server: Server) -> int:
    """Return its version, or raise StoreError unless the bot may write to it."""
    async with one_transaction(server) as connection:
        return await migrations.require_usable(connection, server)
