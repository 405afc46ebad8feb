"""`doctor` reads every move of every table. This changes nothing, even while the bot runs."""

from bot.store import Store
from bot.store.address import Address
from bot.store.errors import StoreError


async def read_every_table(address: Address) -> dict[str, bool]:
    """Say of each table, by id, whether it can be read from its first move to its last."""
    inspector = _Inspector(address)
    try:
        await inspector.open()
        return {table: await inspector.can_read(table) for table in await inspector.ids()}
    finally:
        await inspector.close()


class _Inspector(Store):
    async def open(self) -> None:
        await self._db.open_to_read()

    async def ids(self) -> list[str]:
        return [table for [table] in await self._db.query("SELECT id FROM tables ORDER BY id")]

    async def can_read(self, table_id: str) -> bool:
        try:
            snapshot = await self.load(table_id)
            if snapshot is None:  # It lacks a part, unless the bot has only just pruned it.
                return not await self._db.query("SELECT id FROM tables WHERE id = ?1", table_id)
            for revision in await self.revisions(table_id):
                snapshot.state_at(revision)
                snapshot.events_of(revision)
                snapshot.game.codec.load_moves(revision.moves)
        except StoreError:
            raise
        except Exception:  # Damaged values fail in any number of ways.
            return False
        return True
