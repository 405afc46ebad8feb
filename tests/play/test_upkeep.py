"""The bot looks after itself: backups, restoring, its log and its status."""

import asyncio
import errno
import logging
import os
import re
import sqlite3
import sys
import time
from contextlib import closing
from datetime import datetime

import pytest

from bot import backups, logs
from bot.health import WELL, HealthFile
from bot.play.requests import Request
from bot.shards import EVERY_SERVER
from bot.store import Store, StoreError
from bot.store.sqlite import copies, faults, files
from bot.tables.timing import DAY
from tests.bot.test_cli import tablee
from tests.play.conftest import ALICE, BRUNO, HERE, Club
from tests.released.freeze import HERE as RELEASED
from tests.released.thaw import restore_database

HOST, STATUS = ALICE._replace(is_host=True), Request("status", ())
FORGET = Request("me", ("sure",), "forget")


@pytest.fixture
def database(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return club.store.address


def old_copy(database, days):
    copy = copies.make(database).rename(copies.folder_of(database) / f"{days}.db")
    os.utime(copy, (time.time() - days * DAY,) * 2)
    return copy


def kept(database):
    return sorted(file.name for file in copies.folder_of(database).iterdir())


async def run(words):
    return await asyncio.to_thread(tablee, words)


async def reopened(database):
    store = Store(database)
    await store.open()
    return Club(store)


async def test_one_copy_is_made_a_night_and_a_week_is_kept(database):
    for days in (8, 6, 1):
        old_copy(database, days)
    for _ in range(2):
        assert await backups.tend(database)
        assert len(kept(database)) == 3 and "8.db" not in kept(database)
    assert files.is_intact(copies.newest(database))
    assert copies.newest(database).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("hour", "is_due"), [(2, False), (3, True), (19, True)])
def test_a_copy_is_due_from_three_in_the_morning(database, hour, is_due):
    copies.make(database).rename(copies.folder_of(database) / "2030-05-01-220000.db")
    assert copies.is_due(database, datetime(2030, 5, 2, hour, 30)) == is_due


def test_copying_the_folder_does_not_change_which_copy_is_the_newest(database):
    latest = copies.make(database)
    stale = latest.with_name("2020-01-01-030000.db")
    stale.write_bytes(latest.read_bytes())
    os.utime(stale, (time.time() + 60,) * 2)
    copies.prune(database)
    assert copies.newest(database) == latest and not stale.exists()


async def test_a_full_disk_costs_backups_but_never_the_newest(database, monkeypatch, caplog):
    for days in (3, 30):
        old_copy(database, days)
    monkeypatch.setattr(faults, "free_bytes", lambda _: faults.LITTLE_ROOM - 1)
    assert not await backups.tend(database)
    assert kept(database) == ["3.db"] and "no room for a backup" in caplog.text


async def test_a_damaged_database_never_takes_the_last_good_copys_place(database, monkeypatch):
    old_copy(database, 30)
    monkeypatch.setattr(files, "is_intact", lambda _: False)
    assert not await backups.tend(database) and kept(database) == ["30.db"]


async def test_a_copy_is_made_before_a_migration_and_only_then(tmp_path, open_store):
    database = tmp_path / "old.db"
    await restore_database(RELEASED / "format-2", database, tmp_path)
    await backups.before_migration(database)
    await open_store(database)
    await backups.before_migration(database)
    assert len(kept(database)) == 1 and files.version_of(copies.newest(database)) == 2


async def test_restoring_brings_games_back_and_nobody_who_was_forgotten(club, database):
    await club.start(ALICE, "affames", 2)
    await club.press(BRUNO, "pass")
    copies.make(database)
    await club.ask(BRUNO, FORGET)
    await club.press(ALICE, "pass")
    await club.store.close()
    database.write_bytes(b"not a database any more")

    result = await run("restore")
    assert result.exit_code == 0 and "forgotten again: 1" in result.stdout
    assert b"Bruno" not in database.read_bytes()
    again = await reopened(database)
    snapshot = await again.snapshot()
    await again.store.close()
    assert (snapshot.revision, snapshot.table.people) == (1, {ALICE.id})


