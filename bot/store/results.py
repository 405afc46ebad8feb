"""The results of finished games."""

from collections.abc import AsyncIterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.store.database import Database, Query, placeholders
from bot.store.places import Community
from bot.store.records import Named


class Result(NamedTuple):
    """It is one placing of a verdict. Those who shared a seat are numbered after the seats."""

    table_id: str
    seat: int
    guild: Community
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
    deal: str = ""  # It is the same for games that began from the same position.
    level: str = ""  # It is that of the strongest computer that moved in the game.
    conceded: int = 0  # They conceded, forfeited or left for good.
    both_sides: int = 0  # One person played for rival seats.
    stood_in: int = 0  # A computer made some of this person's moves.
    # Otherwise the score means nothing: the game was cut short, or awarded to one who had gone.
    played_out: int = 1
    place: int = 0  # Earlier releases kept none.
    awarded: int = 0  # A moderator decided it.
    may_be_a_record: int = 1  # A team's defeat is none, unless the game could not be won.


class Meetings(NamedTuple):
    """This counts the games of one kind that two people played at the same table."""

    game: str
    played: int
    first_won: int
    second_won: int


class Tally(NamedTuple):
    game: str
    variant: str
    box_mark: str
    played: int
    won: int
    best: int | None  # It is None if no game was played to its end.


BATCH = 500  # An export reads this many results at once, so that it holds no table up.
_COLUMNS = ", ".join(Result._fields)
_SCORED = "computer = 0 AND played_out = 1 AND conceded = 0 AND may_be_a_record = 1"


async def insert(query: Query, results: Sequence[Result], *, tallied: bool = True) -> None:
    for result in results:
        sql = f"INSERT INTO results (tallied, {_COLUMNS}) VALUES ({placeholders(1 + len(result))})"
        await query(sql, int(tallied), *result)


async def results_of(query: Query, table_id: str) -> list[Result]:
    sql = f"SELECT {_COLUMNS} FROM results WHERE table_id = ?1 ORDER BY seat"
    return [Result(*row) for row in await query(sql, table_id)]


async def rename(query: Query, community: Community, who: Named) -> None:
    for table in ("results", "entries"):
        sql = f"UPDATE {table} SET name = ?3 WHERE person = ?1 AND guild = ?2 AND name <> ?3"
        await query(sql, who.person, community, who.name)


class Results:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def rename(self, community: Community, who: Named) -> None:
        await rename(self._db.query, community, who)

    async def of(self, person: int, community: Community) -> list[Tally]:
        """A game in which they held several seats counts once."""
        rows = await self._db.query(
            """SELECT game, variant, box_mark, count(DISTINCT table_id),
                count(DISTINCT CASE WHEN won = 1 THEN table_id END),
                max(CASE WHEN played_out = 1 AND conceded = 0 THEN score END)
            FROM results WHERE person = ?1 AND guild = ?2
            GROUP BY game, variant, box_mark ORDER BY game, variant, box_mark""",
            person,
            community,
        )
        return [Tally(*row) for row in rows]

    async def in_order(self, community: Community) -> AsyncIterator[list[Result]]:
        """Give every result in batches, the earliest first."""
        sql = f"""SELECT {_COLUMNS} FROM results
            WHERE guild = ?1 AND (at, table_id, seat) > (?2, ?3, ?4)
            ORDER BY at, table_id, seat LIMIT {BATCH}"""
        after = -1.0, "", 0
        while rows := await self._db.query(sql, community, *after):
            results = [Result(*row) for row in rows]
            after = results[-1].at, results[-1].table_id, results[-1].seat
            yield results

    async def meetings(self, first: int, second: int, community: Community) -> list[Meetings]:
        rows = await self._db.query(
            """SELECT one.game, count(DISTINCT one.table_id),
                count(DISTINCT CASE WHEN one.won = 1 THEN one.table_id END),
                count(DISTINCT CASE WHEN other.won = 1 THEN one.table_id END)
            FROM results AS one JOIN results AS other ON other.table_id = one.table_id
            WHERE one.person = ?1 AND one.guild = ?3 AND other.person + 0 = ?2
            GROUP BY one.game ORDER BY one.game""",
            first,
            second,
            community,
        )
        return [Meetings(*row) for row in rows]

    async def best_like(self, result: Result) -> int | None:
        """Give the best score with the same game, variant and box."""
        rows = await self._db.query(
            f"""SELECT score FROM results
            WHERE guild = ?1 AND game = ?2 AND variant = ?3 AND box_mark = ?4 AND {_SCORED}
            ORDER BY score DESC LIMIT 1""",
            result.guild,
            result.game,
            result.variant,
            result.box_mark,
        )
        return rows[0][0] if rows else None

    async def boxes(self, community: Community) -> dict[str, float]:
        """Give, by each box's mark, the time when a game with it first ended."""
        sql = "SELECT box_mark, min(at) FROM results WHERE guild = ?1 GROUP BY box_mark"
        return {row[0]: row[1] for row in await self._db.query(sql, community)}

    async def robots_at(self, table_id: str) -> int:
        sql = "SELECT count(*) FROM results WHERE table_id = ?1 AND computer = 1"
        [[count]] = await self._db.query(sql, table_id)
        return int(count)

    async def records(self, community: Community) -> list[list[Result]]:
        """Give, for each game, variant and box, the people who first reached its best score."""
        rows = await self._db.query(
            f"""SELECT {_COLUMNS} FROM (
                SELECT *, rank() OVER (
                    PARTITION BY game, variant, box_mark ORDER BY score DESC, at, table_id
                ) AS standing FROM results
                WHERE guild = ?1 AND {_SCORED}
            ) AS ranked WHERE standing = 1 ORDER BY table_id, seat""",
            community,
        )
        results = [Result(*row) for row in rows]
        return [list(seats) for _, seats in groupby(results, key=lambda result: result.table_id)]
