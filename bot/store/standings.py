"""The leaderboard's ratings and records. Each result is tallied once, so reading costs the same
however many there are."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from bot.store import pairings
from bot.store.database import Database, Query
from bot.store.places import Community
from bot.store.records import Table
from bot.store.results import Result, insert, results_of

ALL_TIME = "all"
AT_ONCE = 20  # One transaction tallies this many games, so that catching up holds no table up.
_UNTALLIED = f"""SELECT table_id FROM results WHERE guild = ?1 AND tallied = 0 AND seat = 0
    ORDER BY at LIMIT {AT_ONCE}"""
_ONE_RATING = "person = ?1 AND guild = ?2 AND period = ?3 AND game = ?4 AND box_mark = ?5"
_SAVE_RATING = """INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
    ON CONFLICT (person, guild, period, game, box_mark)
    DO UPDATE SET mu = ?6, sigma = ?7, games = ?8, points = ?9"""


class Rating(NamedTuple):
    mu: float
    sigma: float
    games: int
    points: int


class Contribution(NamedTuple):
    """One game adds this to the leaderboard."""

    may_set_a_record: bool
    ratings: Mapping[int | None, Rating]  # It holds the new ratings, by person.


# It is given a game's results, and the ratings of those of its players who have one.
Judge = Callable[[Sequence[Result], Mapping[int | None, Rating]], Contribution]


def month_of(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m}"


def periods_of(at: float) -> tuple[str, str]:
    return ALL_TIME, month_of(at)


async def _tally(query: Query, community: Community, judge: Judge) -> None:
    """Add the earliest of the games that an earlier release left to tally."""
    for [table_id] in await query(_UNTALLIED, community):
        # The update claims the game, in case another process is doing the same.
        sql = "UPDATE results SET tallied = 1 WHERE table_id = ?1 AND tallied = 0 RETURNING seat"
        if await query(sql, table_id):
            seats = await results_of(query, table_id)
            game = seats[0]
            for period in periods_of(game.at):
                before: dict[int | None, Rating] = {}
                ladder = game.guild, period, game.game, game.box_mark
                for person in (seat.person for seat in seats if seat.person):
                    if rating := await _rating_of(query, person, *ladder):
                        before[person] = rating
                contribution = judge(seats, before)
                if contribution.may_set_a_record:
                    await _keep_if_best(query, game, period)
                for rated, after in contribution.ratings.items():
                    await query(_SAVE_RATING, rated, *ladder, *after)


class Settlement(NamedTuple):
    """A verdict changes the standings in these ways. It replaces the table's earlier one."""

    results: Sequence[Result]
    sets_a_record: bool
    # Each takes a rating, or None for a newcomer, and gives the new one. The key has a person and
    # a period.
    rerate: Mapping[tuple[int, str], Callable[[Rating | None], Rating]]
    rated_pairs: Collection[str]


async def settle(query: Query, table: Table, settlement: Settlement) -> None:
    await query("DELETE FROM results WHERE table_id = ?1", table.id)
    await insert(query, settlement.results)
    if settlement.sets_a_record:
        for period in periods_of(settlement.results[0].at):
            await _keep_if_best(query, settlement.results[0], period)
    for (person, period), rerate in settlement.rerate.items():
        key = person, table.place.community, period, table.game, table.box_mark
        rating = rerate(await _rating_of(query, *key))
        if rating.games > 0:
            await query(_SAVE_RATING, *key, *rating)
        else:
            await query(f"DELETE FROM ratings WHERE {_ONE_RATING}", *key)
    await pairings.keep_only(query, table.id, settlement.rated_pairs)


async def _keep_if_best(query: Query, game: Result, period: str) -> None:
    await query(
        """INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
        ON CONFLICT (guild, period, game, variant, box_mark)
        DO UPDATE SET table_id = ?5, score = ?6 WHERE records.score < ?6""",
        game.guild,
        period,
        game.game,
        game.variant,
        game.table_id,
        game.score,
        game.box_mark,
    )


async def _rating_of(
    query: Query, person: int, community: Community, period: str, game: str, box_mark: str
) -> Rating | None:
    sql = f"SELECT mu, sigma, games, points FROM ratings WHERE {_ONE_RATING}"
    rows = await query(sql, person, community, period, game, box_mark)
    return Rating(*rows[0]) if rows else None


class Standings:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def catch_up(self, community: Community, judge: Judge) -> None:
        """Call this before reading, since the first release tallied nothing."""
        while await self._db.query(_UNTALLIED, community):
            await self._db.transaction(lambda query: _tally(query, community, judge))

    async def rating_of(
        self, person: int, community: Community, period: str, game: str, box_mark: str
    ) -> Rating | None:
        return await _rating_of(self._db.query, person, community, period, game, box_mark)

    async def rated_boxes(self, community: Community, period: str, game: str) -> list[str]:
        """Give the marks of the boxes that have ratings, the most played first."""
        sql = """SELECT box_mark FROM ratings WHERE guild = ?1 AND period = ?2 AND game = ?3
            GROUP BY box_mark ORDER BY sum(games) DESC, box_mark"""
        return [mark for [mark] in await self._db.query(sql, community, period, game)]

    async def rated(
        self, community: Community, period: str, game: str, box_mark: str = ""
    ) -> list[tuple[int, str, int]]:
        """Give each person with their name and points, the best first."""
        rows = await self._db.query(
            """SELECT person, (
                SELECT name FROM results
                WHERE results.person = ratings.person AND results.guild = ?1 LIMIT 1
            ), points FROM ratings WHERE guild = ?1 AND period = ?2 AND game = ?3 AND box_mark = ?4
            ORDER BY points DESC, person""",
            community,
            period,
            game,
            box_mark,
        )
        return [(person, name or "", points) for person, name, points in rows]

    async def record_like(self, result: Result) -> int | None:
        sql = """SELECT score FROM records
            WHERE guild = ?1 AND period = ?2 AND game = ?3 AND variant = ?4 AND box_mark = ?5"""
        kind = result.game, result.variant, result.box_mark
        rows = await self._db.query(sql, result.guild, ALL_TIME, *kind)
        return rows[0][0] if rows else None

    async def records(self, community: Community, period: str) -> list[list[Result]]:
        """Give, for each game, variant and box, the seats of the first game to reach its record."""
        sql = "SELECT table_id FROM records WHERE guild = ?1 AND period = ?2"
        rows = await self._db.query(sql, community, period)
        return [await results_of(self._db.query, table_id) for [table_id] in rows]
