"""The times when the bot did not serve a server."""

from math import inf

from bot.shards import Shards
from bot.store.database import SERVED, Database, Query

_PRESENT = f"left_at IS NULL AND {SERVED}"


class Outages:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of(self, guild: int, *, is_served: bool) -> list[tuple[float, float]]:
        """Each comes as its beginning and its end, the earliest first.

        The last has no end yet if the bot has left that server, or is not known to serve it.
        """
        sql = "SELECT since, until FROM outages WHERE guild = ?1 ORDER BY since"
        outages = [(since, until) for since, until in await self._db.query(sql, guild)]
        began = "left_at" if is_served else "coalesce(left_at, served_at)"
        rows = await self._db.query(f"SELECT {began} FROM servers WHERE guild = ?1", guild)
        return outages + [(since, inf) for [since] in rows if since is not None]

    async def note_served(self, now: float, shards: Shards) -> None:
        await self._db.commit(f"UPDATE servers SET served_at = ?4 WHERE {_PRESENT}", *shards, now)

    async def note_return(self, now: float, shards: Shards, noticeable: float) -> None:
        """End an outage. After one of `noticeable` seconds, timed tables are woken."""

        async def work(query: Query) -> None:
            await query(
                f"""UPDATE tables SET wake = ?4 WHERE is_timed = 1 AND wake > ?4 AND guild IN (
                    SELECT guild FROM servers WHERE {_PRESENT} AND served_at < ?5)""",
                *shards,
                now,
                now - noticeable,
            )
            await query(
                f"""INSERT INTO outages SELECT guild, served_at, ?4 FROM servers
                WHERE {_PRESENT} AND served_at < ?4 ON CONFLICT DO NOTHING""",
                *shards,
                now,
            )
            await query(f"UPDATE servers SET served_at = ?4 WHERE {_PRESENT}", *shards, now)

        await self._db.transaction(work)

    async def drop_ended_before(self, time: float) -> None:
        await self._db.commit("DELETE FROM outages WHERE until < ?1", time)
