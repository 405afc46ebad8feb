"""The daily deals, each person's counted try, and the servers where they have shown it."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import NamedTuple

from msgspec import json

from bot.store.database import Database, Query
from bot.store.errors import Conflict
from bot.store.places import Community, PrivatePanels
from bot.store.records import Named, Table
from rules.daily import DailyScore
from rules.saving import pack, unpack

_SHOWING = json.Decoder(DailyScore)


class Deal(NamedTuple):
    seed: int
    expert: DailyScore | None  # It is None until the expert has played.
    # It holds the box too, so an update changes no deal. The second release kept only the seed.
    state: bytes | None = None


class Try(NamedTuple):
    person: int
    name: str  # It is empty, except on a server's list.
    day: int
    table_id: str
    showing: DailyScore | None  # It is None until the try is over.
    streak: int  # It counts the deals of the streak, this one included.
    began_at: float


async def begin(query: Query, table: Table, at: float) -> None:
    assert table.daily
    sql = """INSERT INTO tries (person, game, day, table_id, began_at)
        VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO NOTHING RETURNING day"""
    if not await query(sql, table.starter, table.game, table.daily.day, table.id, at):
        raise Conflict


async def finish(
    query: Query, table: Table, showing: DailyScore, streaks: Mapping[int, int]
) -> None:
    assert table.daily
    key, one_try = (table.starter, table.game), "person = ?1 AND game = ?2 AND day = ?3"
    sql = f"UPDATE tries SET showing = ?4 WHERE {one_try}"
    await query(sql, *key, table.daily.day, pack(showing))
    for day, streak in streaks.items():
        await query(f"UPDATE tries SET streak = ?4 WHERE {one_try}", *key, day, streak)


class Dailies:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def deal(self, game: str, day: int) -> Deal | None:
        sql = "SELECT seed, expert, state FROM deals WHERE game = ?1 AND day = ?2"
        rows = await self._db.query(sql, game, day)
        return Deal(rows[0][0], _showing(rows[0][1]), rows[0][2]) if rows else None

    async def save_deal(self, game: str, day: int, deal: Deal) -> None:
        """Of two processes that deal together, the first stands."""
        await self._db.commit(
            """INSERT INTO deals VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (game, day) DO UPDATE
            SET expert = coalesce(deals.expert, ?4), state = coalesce(deals.state, ?5)
            WHERE deals.seed = ?3""",
            game,
            day,
            deal.seed,
            deal.expert and pack(deal.expert),
            deal.state,
        )

    async def try_of(self, person: int, game: str, day: int) -> Try | None:
        return next(iter(await self.tries_of(person, game, day, day)), None)

    async def tries_of(self, person: int, game: str, first_day: int, last_day: int) -> list[Try]:
        sql = """SELECT day, table_id, showing, streak, began_at FROM tries
            WHERE person = ?1 AND game = ?2 AND day BETWEEN ?3 AND ?4 ORDER BY day"""
        rows = await self._db.query(sql, person, game, first_day, last_day)
        return [
            Try(person, "", day, table_id, _showing(showing), *rest)
            for day, table_id, showing, *rest in rows
        ]

    async def streaks(
        self, community: Community, game: str, first_day: int, since: float
    ) -> list[tuple[int, str, int]]:
        """Give the person, name and streak of each try on a server's lists begun after `since`."""
        sql = """SELECT person, name, streak FROM entries JOIN tries USING (person, game, day)
            WHERE guild = ?1 AND game = ?2 AND day >= ?3 AND began_at > ?4"""
        rows = await self._db.query(sql, community, game, first_day, since)
        return [(person, name, streak) for person, name, streak in rows]

    async def has_tried(self, person: int, game: str, day: int, deal: Deal) -> bool:
        sql = "SELECT 1 FROM spent_tries WHERE mark = ?1"
        spent = await self._db.query(sql, _mark(person, deal.seed))
        return bool(spent or await self.try_of(person, game, day))

    async def keep_tries_spent(self, person: int, today: int) -> None:
        """Call this before forgetting someone, or they would get another try at a known deal."""
        sql = "SELECT seed FROM tries JOIN deals USING (game, day) WHERE person = ?1 AND day = ?2"
        for [seed] in await self._db.query(sql, person, today):
            insert = "INSERT INTO spent_tries VALUES (?1, ?2) ON CONFLICT DO NOTHING"
            await self._db.commit(insert, _mark(person, seed), today)

    async def drop_spent_tries(self, today: int) -> None:
        await self._db.query("DELETE FROM spent_tries WHERE day < ?1", today)

    async def share(self, community: Community, game: str, day: int, person: int) -> bool:
        """Return False if that try has already been shared there."""
        sql = """UPDATE entries SET shared = 1
            WHERE guild = ?1 AND game = ?2 AND day = ?3 AND person = ?4 AND shared = 0
            RETURNING day"""
        return bool(await self._db.commit(sql, community, game, day, person))

    async def unshare(self, community: Community, game: str, day: int, person: int) -> None:
        sql = """UPDATE entries SET shared = 0
            WHERE guild = ?1 AND game = ?2 AND day = ?3 AND person = ?4"""
        await self._db.commit(sql, community, game, day, person)

    async def enter(self, community: Community, game: str, day: int, who: Named) -> None:
        """Put someone's try of that day on a server's list."""
        await self._db.commit(
            """INSERT INTO entries (guild, game, day, person, name) VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT (guild, game, day, person) DO UPDATE SET name = ?5""",
            community,
            game,
            day,
            who.person,
            who.name,
        )

    async def finished(self, community: Community, game: str, day: int) -> list[Try]:
        """The best try comes first."""
        rows = await self._db.query(
            """SELECT person, name, table_id, showing, streak, began_at
            FROM entries JOIN tries USING (person, game, day)
            WHERE guild = ?1 AND game = ?2 AND day = ?3 AND showing IS NOT NULL
            ORDER BY name, person""",
            community,
            game,
            day,
        )
        tries = [
            Try(person, name, day, table_id, _showing(showing), *rest)
            for person, name, table_id, showing, *rest in rows
        ]
        return sorted(tries, key=merit, reverse=True)

    async def running(self, place: PrivatePanels) -> list[str]:
        """The latest table comes first."""
        sql = "SELECT id FROM tables WHERE channel = ?1 AND status = 'running'"
        return [row[0] for row in await self._db.query(f"{sql} ORDER BY serial DESC", place.key)]


def merit(attempt: Try) -> tuple[int, ...]:
    return attempt.showing.merit if attempt.showing else ()


def _mark(person: int, seed: int) -> str:
    return blake2b(f"{seed}:{person}".encode(), digest_size=8).hexdigest()


def _showing(saved: bytes | None) -> DailyScore | None:
    return unpack(saved, _SHOWING) if saved else None
