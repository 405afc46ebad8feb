"""Every method of the store, on SQLite and on PostgreSQL."""

import asyncio
import random
import sqlite3
import time

import asyncpg
import pytest
import simcord
from msgspec.structs import replace

from bot import create_bot
from bot.shards import EVERY_SERVER, Shards
from bot.store import Change, Conflict, Posted, Store, StoreError
from bot.store.boxes import Proposal
from bot.store.panels import OpenPanel, Token
from bot.store.records import Named
from bot.store.results import Tally
from bot.store.schema import TABLES
from bot.store.snapshots import RECENT
from bot.tables.timing import CATCH_UP, DAY, HOUR
from tests.bot.samples import (
    ALICE,
    BRUNO,
    guild_on,
    open_table,
    play,
    post_board,
    result,
    revision,
    save,
    tables_at,
)
from tests.cogs import scripts
from tests.harness import following, open_world


@pytest.fixture
async def store(open_store, either_database):
    return await open_store(either_database)


async def set_status(store, table, status):
    snapshot = await store.load(table.id)
    await store.save(following(snapshot.with_table(replace(snapshot.table, status=status))))


async def counts(store):
    rows = {name: await store._db.query(f"SELECT count(*) FROM {name}") for name in TABLES}
    return {name: count for name, [[count]] in rows.items() if count}


async def test_a_table_comes_back_as_it_was_saved(store):
    table = await open_table(store, channel=2**63 - 1, now=1767225600.123456)
    assert (await store.load(table.id)).table == table
    assert (await store.load(table.id)).board is None

    await post_board(store, table, board := Posted(2**62, 1767225600.654321))
    await save(store, table, revision(1))
    await store.close()
    await store.open()

    snapshot = await store.load(table.id)
    assert (snapshot.board, snapshot.recent[0], snapshot.table.version) == (board, revision(1), 2)
    assert await store.load("no\0such") is None


async def test_a_load_has_the_latest_revision_then_the_last_public_ones(store):
    table = await open_table(store)
    history = [revision(number, public=number % 3 == 0) for number in range(1, 30)]
    history[21] = revision(22, public=False, restores=20)
    for count, move in enumerate(history, 1):
        await save(store, table, move)
        public = [earlier for earlier in history[: count - 1] if earlier.is_public]
        loaded = [earlier for earlier in (await store.load(table.id)).recent if earlier.number]
        assert loaded == [move, *reversed(public)][:RECENT]

    assert await store.revisions(table.id, 1) == history
    assert await store.revisions(table.id, 5, limit=2) == history[4:6]


async def test_tables_are_found_by_channel_and_by_server(store):
    first = await open_table(store)
    await set_status(store, first, "finished")
    replaced, running = await open_table(store), await open_table(store)
    await open_table(store, channel=2, guild=2)

    assert await store.running_in(1) == running.id and await store.running_in(3) is None
    assert await store.latest_in(1, "finished") == first.id
    assert await store.latest_in(1, "finished", "replaced") == replaced.id
    assert await store.latest_in(1, "ended") is None
    assert await store.busy_channels(1) == [1]


async def test_a_table_set_aside_frees_its_channel_and_never_wakes(store):
    aside, other = await open_table(store), await open_table(store, channel=2, now=5.0)
    await store.set_aside(aside.id)
    assert await store.running_in(1) is None and await store.load(aside.id)
    assert await store.next_wake() == other.waiting.due_since[0] + CATCH_UP


async def test_a_table_saved_from_an_old_reading_is_refused(store):
    table = await open_table(store)
    old = await store.load(table.id)
    await play(store, table)
    with pytest.raises(Conflict):
        await store.save(following(old.with_table(replace(table, status="ended"))))
    assert (await store.load(table.id)).table.status == "running"


async def test_of_two_connections_only_one_moves_starts_or_claims(
    store, open_store, either_database
):
    async def race(act):
        return await asyncio.gather(act(store), act(rival), return_exceptions=True)

    rival, table = await open_store(either_database), await open_table(store)
    fresh = await store.load(table.id)
    moves = await race(lambda s: s.save(following(fresh, revision(1))))
    elsewhere = replace(table, place=replace(table.place, channel=2))
    starts = await race(
        lambda s: s.save(Change(fresh.with_table(replace(elsewhere, id=f"{id(s)}")), 0))
    )
    claims = await race(lambda s: s.claim(DAY, 2 * DAY, 8))

    assert {*map(type, moves)} == {*map(type, starts)} == {Conflict, type(None)}
    assert sorted(channel for claim in claims for _, channel in claim) == [1, 2]


