import asyncio
import random
import shutil
import sqlite3
from pathlib import Path

import pytest

from bot import create_bot
from bot.store import Store, StoreError
from bot.store.sqlite import backup, files
from bot.store.sqlite.connection import Sqlite
from tests.bot.test_cli import tablee
from tests.bot.test_database_faults import contents, execute, locked, overwrite
from tests.cogs.scripts import next_move, play, start


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "TABLEE_DATABASE"):
        monkeypatch.delenv(name, raising=False)
    store = Store("tablee.db")
    await store.open()
    await store.close()
    return tmp_path / "tablee.db"


async def test_a_restored_backup_plays_on_from_its_old_buttons(new_world, tmp_path):
    rng, copy = random.Random(1), tmp_path / "copy.db"
    async with new_world() as world:
        await start(world, "affames")
        await play(world, rng, 2)
        tap, saved = await next_move(world, rng), await world.snapshot()
        backup.back_up(world.database, copy)
        await play(world, rng, 3)

        await world.env.bot.close()
        for file in (world.database, *files.companions(world.database)):
            file.unlink(missing_ok=True)
        shutil.copy(copy, world.database)
        await world.env.restart_bot(create_bot(world.database))

        assert await world.snapshot() == saved
        await world.send(tap)
        assert await world.revision() == saved.revision + 1
        await play(world, rng, 3)


async def test_a_backup_amid_commits_holds_whole_transactions(database, tmp_path):
    async def add_a_pair(query):
        for sign in (1, -1):
            await query("INSERT INTO pairs VALUES (?1, zeroblob(9000))", sign)

    db = Sqlite(database)
    await db.open()
    await db.query("CREATE TABLE pairs (sign, filler)")
    committed = 0
    try:
        for copy in (tmp_path / f"{number}.db" for number in range(5)):
            before = committed
            copying = asyncio.create_task(asyncio.to_thread(backup.back_up, database, copy))
            while not copying.done():
                await db.transaction(add_a_pair)
                committed += 2
            await copying
            with files.reading(copy) as connection:
                [[rows, balance]] = connection.execute("SELECT count(*), total(sign) FROM pairs")
            assert before <= rows <= committed and balance == 0
    finally:
        await db.close()


def test_the_command_needs_no_token_and_makes_one_private_file(database, tmp_path):
    database.rename("games.db")
    Path(".env").write_text("TABLEE_DATABASE=games.db")
    with locked("games.db"):
        result = tablee("backup copy.db")
    assert result.exit_code == 0 and "copy.db" in result.stdout
    assert result.stdout.startswith("Copying")
    assert {file.name for file in tmp_path.iterdir()} == {".env", "games.db", "copy.db"}
    assert Path("copy.db").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("target", "setting", "words"),
    [
        ("older.db", "", "already exists"),
        (".", "", "already exists"),
        ("tablee.db", "", "live database"),
        ("tablee.db-wal", "", "live database"),
        ("nowhere/copy.db", "", "folder that exists"),
        ("copy.db", "missing.db", "no database"),
        ("copy.db", "older.db", "not a database"),
    ],
)
def test_a_refusal_changes_nothing(database, tmp_path, target, setting, words):
    Path("older.db").write_text("precious")
    before = contents(tmp_path)
    result = tablee(f"backup {target}", TABLEE_DATABASE=setting)
    assert result.exit_code == 1 and words in result.stderr
    assert contents(tmp_path) == before


def test_a_damaged_database_makes_no_backup(database, tmp_path):
    execute(database, "CREATE TABLE last (page)")
    overwrite(database, -4096)
    assert "is damaged" in tablee("backup copy.db").stderr
    assert list(tmp_path.iterdir()) == [database]


def test_a_disk_that_fills_up_keeps_no_half_file(database, tmp_path, monkeypatch):
    def fail(draft):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    monkeypatch.setattr(files, "is_intact", fail)
    assert "Cannot write copy.db (database or disk is full)" in tablee("backup copy.db").stderr
    assert list(tmp_path.iterdir()) == [database]


def test_a_file_that_appears_meanwhile_is_kept(database, tmp_path, monkeypatch):
    target = tmp_path / "copy.db"
    monkeypatch.setattr(files, "is_intact", lambda draft: target.write_text("precious"))
    with pytest.raises(StoreError, match="already exists"):
        backup.back_up(database, target)
    assert target.read_text() == "precious"


def test_a_disk_without_hard_links(database, monkeypatch):
    def refuse(*paths):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    assert tablee("backup copy.db").exit_code == 0
    assert files.version_of(Path("copy.db")) == files.version_of(database)
