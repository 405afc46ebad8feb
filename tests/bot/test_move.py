import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.postgres import dialect
from bot.store.schema import TABLES
from tests.bot import test_database_faults as files
from tests.bot.samples import fill, open_table
from tests.bot.test_cli import tablee
from tests.postgres import PASSWORD, execute

FILE = Path("games.db")


@pytest.fixture
async def snapshot(tmp_path, monkeypatch, open_store):
    """That of a running table, in the file of a stopped bot."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.store.sqlite.files.LOCK_TIMEOUT", 0.02)
    store = await open_store(FILE)
    snapshot = await store.load((await fill(store)).id)
    await store.close()
    return snapshot


async def move(url, file=FILE):
    result = await asyncio.to_thread(tablee, f"move {file}", TABLEE_DATABASE=url)
    assert PASSWORD not in result.output
    return result


async def refused(url, words, file=FILE):
    result = await move(url, file)
    assert result.exit_code == 1 and words in result.stderr


async def is_blank(url):
    return not await execute(url, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")


@pytest.mark.parametrize("target", ["blank", "set up"])
async def test_every_row_of_every_table_is_moved(snapshot, postgres_url, open_store, target):
    if target == "set up":
        await open_store(postgres_url)
    before = files.contents(Path())

    assert (await move(postgres_url)).exit_code == 0

    assert files.contents(Path()) == before
    with closing(sqlite3.connect(FILE)) as source:
        names = source.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        assert [name for [name] in names] == TABLES
        for name in TABLES:
            rows = {tuple(dialect.row(row)) for row in source.execute(f"SELECT * FROM {name}")}
            assert rows and rows == set(await execute(postgres_url, f"SELECT * FROM {name}"))
    store = await open_store(postgres_url)
    assert await store.load(snapshot.table.id) == snapshot
    assert await open_table(store, channel=2)


async def test_a_target_with_anything_in_it_is_refused(snapshot, postgres_url, open_store):
    store = await open_store(postgres_url)
    await store.people.set_reminders(1, wanted=False)
    await refused(postgres_url, "is not empty")
    assert await store.load(snapshot.table.id) is None


async def test_a_refusal_moves_nothing(snapshot, postgres_url, open_store):
    await refused("other.db", "Set TABLEE_DATABASE")
    await refused(postgres_url, "no database", "missing.db")
    running = await open_store(FILE)
    await refused(postgres_url, "stop the bot")
    await running.close()
    files.execute(FILE, "INSERT INTO unreminded VALUES ('the last row')")
    await refused(postgres_url, "is damaged")
    assert await is_blank(postgres_url)


async def test_a_copy_that_differs_is_undone(snapshot, postgres_url, open_store):
    store = await open_store(postgres_url)
    await execute(postgres_url, "ALTER TABLE results ALTER at TYPE real")  # Which rounds.
    await refused(postgres_url, "`results` differs")
    assert await store.load(snapshot.table.id) is None