async def test_several_stores_set_up_one_database_together(open_store, either_database):
    first, *others = await asyncio.gather(*(open_store(either_database) for _ in range(4)))
    table = await open_table(first)
    assert [await other.running_in(1) for other in others] == [table.id] * 3


async def test_one_failed_transaction_takes_no_other_move_with_it(store):
    broken, *others = [await open_table(store, channel) for channel in range(30)]
    twice = store.save(following(await store.load(broken.id), revision(0)))
    failure, *_ = await asyncio.gather(
        twice, *(play(store, table) for table in others), return_exceptions=True
    )
    assert isinstance(failure, sqlite3.IntegrityError | asyncpg.UniqueViolationError)
    assert (await store.load(broken.id)).table.version == 0
    assert [(await store.load(table.id)).revision for table in others] == [1] * 29


async def test_a_cancelled_save_goes_through_and_wedges_nothing(store):
    table, deadline = await open_table(store), time.monotonic() + 10
    closed = (await store.load(table.id)).with_table(replace(table, closed=True))
    saving = asyncio.create_task(store.save(following(closed)))
    await asyncio.sleep(0)
    saving.cancel()
    while not (await store.load(table.id)).table.version:
        assert time.monotonic() < deadline
    await play(store, table)
    snapshot = await store.load(table.id)
    assert (snapshot.table.closed, snapshot.revision) == (True, 1)


async def test_components_are_stored_once_and_go_with_their_last_table(store):
    first, second = await open_table(store, 1), await open_table(store, 2)
    await save(store, first, results=[result(first.id)])
    assert (await counts(store))["boxes"] == 1
    assert b"Slurp" not in (await store.load(first.id)).recent[0].position

    await store.delete(first.id)
    assert await store.load(first.id) is None and (await store.load(second.id)).state
    await store.delete(second.id)
    assert await counts(store) == {"results": 1, "records": 2}


async def test_components_may_be_pruned_as_a_new_table_takes_them(store):
    table = await open_table(store)
    for channel in range(2, 30):
        _, table = await asyncio.gather(store.delete(table.id), open_table(store, channel))
        assert await store.load(table.id)


async def test_the_earliest_tables_of_ones_own_shards_are_claimed(store):
    assert await store.next_wake() is None
    tables = [await open_table(store, n, guild_on(n % 4, 4), now=float(n)) for n in range(8)]
    low, high = Shards(0, 1, 4), Shards(2, 3, 4)
    assert (await store.next_wake(low), await store.next_wake(high)) == (CATCH_UP, CATCH_UP + 2)

    assert await store.claim(CATCH_UP + 1, DAY, 8, high) == []
    assert set(await store.claim(CATCH_UP + 9, DAY, 3, high)) == {
        (tables[n].id, n) for n in (2, 3, 6)
    }
    assert (await store.next_wake(low), await store.next_wake(high)) == (CATCH_UP, CATCH_UP + 7)
    await store.set_wake(tables[2].id, 1.5)
    assert await store.claim(2, DAY, 8) == [(tables[2].id, 2)]


async def test_results_are_tallied_and_ranked(store):
    table = await open_table(store)
    pair = [result("a", seat, score=9, won=1) for seat in (0, 1)]
    others = [result("b", score=9, at=5.0), result("c", score=99, computer=1, person=None)]
    others += [other_game := result("d", game="tavernes", score=-1), result("e", guild=2, score=50)]
    await save(store, table, results=pair + others)

    assert await store.results.records(1) == [pair, [other_game]]
    assert await store.results.of(ALICE.id, 1) == [
        Tally("affames", "", "", played=2, won=1, best=9),
        Tally("tavernes", "", "", played=1, won=0, best=-1),
    ]


async def test_a_nul_in_a_name_does_not_keep_a_game_from_ending(store):
    table = await open_table(store)
    await save(store, table, results=[result(table.id, name="A\0?1")])
    [[saved]] = await store.results.records(1)
    assert saved.name[::2] == "A?"


