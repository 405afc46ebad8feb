"""The first release's database is upgraded whole, or not at all, on SQLite and on PostgreSQL."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest
from msgspec import to_builtins

from bot.store import checks
from bot.store.address import locate
from bot.tables.verdict import untallied
from tests.released.freeze import HERE
from tests.released.thaw import restore_database

FIRST_TABLES = ["boxes", "tables", "revisions", "attendance", "results", "server_boxes"]
FIRST_TABLES += ["unreminded"]
# Dies after half of the second migration's statements.
KILLED_HALF_WAY = """
import asyncio, os, sys
from bot.store import Store, schema
from bot.store.sqlite import connection as sqlite
from bot.store.postgres import migrations

first, second = schema.MIGRATIONS[:2]
sqlite.MIGRATIONS = migrations.MIGRATIONS = first, second[: len(second) // 2]
migrate_file, migrate_server = sqlite.Sqlite._migrate, migrations.migrate

def then_die(migrate):
    async def dying(*arguments):
        await migrate(*arguments)
        os._exit(9)
    return dying

sqlite.Sqlite._migrate, migrations.migrate = then_die(migrate_file), then_die(migrate_server)
asyncio.run(Store(sys.argv[1]).open())
"""


@pytest.fixture
async def released(either_database, tmp_path):
    """As the first release left it."""
    await restore_database(HERE / "format-1", either_database, tmp_path)
    return either_database


async def contents(database):
    queries = {table: f"SELECT * FROM {table} ORDER BY 1" for table in FIRST_TABLES}
    if isinstance(database, Path):
        with closing(sqlite3.connect(database)) as source:
            source.row_factory = sqlite3.Row
            found = {table: source.execute(sql).fetchall() for table, sql in queries.items()}
    else:
        source = await asyncpg.connect(database)
        found = {table: await source.fetch(sql) for table, sql in queries.items()}
        await source.close()
    return {
        table: sorted(map(dict, rows), key=lambda row: repr([*row.values()][:2]))
        for table, rows in found.items()
    }


def schema_of(file):
    with closing(sqlite3.connect(file)) as connection:
        rows = connection.execute("SELECT name, sql FROM sqlite_master")
        return {name: " ".join((sql or "").split()) for name, sql in rows}


@pytest.mark.parametrize("release", sorted(folder.name for folder in HERE.glob("format-*")))
async def test_an_upgraded_database_has_the_schema_of_a_new_one(release, open_store, tmp_path):
    """A statement that is added to a released migration would reach new databases alone."""
    old, new = tmp_path / "old.db", tmp_path / "new.db"
    await restore_database(HERE / release, old, tmp_path)
    for file in (old, new):
        await open_store(file)
    assert schema_of(old) == schema_of(new)


async def test_every_row_is_kept_and_every_table_can_be_read(released, open_store):
    before = await contents(released)
    store = await open_store(released)
    after = await contents(released)
    for old in before["server_boxes"]:
        mark, box = old.pop("proposed_mark"), old.pop("proposed")
        assert (await store.boxes.proposal(old["guild"], old["game"], mark)).box == box
    for table in FIRST_TABLES:
        for old, new in zip(before[table], after[table], strict=True):
            old.pop("board_revision", None)
            if old.get("status") == "running":
                old["wake"] += 20 - 3600  # Its board may be stale: not only at the next reminder.
            assert old.items() <= new.items()
    assert sum(row["is_public"] for row in after["revisions"]) == 180
    assert [*(await checks.read_every_table(locate(released))).values()] == [True] * 6


async def test_every_field_of_a_table_is_kept_or_told_by_something_else(released, open_store):
    rows = (await contents(released))["tables"]
    store = await open_store(released)
    for row in rows:
        old, table = json.loads(row["record"])["value"], (await store.load(row["id"])).table
        new = json.loads(json.dumps(to_builtins(table)))
        history = [move for move in await store.revisions(table.id, 1) if move.restores is None]

        assert old.pop("begun") == await store.someone_has_moved(table.id)
        assert old.pop("computer_has_moved") == any(not move.origin for move in history)
        assert old.pop("wake") == row["wake"]
        del old["paused"], old["recall"]  # They timed a kind of call that is no longer made.
        for before, after in zip(old.pop("seats"), new["seats"], strict=True):
            assert before.items() <= after.items()
        assert old.items() <= (new | new["waiting"] | new["place"]).items()


async def test_a_migration_killed_half_way_leaves_the_old_database(released, open_store):
    before = await contents(released)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", KILLED_HALF_WAY, str(released), cwd=HERE.parents[1]
    )
    assert await process.wait() == 9
    assert await contents(released) == before
    store = await open_store(released)
    assert (await store.load(before["tables"][0]["id"])).state


async def test_a_record_that_was_a_defeat_gives_way_to_the_best_victory(tmp_path, open_store):
    database = tmp_path / "tablee.db"
    await restore_database(HERE / "format-2", database, tmp_path)
    with closing(sqlite3.connect(database)) as old, old:
        [[guild, defeat]] = old.execute("SELECT guild, table_id FROM records WHERE period = 'all'")
        old.execute("CREATE TEMP TABLE won AS SELECT * FROM results WHERE table_id = ?", [defeat])
        old.execute("UPDATE won SET table_id = 'victory', won = 1, score = 1")
        old.execute("INSERT INTO results SELECT * FROM won")
    store = await open_store(database)
    await store.standings.catch_up(guild, untallied.judge)
    [[record, _]] = await store.standings.records(guild, "all")
    assert record.table_id == "victory"