async def test_someone_who_came_back_before_the_backup_is_restored_with_it(club, database):
    await club.ask(ALICE, FORGET)
    await club.start(ALICE, "affames", 2)
    copies.make(database)
    await club.store.close()
    assert "forgotten again: 0" in (await run("restore")).stdout
    assert b"Alice" in database.read_bytes()


async def test_a_crash_while_forgetting_is_finished_at_the_next_start(club):
    await club.start(ALICE, "affames", 2)
    await club.store.forgettings.begin(ALICE.id)
    assert await club.tables.finish_forgetting() == 1 and not (await club.snapshot()).table.people
    assert not await club.store.forgettings.owed()


async def test_a_failed_try_to_be_forgotten_is_settled_by_the_next(club):
    await club.store.forgettings.begin(ALICE.id)
    await club.ask(ALICE, FORGET)
    await club.start(ALICE, "affames", 2)
    assert await club.tables.finish_forgetting() == 0


async def test_forgetting_on_a_full_disk_blames_the_disk(club, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(StoreError, match="is full"):
        await club.store.forgettings.begin(ALICE.id)


def test_a_restore_never_replaces_another_programs_database(database, tmp_path):
    with closing(sqlite3.connect(other := tmp_path / "recipes.db")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = other.read_bytes()
    with pytest.raises(StoreError, match="another program's"):
        copies.restore(other, copies.make(database))
    assert other.read_bytes() == before


async def test_a_refused_restore_leaves_the_database_alone(club, database, tmp_path):
    await club.start(ALICE, "affames", 2)
    assert "There is no backup" in (await run("restore")).stderr
    for content in (b"JFIF" * 999, b""):
        (tmp_path / "holiday.jpg").write_bytes(content)
        assert "is not a backup" in (await run("restore holiday.jpg")).stderr
    assert (await club.snapshot()).table.people == {ALICE.id}
    assert not copies.folder_of(database).exists()


async def test_status_health_and_doctor_agree_on_a_full_disk(club, database, monkeypatch):
    HealthFile(database.with_name("tablee.health")).write(WELL)
    assert "Nothing needs doing" in (await club.ask(HOST, STATUS)).private.text
    assert (await run("health")).exit_code == 0
    monkeypatch.setattr(faults, "free_bytes", lambda _: 0)
    monkeypatch.setattr(sys.modules["bot.cli.doctor"], "check_drawing", list)
    health, doctor = await run("health"), await run("doctor")
    told = (await club.ask(HOST, STATUS)).private.text, health.stdout, doctor.stdout
    assert all("has 0 MB left" in text for text in told) and health.exit_code == 1
    assert WELL not in doctor.stdout


async def test_a_database_that_reads_but_takes_no_write_is_a_fault(club, monkeypatch):
    async def refuse(*_):
        raise StoreError("Over quota.")

    await club.tables.uptime.begin(EVERY_SERVER)
    monkeypatch.setattr(club.store._db, "commit", refuse)
    await club.tables.uptime.note_served()
    assert "Over quota" in (await club.ask(HOST, STATUS)).private.text


async def test_only_the_host_sees_the_status(club):
    await club.start(ALICE, "affames", 2)
    assert "Only the owner" in (await club.ask(BRUNO._replace(manager=True), STATUS)).private.text
    assert "Games under way: **1**" in (await club.ask(HOST, STATUS)).private.text


async def test_a_failures_reference_finds_it_in_a_file_without_names(club, tmp_path, monkeypatch):
    async def fail(*_):
        raise ValueError(f"cannot seat {ALICE.name}")

    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    logs.log_to_file_too(file := tmp_path / "tablee.log")
    monkeypatch.setattr(club.store, "save", fail)
    [reference] = re.findall(
        "`([0-9a-f]{6})`", (await club.start(ALICE, "affames", 2)).private.text
    )
    logging.getLogger().handlers[0].close()
    written = file.read_text("utf-8")
    assert f"channel {HERE.channel} (reference {reference})" in written
    assert "in fail" in written and "ValueError" in written and "Alice" not in written
