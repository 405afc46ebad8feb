import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.store.sqlite import copies
from tests.bot.samples import fill
from tests.postgres import PASSWORD, execute

FILE = Path("tablee.db")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, usual_umask):
    monkeypatch.chdir(tmp_path)
    for name in ("tablee.log", "tablee.log.1", "tablee-2.log", "tablee.health", "tablee.logo"):
        Path(name).write_text("…")
    return tmp_path


async def erase(typed, database=FILE):
    settings = {"TABLEE_DATABASE": str(database)}
    return await asyncio.to_thread(CliRunner().invoke, main, "erase", typed, settings)


def kept():
    return {path.name for path in Path().iterdir()} - {"tablee.db.lock"}


async def test_a_file_goes_with_its_backups_and_logs_but_only_once_confirmed(open_store):
    store = await open_store(FILE)
    await fill(store)
    await store.forgettings.begin(7)
    await store.close()
    copies.make(FILE)
    before = kept()
    for typed in ("y\n", ""):
        assert (await erase(typed)).exit_code == 1 and kept() == before
    result = await erase("Erase\n")
    assert result.exit_code == 0 and "tablee.db.backups" in result.output
    assert kept() == {"tablee.logo"}
    assert "There is no database" in (await erase("erase\n")).stderr


async def test_another_programs_file_is_left_alone():
    with closing(sqlite3.connect(FILE)) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = kept()
    assert "another program's" in (await erase("erase\n")).stderr and kept() == before


async def test_a_running_bots_file_is_left_alone(open_store, monkeypatch):
    await (await open_store(FILE)).close()
    monkeypatch.setattr("bot.store.sqlite.serving._lock", lambda *_: False)
    refusal = (await erase("erase\n")).stderr
    assert "already running on" in refusal and f"{FILE}: stop it first." in refusal
    assert FILE.name in kept()


async def test_postgres_loses_our_tables_alone_once_the_bot_has_stopped(postgres_url, open_store):
    async def tables():
        sql = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        return [name for [name] in await execute(postgres_url, sql)]

    store = await open_store(postgres_url)
    await fill(store)
    await execute(postgres_url, "CREATE TABLE recipes (name TEXT)")
    assert "is in use" in (await erase("erase\n", postgres_url)).stderr
    await store.close()
    assert (await erase("no\n", postgres_url)).exit_code == 1 and "results" in await tables()
    result = await erase("erase\n", postgres_url)
    assert result.exit_code == 0 and PASSWORD not in result.output
    assert await tables() == ["recipes"] and kept() == {"tablee.logo"}
