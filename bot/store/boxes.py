"""The components that a server has chosen for each game, and those it is about to."""

from bot.store.database import Database
from bot.store.places import Community


class Boxes:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def in_use(self, community: Community, game: str) -> bytes | None:
        """None stands for our own box."""
        sql = "SELECT in_use FROM server_boxes WHERE guild = ?1 AND game = ?2"
        rows = await self._db.query(sql, community, game)
        return rows[0][0] if rows else None

    async def propose(self, community: Community, game: str, mark: str, box: bytes | None) -> None:
        await self._db.commit(
            """INSERT INTO server_boxes (guild, game, proposed_mark, proposed)
            VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (guild, game) DO UPDATE SET proposed_mark = ?3, proposed = ?4""",
            community,
            game,
            mark,
            box,
        )

    async def adopt(self, community: Community, game: str, mark: str) -> bool:
        """Return False, and change nothing, if another box has been proposed since."""
        sql = """UPDATE server_boxes SET in_use = proposed
            WHERE guild = ?1 AND game = ?2 AND proposed_mark = ?3 RETURNING game"""
        return bool(await self._db.commit(sql, community, game, mark))
