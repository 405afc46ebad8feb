import asyncio
import contextlib
import os
import resource
import shutil
import sqlite3
import subprocess
import sys

import pytest

from bot.store import StoreError
from bot.store.sqlite import faults, files
from bot.store.sqlite.connection import Sqlite
from tests.loopback.process import ROOT


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(files, "LOCK_TIMEOUT", 0.02)


@pytest.fixture
async def db(tmp_path):
    db = Sqlite(tmp_path / "odd name?#%20é.db")
    await db.open()
    await db.query("CREATE TABLE notes (text TEXT)")
    await write(db, "first")
    yield db
    await db.close()


async def write(db, *texts):
    async def work(query):
        for text in texts:
            await query("INSERT INTO notes VALUES (?1)", text)

    await db.transaction(work)


async def notes(db):
    return [text for [text] in await db.query("SELECT text FROM notes")]


def contents(folder):
    """All but SQLite's shared memory, which holds no data."""
    return {f.name: f.read_bytes() for f in folder.iterdir() if not f.name.endswith("-shm")}


def execute(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def overwrite(path, offset, junk=b"\xff" * 200):
    with path.open("r+b") as file:
        file.seek(offset, os.SEEK_SET if offset >= 0 else os.SEEK_END)
        file.write(junk)


def another_programs(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


@contextlib.contextmanager
def locked(path):
    with contextlib.closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextlib.contextmanager
def failing_writes():
    """The system refuses every write of this process."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


SPOILT = {
    "schema": (lambda path: overwrite(path, 100), "is damaged"),
    "truncated": (lambda path: os.truncate(path, 5000), "is damaged"),
    "text": (lambda path: path.write_text("Dear diary" * 99), "not a database"),
    "one byte": (lambda path: path.write_text("x"), "not a database"),
    "foreign": (another_programs, "another program's"),
    "foreign id": (lambda path: execute(path, "PRAGMA application_id = 7"), "another program's"),
    "newer": (lambda path: execute(path, "PRAGMA user_version = 999"), "newer version"),
}


async def refused(path, words, cause=None):
    before = contents(path.parent)
    with pytest.raises(StoreError, match=words) as refusal, cause or contextlib.nullcontext():
        await Sqlite(path).open()
    assert str(path) in str(refusal.value)
    after = contents(path.parent)
    assert {name: after[name] for name in after if after[name]} == before


@pytest.mark.parametrize(("spoil", "words"), SPOILT.values(), ids=SPOILT)
async def test_a_file_that_cannot_be_used_is_left_alone(db, spoil, words):
    await db.close()
    spoil(db.path)
    await refused(db.path, words)
    assert list(db.path.parent.iterdir()) == [db.path]


async def test_a_newer_version_that_crashed_keeps_its_wal(db, tmp_path_factory):
    await db.query("PRAGMA user_version = 999")
    wreck = shutil.copytree(db.path.parent, tmp_path_factory.mktemp("wreck"), dirs_exist_ok=True)
    await refused(wreck / db.path.name, "newer version")


@pytest.mark.usefixtures("usual_umask")
async def test_a_new_database_is_its_owners_alone_whatever_the_umask(tmp_path, open_store):
    await open_store(tmp_path / "tablee.db")
    assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [0o600] * 3


async def test_a_commit_reaches_the_disk_itself(db):
    assert await db.query("PRAGMA synchronous") == [(2,)]
    assert await db.query("PRAGMA fullfsync") == [(1,)]


async def test_opening_a_locked_database(db):
    await db.close()
    await refused(db.path, "is locked", locked(db.path))


async def test_opening_a_read_only_database(db, monkeypatch):
    await db.close()
    db.path.chmod(0o444)
    if os.geteuid() == 0:  # Permissions do not stop root.
        monkeypatch.setattr(os, "access", lambda path, mode: path != db.path)
    await refused(db.path, "Cannot write")


async def test_opening_on_a_full_disk(db, monkeypatch):
    await db.close()
    monkeypatch.setattr(faults, "free_bytes", lambda path: 0)
    await refused(db.path, "is full", failing_writes())


async def test_a_folder_is_not_a_database(tmp_path):
    with pytest.raises(StoreError, match="TABLEE_DATABASE"):
        await Sqlite(tmp_path).open()


async def test_opening_reads_no_data_so_damage_shows_only_where_it_is(db):
    await db.close()
    sound = db.path.read_bytes()[-4096:]
    overwrite(db.path, -4096)
    await db.open()
    with pytest.raises(StoreError, match="is damaged"):
        await notes(db)
    assert await db.query("SELECT id FROM tables") == []

    overwrite(db.path, -4096, sound)
    await db.query("PRAGMA shrink_memory")
    assert await notes(db) == ["first"]


async def test_a_lock_stops_writes_while_it_lasts_and_only_the_first_waits(db):
    with locked(db.path):
        failures = await asyncio.gather(write(db, "a"), write(db, "b"), return_exceptions=True)
        assert [str(failure) for failure in failures] == [str(faults.locked(db.path))] * 2
        assert await db.query("PRAGMA busy_timeout") == [(0,)]
        assert await notes(db) == ["first"]
    await write(db, "second")
    assert await notes(db) == ["first", "second"]
    assert await db.query("PRAGMA busy_timeout") == [(20,)]


async def test_a_full_disk_saves_no_half_transaction(db):
    await db.query("PRAGMA max_page_count = 1")  # That is, its present size.
    with pytest.raises(StoreError, match="is full"):
        await write(db, "half", "long" * 9999)
    await db.query("PRAGMA max_page_count = 9999")
    await write(db, "second")
    assert await notes(db) == ["first", "second"]


async def test_a_failed_commit_is_not_saved_later(db):
    with pytest.raises(StoreError, match="check its disk"), failing_writes():
        await write(db, "lost")
    await write(db, "second")
    assert await notes(db) == ["first", "second"]


async def test_a_mistake_in_a_query_is_not_blamed_on_the_host(db):
    with pytest.raises(sqlite3.OperationalError):
        await db.query("SELECT nothing_such FROM notes")


async def test_scrubbing_leaves_no_trace(db):
    assert await db.query("PRAGMA secure_delete") == [(1,)]
    await db.query("PRAGMA secure_delete = OFF")  # Stands in for the rare copies that it misses.
    await write(db, "Zoe Secret", "Zoe Secret" * 2000)
    await db.query("DELETE FROM notes WHERE text LIKE 'Zoe%'")
    assert b"Zoe Secret" in b"".join(contents(db.path.parent).values())
    assert await db.scrub(force=False)
    assert b"Zoe Secret" not in b"".join(contents(db.path.parent).values())
    assert await notes(db) == ["first"]


async def test_scrubbing_says_when_a_reader_is_in_its_way(db):
    with files.reading(db.path) as reader:
        reader.executescript("BEGIN; SELECT * FROM notes")
        with pytest.raises(StoreError, match="is locked"):
            await db.scrub(force=True)
    assert await db.scrub(force=True)


async def test_a_large_file_is_scrubbed_without_being_rewritten(db, monkeypatch):
    monkeypatch.setattr("bot.store.sqlite.connection.LARGEST_TO_REWRITE", 1000)
    await write(db, "Zoe Secret" * 2000)
    await db.query("DELETE FROM notes WHERE text LIKE 'Zoe%'")
    assert not await db.scrub(force=False)
    assert await db.query("PRAGMA freelist_count") != [(0,)]
    assert b"Zoe Secret" not in b"".join(contents(db.path.parent).values())


async def test_a_transaction_that_fails_half_way_leaves_nothing(db):
    async def work(query):
        await query("INSERT INTO notes VALUES ('second')")
        raise KeyError

    with pytest.raises(KeyError):
        await db.transaction(work)
    await write(db, "third")
    assert await notes(db) == ["first", "third"]


async def test_nobody_reads_or_joins_a_transaction_that_is_then_rolled_back(db):
    async def doomed(query):
        await query("INSERT INTO notes VALUES ('doomed')")
        begun.set()
        await asyncio.sleep(0.01)
        raise KeyError

    begun = asyncio.Event()
    failing = asyncio.create_task(db.transaction(doomed))
    await begun.wait()
    seen, *_ = await asyncio.gather(
        notes(db), db.commit("INSERT INTO notes VALUES ('alone')"), write(db, "together")
    )
    assert seen == ["first"] and isinstance(failing.exception(), KeyError)
    assert await notes(db) == ["first", "alone", "together"]


@pytest.mark.parametrize("statement", ["BEGIN", "INSERT", "COMMIT"])
async def test_a_transaction_goes_through_at_whichever_statement_it_is_cancelled(db, statement):
    def cancel_at(sql):
        if sql.startswith(statement):
            loop.call_soon_threadsafe(writing.cancel)

    loop = asyncio.get_running_loop()
    await db._connection.set_trace_callback(cancel_at)
    writing = asyncio.create_task(write(db, "a", "b"))
    with pytest.raises(asyncio.CancelledError):
        await writing
    await write(db, "c")
    assert await notes(db) == ["first", "a", "b", "c"]


async def test_closing_waits_for_the_writes_that_were_asked_for(db):
    await asyncio.gather(write(db, "a"), write(db, "b"), db.close())
    await db.open()
    assert await notes(db) == ["first", "a", "b"]


async def test_a_lone_statement_fails_and_recovers_like_a_transaction(db):
    sql = "INSERT INTO notes VALUES (?1) RETURNING text"
    with pytest.raises(StoreError, match="check its disk"), failing_writes():
        await db.commit(sql, "lost")
    with pytest.raises(StoreError, match="is locked"), locked(db.path):
        await db.commit(sql, "lost")
    await db.commit(sql, "second")
    assert await notes(db) == ["first", "second"]
    assert await db.query("PRAGMA busy_timeout") == [(20,)]


async def test_a_debug_log_shows_no_stored_value(db, caplog):
    with caplog.at_level("DEBUG"):
        await write(db, "a token")
    assert "a token" not in caplog.text


def test_a_program_that_leaves_its_store_open_still_exits(tmp_path):
    program = "store = Store(sys.argv[1]); asyncio.run(store.open())"
    imports = "import asyncio, sys; from bot.store import Store"
    command = [sys.executable, "-c", f"{imports}; {program}", tmp_path / "tablee.db"]
    subprocess.run(command, cwd=ROOT, check=True, timeout=30)


async def test_no_read_in_a_crowd_sees_half_a_transaction(db):
    async def reader():
        return [len(await notes(db)) for _ in range(20)]

    async def writer():
        for _ in range(10):
            await write(db, "half", "whole")

    *counts, _, _ = await asyncio.gather(*(reader() for _ in range(5)), writer(), writer())
    seen = {count for some in counts for count in some}
    assert len(seen) > 1 and all(count % 2 for count in seen)