async def test_a_person_has_one_proposal_which_a_server_can_adopt(store):
    boxes = store.boxes
    for mark in ("old", "new"):
        await boxes.propose(1, "affames", Named(1, "Zoé"), Proposal(mark, b"box"), is_sent=True)
    assert await boxes.awaiting(1, "affames", most=25) == {"new": "Zoé"}
    assert not await boxes.proposal(1, "affames", "old")
    assert not await boxes.proposal(2, "affames", "new")
    assert await boxes.in_use(1, "affames") is None

    await boxes.adopt(1, "affames", await boxes.proposal(1, "affames", "new"))
    assert await boxes.in_use(1, "affames") == b"box"
    assert await boxes.in_use(2, "affames") is None


async def test_a_message_is_one_panel_until_it_expires_or_its_reader_is_a_stranger(store):
    async def save_panel(panel, now=0):
        await store.panels.save(panel, now)
        return await store.panels.load(0, EVERY_SERVER)

    table, other = await open_table(store), await open_table(store, channel=2)
    first = OpenPanel(table.id, ALICE.id, "fr", ("dice",), True, Token("a", 7, True, until=9))
    pressed = OpenPanel(other.id, ALICE.id, "en", ("shop",), False, Token("b", 7, False, until=20))
    later = first._replace(token=Token("c", 8, True, until=30))
    assert await save_panel(first) == [first]
    assert await save_panel(pressed) == [pressed]
    assert await save_panel(later, now=20) == [later]
    assert await save_panel(later._replace(person=999)) == []


async def test_reminders_are_switched_off_and_on(store):
    for wanted in (False, False, True):
        await store.people.set_reminders(BRUNO, wanted=wanted)
        assert await store.people.wants_reminders(BRUNO) == wanted
        assert await store.people.wants_reminders(ALICE.id)


async def test_a_person_is_erased_and_nobody_else(store):
    table = await open_table(store)
    outcome = [result(table.id), result(table.id, 1, person=BRUNO)]
    await save(store, table, revision(1), newcomers={BRUNO}, results=outcome)
    await store.people.set_reminders(ALICE.id, wanted=False)
    assert await store.people.tables_of(ALICE.id) == [(table.id, 1)]

    await store.people.erase_from(table.id, ALICE.id)
    await store.people.erase(ALICE.id)

    assert await store.people.tables_of(ALICE.id) == []
    assert await store.people.tables_of(BRUNO) == [(table.id, 1)]
    assert await store.people.wants_reminders(ALICE.id)
    assert [move.person for move in await store.revisions(table.id)] == [None, None]
    assert await store.results.records(1) == [
        [outcome[0]._replace(person=None, name=""), outcome[1]]
    ]


async def test_forgetting_starts_over_if_another_process_moves(store, monkeypatch):
    table = await open_table(store)

    async def overtaken(*args, **kwargs):
        monkeypatch.undo()
        await play(store, table)
        await store.save(*args, **kwargs)

    monkeypatch.setattr(store, "save", overtaken)
    assert await tables_at(store).forget(ALICE.id) == [table.id]
    snapshot = await store.load(table.id)
    assert (snapshot.revision, snapshot.table.people) == (1, set())


@pytest.mark.usefixtures("few_pictures")
async def test_a_whole_game_with_a_reminder_and_a_restart(either_database):
    async with open_world(either_database) as world:
        await scripts.start(world, "affames", 1)
        await world.wait(HOUR + 1)
        assert [message.text[0] for message in world.messages()].count("⏰") == 1
        await world.restart()
        await scripts.play_to_the_end(world, random.Random(1))
        assert "Game over" in world.messages()[-1].text
        await world.wait(31 * DAY)
        assert await counts(world.store) == {"results": 1, "servers": 1}  # A defeat is no record.


async def test_the_bot_runs_under_plain_simcord(either_database):
    bot = create_bot(either_database)
    try:
        async with simcord.run(bot) as env:
            guild = env.create_guild()
            channel, alice = guild.create_text_channel("a"), guild.add_member(env.create_user("A"))
            await alice.slash(channel, "affames start", players=1)
            await env.advance_time(3 * DAY)
            assert len(channel.history()) == 4
    finally:
        await bot.close()


async def test_a_closed_store_says_so(store):
    await store.close()
    with pytest.raises(StoreError, match="closed"):
        await store.running_in(1)


async def test_an_unwritable_database_says_what_to_do(tmp_path):
    with pytest.raises(StoreError, match="TABLEE_DATABASE"):
        await Store(tmp_path / "missing" / "tablee.db").open()
