"""Erased data can linger in unused space. Erasures are counted until that space is scrubbed."""

from bot.store.database import Database, Query


async def count_erasure(query: Query) -> None:
    """Call this in the transaction that erases, so that no crash can skip the scrub."""
    await query(
        "INSERT INTO traces VALUES (0, 1) ON CONFLICT (id) DO UPDATE SET count = traces.count + 1"
    )


async def scrub_if_needed(database: Database, *, force: bool) -> None:
    for [count] in await database.query("SELECT count FROM traces WHERE id = 0"):
        if await database.scrub(force=force):
            # The row stays if more was erased meanwhile.
            await database.query("DELETE FROM traces WHERE id = 0 AND count = ?1", count)
