"""The results of finished games."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.store.database import Database, Query, placeholders


class Result(NamedTuple):
    """One seat's, credited to whoever made most of its moves."""

    table_id: str
    seat: int
    guild: int  # Its table's `community`.
    game: str
    variant: str
    box_mark: str
    hinted: int
    with_computers: int
    at: float
    person: int | None
    name: str
    computer: int
    score: int
    won: int
    deal: str = ""  # The same for games that began from the same position.
    level: str = ""  # Of the strongest computer that moved for this seat.
    conceded: int = 0


class Tally(NamedTuple):
    game: str
    variant: str
    box_mark: str
    played: int
    won: int
    best: int


_COLUMNS = ", ".join(Result._fields)


async def insert(query: Query, results: Sequence[Result]) -> None:
    for result in results:
        sql = f"INSERT INTO results ({_COLUMNS}) VALUES ({placeholders(len(result))})"
        await query(sql, *result)


class Results:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of(self, person: int, guild: int) -> list[Tally]:
        """A game in which they held several seats counts once."""
        rows = await self._db.query(
            """SELECT game, variant, box_mark, count(DISTINCT table_id),
                count(DISTINCT CASE WHEN won = 1 THEN table_id END), max(score)
            FROM results WHERE person = ?1 AND guild = ?2
            GROUP BY game, variant, box_mark ORDER BY game, variant, box_mark""",
            person,
            guild,
        )
        return [Tally(*row) for row in rows]

    async def records(self, guild: int) -> list[list[Result]]:
        """For each game, variant and box, the people that first reached its best score."""
        rows = await self._db.query(
            f"""SELECT {_COLUMNS} FROM (
                SELECT *, rank() OVER (
                    PARTITION BY game, variant, box_mark ORDER BY score DESC, at, table_id
                ) AS place FROM results WHERE guild = ?1 AND computer = 0
            ) AS ranked WHERE place = 1 ORDER BY table_id, seat""",
            guild,
        )
        results = [Result(*row) for row in rows]
        return [list(seats) for _, seats in groupby(results, key=lambda result: result.table_id)]
