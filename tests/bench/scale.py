"""Whether a press or a start-up costs more with many stored tables, or late in a game.

python -m tests.bench.scale
"""

import asyncio
import gc
import random
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest.mock import patch

from rules import GAMES
from tests.bench.presses import timed_presses
from tests.cogs.scripts import play, start
from tests.harness import following, open_world

FEW, MANY = 10, 100_000
EARLY, LATE = 5, 500
MOVES, ROUNDS, TARGET = 15, 6, 1.2


async def stock(database, tables):
    """Copies of one table of three revisions: half of them running, 50 to a server."""
    async with open_world(database) as world:
        await start(world, "affames")
        await play(world, random.Random(1), 2)
        original = (await world.snapshot()).table.id
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {tables})"
    name = "printf('%012x', i * 2654435761 % 281474976710655)"
    status = "CASE i % 2 WHEN 0 THEN 'running' ELSE 'finished' END"
    changes = {
        "tables": {
            "id": name,
            "guild": "i / 50",
            "channel": "i",
            "status": status,
            "wake": "9e9 + i",
        },
        "revisions": {"table_id": name},
        "attendance": {"table_id": name, "person": "person + i"},
    }
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, changed in changes.items():
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(column, column) for column in columns)
            source = f"FROM n, {table} WHERE {columns[0]} = '{original}'"
            connection.execute(f"{numbers} INSERT INTO {table} SELECT {values} {source}")
            connection.execute(f"DELETE FROM {table} WHERE {columns[0]} = '{original}'")


async def lengthen(world, revisions):
    """Give the running game a past of this many revisions, without changing its position."""
    snapshot = await world.snapshot()
    for number in range(1, revisions):
        change = following(snapshot, snapshot.recent[-1]._replace(number=number), wake=9e9)
        await world.store.save(change)
        snapshot = change.snapshot
    await world.slash(world.players[0], "table board")


async def visit(database, revisions):
    """The start-up time, and each game's presses: always the same moves of the same deal."""
    gc.collect()  # Or the last visit's garbage would count in this one's start-up.
    began, seconds = perf_counter(), {}
    with timed_presses() as presses, patch("bot.tables.opening.new_seed", lambda: 1):
        async with open_world(database) as world:
            seconds["start-up"] = [perf_counter() - began]
            for game in GAMES:
                await start(world, game)
                await lengthen(world, revisions)
                presses.clear()
                await play(world, random.Random(1), MOVES)
                seconds[game] = [press.uploads[0] for press in presses if press.uploads]
                await world.env.bot.tables.close_channel(world.channel.id)
                world.channel = world.guild.create_text_channel(game)
    return seconds


async def measure(folder):
    """A database for each case, since one visit leaves work to the next start-up."""
    few, many, late = (folder / f"{name}.db" for name in ("few", "many", "late"))
    await stock(few, FEW)
    await stock(late, FEW)
    await stock(many, MANY)
    cases = {"base": (few, EARLY), "many": (many, EARLY), "late": (late, LATE)}
    for arguments in cases.values():
        await visit(*arguments)  # Warms the caches.
    times = {case: {} for case in cases}
    for _ in range(ROUNDS):
        for case, arguments in cases.items():
            for name, seconds in (await visit(*arguments)).items():
                times[case].setdefault(name, []).extend(seconds)
    return {case: {name: median(s) for name, s in found.items()} for case, found in times.items()}


def main():
    with tempfile.TemporaryDirectory() as folder:
        times = asyncio.run(measure(Path(folder)))
    met = True
    print(f"what      base ms  {MANY:,} tables / {FEW}  move {LATE} / move {EARLY}")
    for name, base in times["base"].items():
        many, late = times["many"][name] / base, times["late"][name] / base
        print(f"{name:<9} {base * 1e3:>7.1f} {many:>20.2f} {late:>18.2f}")
        met &= max(many, late) <= TARGET
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
