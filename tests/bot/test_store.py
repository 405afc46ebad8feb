import asyncio
import sqlite3

import pytest
from msgspec.structs import replace

from bot.store import Conflict, Origin, Start, Store, StoreError
from bot.tables import Person, Tables
from bot.tables.opening import Venue, start
from rules.affames.moves import Pass

ALICE = Person(1, "Alice")


@pytest.fixture
async def tables(tmp_path):
    store = Store(tmp_path / "tablee.db")
    await store.open()
    yield Tables(store, clock=lambda: 0.0)
    await store.close()


async def open_table(tables, channel=1):
    return (
        await start(tables, Venue(1, channel), ALICE, Start(1, "Alice", "en", "affames", 1, {}))
    ).table


async def play(tables, table):
    async with tables.visit(table.id, table.channel, ALICE) as visit:
        visit.play([Pass(0)], Origin(0))


async def test_a_table_saved_from_an_old_reading_is_refused(tables):
    table = await open_table(tables)
    await play(tables, table)
    with pytest.raises(Conflict):
        await tables.store.save(replace(table, version=1, status="ended"))
    assert (await tables.store.load(table.id)).table.status == "running"


async def test_one_failed_transaction_takes_no_other_move_with_it(tables):
    broken, *others = [await open_table(tables, channel) for channel in range(30)]
    first = (await tables.store.load(broken.id)).recent[0]
    twice = tables.store.save(replace(broken, version=1), first)
    failure, *_ = await asyncio.gather(
        twice, *(play(tables, table) for table in others), return_exceptions=True
    )
    assert isinstance(failure, sqlite3.IntegrityError)
    assert (await tables.store.load(broken.id)).table.version == 0
    assert [(await tables.store.load(table.id)).revision for table in others] == [1] * 29


async def test_a_cancelled_save_does_not_wedge_the_store(tables):
    table = await open_table(tables)
    saving = asyncio.create_task(tables.store.save(replace(table, version=1, closed=True)))
    await asyncio.sleep(0)
    saving.cancel()
    await asyncio.sleep(0)
    await play(tables, table)
    snapshot = await tables.store.load(table.id)
    assert (snapshot.table.closed, snapshot.revision) == (True, 1)


async def test_components_are_stored_once(tables, tmp_path):
    for channel in range(3):
        table = await open_table(tables, channel)
    assert await tables.store._db.query("SELECT count(*) FROM boxes") == [(1,)]
    assert b"Slurp" not in (await tables.store.load(table.id)).recent[0].position


async def test_an_unwritable_database_says_what_to_do(tmp_path):
    with pytest.raises(StoreError, match="TABLEE_DATABASE"):
        await Store(tmp_path / "missing" / "tablee.db").open()
