"""The leaderboard's ratings and records. Each result is tallied once, so reading costs the same
however many there are."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from bot.store import ratings, results
from bot.store.database import Database, Query
from bot.store.ratings import Rating
from bot.store.results import Result

ALL_TIME = "all"
AT_ONCE = 20  # Games in one transaction, when those of the first release are caught up with.
_UNTALLIED = f"""SELECT table_id FROM results WHERE guild = ?1 AND tallied = 0 AND seat = 0
    ORDER BY at LIMIT {AT_ONCE}"""


class Rated(NamedTuple):
    name: str
    rating: Rating


def month_of(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m}"


async def tally(query: Query, community: int) -> None:
    """Add the earliest games that have not been tallied yet."""
    for [table_id] in await query(_UNTALLIED, community):
        # Claimed by the update, in case another process is doing the same.
        sql = "UPDATE results SET tallied = 1 WHERE table_id = ?1 AND tallied = 0 RETURNING seat"
        if await query(sql, table_id):
            seats = await results.of_table(query, table_id)
            for period in (ALL_TIME, month_of(seats[0].at)):
                await _tally_record(query, seats, period)
                await _tally_ratings(query, ratings.rated_seats(seats), period)


async def _tally_record(query: Query, seats: Sequence[Result], period: str) -> None:
    if ratings.sets_a_record(seats):
        game = seats[0]
        await query(
            """INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6)
            ON CONFLICT (guild, period, game, variant) DO UPDATE SET table_id = ?5, score = ?6
            WHERE records.score < ?6""",
            game.guild,
            period,
            game.game,
            game.variant,
            game.table_id,
            game.score,
        )


async def _tally_ratings(query: Query, seats: Sequence[Result], period: str) -> None:
    if not seats:
        return
    before = await _ratings_of(query, seats, period)
    for seat, rating in zip(seats, ratings.rate(seats, before), strict=True):
        await query(
            """INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
            ON CONFLICT (person, guild, period, game)
            DO UPDATE SET mu = ?5, sigma = ?6, games = ?7, points = ?8""",
            seat.person,
            seat.guild,
            period,
            seat.game,
            rating.mu,
            rating.sigma,
            rating.games,
            rating.points,
        )


async def _ratings_of(
    query: Query, seats: Sequence[Result], period: str
) -> dict[int | None, Rating]:
    sql = """SELECT mu, sigma, games FROM ratings
        WHERE person = ?1 AND guild = ?2 AND period = ?3 AND game = ?4"""
    found = {}
    for seat in seats:
        rows = await query(sql, seat.person, seat.guild, period, seat.game)
        found[seat.person] = Rating(*rows[0]) if rows else Rating()
    return found


class Standings:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def catch_up(self, community: int) -> None:
        while await self._db.query(_UNTALLIED, community):
            await self._db.transaction(lambda query: tally(query, community))

    async def rating_changes(self, seats: Sequence[Result]) -> dict[int, tuple[int, int]]:
        """By seat, the points before and after a game that is about to be saved."""
        if not (rated := ratings.rated_seats(seats)):
            return {}
        await self.catch_up(seats[0].guild)
        before = await _ratings_of(self._db.query, rated, ALL_TIME)
        return {
            seat.seat: (before[seat.person].points, after.points)
            for seat, after in zip(rated, ratings.rate(rated, before), strict=True)
        }

    async def best_rated(self, community: int, period: str, game: str, most: int) -> list[Rated]:
        rows = await self._db.query(
            """SELECT mu, sigma, games, (
                SELECT name FROM results
                WHERE results.person = ratings.person AND results.guild = ?1 LIMIT 1
            ) FROM ratings WHERE guild = ?1 AND period = ?2 AND game = ?3
            ORDER BY points DESC LIMIT ?4""",
            community,
            period,
            game,
            most,
        )
        return [Rated(name or "", Rating(mu, sigma, games)) for mu, sigma, games, name in rows]

    async def record_like(self, result: Result) -> int | None:
        await self.catch_up(result.guild)
        sql = """SELECT score FROM records
            WHERE guild = ?1 AND period = ?2 AND game = ?3 AND variant = ?4"""
        rows = await self._db.query(sql, result.guild, ALL_TIME, result.game, result.variant)
        return rows[0][0] if rows else None

    async def records(self, community: int, period: str) -> list[list[Result]]:
        """For each cooperative game and variant, the seats of the first game to reach its best."""
        sql = "SELECT table_id FROM records WHERE guild = ?1 AND period = ?2"
        rows = await self._db.query(sql, community, period)
        return [await results.of_table(self._db.query, table_id) for [table_id] in rows]
