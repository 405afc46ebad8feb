"""Erased data can linger in unused space. That it may is stored, until the space is cleared."""

from bot.store.database import Database, Query


async def note(query: Query) -> None:
    """In the transaction that erases."""
    await query(
        "INSERT INTO traces VALUES (0, 1) ON CONFLICT (id) DO UPDATE SET count = traces.count + 1"
    )


async def clear(database: Database, *, force: bool) -> None:
    for [count] in await database.query("SELECT count FROM traces WHERE id = 0"):
        if await database.scrub(force=force):
            # Unless more was erased meanwhile.
            await database.query("DELETE FROM traces WHERE id = 0 AND count = ?1", count)
