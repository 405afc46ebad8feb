"""The leaderboard's queries with 100,000 results on a server, against 1,000, on both databases.

python -m tests.bench.leaderboard
"""

import asyncio
import random
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from bot.play.standings import leaderboard
from bot.store import Result, Store
from bot.store.database import placeholders
from bot.store.standings import month_of
from bot.tables import Tables
from bot.tables.timing import DAY
from bot.tables.verdict.untallied import judge
from rendering.standings.leaderboard import Period
from tests import postgres
from tests.bot.samples import result

FEW, MANY, PEOPLE, READS, TARGET = 1000, 100_000, 200, 30, 2
TALLIED = 4000  # Results. The rest are only stored, which spares the benchmark minutes.
NOW = 400 * DAY


async def stock(store, guild, count, people=PEOPLE, games=("affames", "whouaaa", "tavernes")):
    """Games of two, over a year, as the first release would have left them."""
    rng, rows = random.Random(1), []
    for number in range(count // 2):
        game = {"game": rng.choice(games), "guild": guild}
        game |= {"variant": rng.choice("234"), "at": NOW - 365 * DAY * rng.random()}
        for seat, person in enumerate(rng.sample(range(1, people + 1), 2)):
            played = {"person": person, "name": f"Player {person}", "score": rng.randrange(100)}
            rows.append(result(f"{guild}-{number}", seat, **game, **played))
    for start in range(0, count, 200):
        some = [(*row, int(start >= TALLIED)) for row in rows[start : start + 200]]
        width = len(some[0])
        values = ", ".join(f"({placeholders(width, 1 + n * width)})" for n in range(len(some)))
        sql = f"INSERT INTO results ({', '.join(Result._fields)}, tallied) VALUES {values}"
        await store._db.commit(sql, *(value for row in some for value in row))
    await store.standings.catch_up(guild, judge)


async def measure(name, database):
    store = Store(database)
    await store.open()
    try:
        tables, times = Tables(store, lambda: NOW), {FEW: [], MANY: []}
        for count in times:
            await stock(store, guild=count, count=count)
        for _ in range(READS):
            for guild, seconds in times.items():
                began = perf_counter()
                for period in (Period(month_of(NOW)), Period("all")):
                    await leaderboard.standings_of(tables, guild, period)
                seconds.append((perf_counter() - began) / 2)
    finally:
        await store.close()
    few, many = median(times[FEW]), median(times[MANY])
    print(f"{name:<10} {few * 1e3:>8.1f} {many * 1e3:>10.1f} {many / few:>6.2f}")
    return many / few <= TARGET


async def main():
    print("database   1,000 ms 100,000 ms  ratio")
    with tempfile.TemporaryDirectory() as folder:
        met = await measure("SQLite", Path(folder, "db"))
    with postgres.running_cluster(postgres.find_programs()) as cluster:
        met &= await measure("PostgreSQL", await cluster.empty_database())
    return int(not met)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
