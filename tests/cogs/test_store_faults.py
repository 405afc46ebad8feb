"""What players see when the database fails during play."""

import contextlib

import pytest

from bot.store import StoreError
from bot.store.sqlite import faults, files
from bot.tables.timing import HOUR, MINUTE
from tests.bot.test_database_faults import failing_writes, locked
from tests.cogs.scripts import next_move, play, start

pytestmark = pytest.mark.usefixtures("no_pictures")


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(files, "LOCK_TIMEOUT", 0.02)


@contextlib.contextmanager
def full(_):
    with pytest.MonkeyPatch.context() as patch, failing_writes():
        patch.setattr(faults, "free_bytes", lambda path: 0)
        patch.setattr("logging.StreamHandler.emit", lambda *_: None)  # No file can be written.
        yield


@pytest.mark.parametrize("fault", [locked, full])
async def test_a_move_is_refused_while_the_fault_lasts(new_world, rng, fault):
    async with new_world() as world:
        world.expect_errors = True
        await start(world, "affames")
        tap, before = await next_move(world, rng), await world.snapshot()
        with fault(world.database):
            answer = await world.send(tap)
        assert "was not saved" in answer.said and await world.snapshot() == before
        [error] = world.errors
        assert f"is {fault.__name__}" in error.getMessage()
        await world.send(tap)
        assert await world.revision() == 1 and await world.board_is_current()


async def test_a_reminder_waits_for_a_lock_to_end(new_world):
    async with new_world() as world:
        world.expect_errors = True
        await start(world, "affames")
        await world.wait(MINUTE)
        with locked(world.database):
            await world.wait(HOUR + MINUTE)
        assert len(world.messages()) == 1 and len(world.errors) <= 3
        await world.wait(MINUTE)
        assert len(world.messages()) == 2


async def test_a_saved_move_is_not_denied_when_only_its_board_goes_unrecorded(
    new_world, monkeypatch
):
    async def refuse_a_new_board(change):
        if change.snapshot.board.message != first.id:
            raise faults.full(world.database)
        await save(change)

    async with new_world() as world:
        world.expect_errors = True
        await start(world, "affames")
        first, save = world.board(), world.store.save
        await world.wait(55 * MINUTE)
        with monkeypatch.context() as patch:
            patch.setattr(world.store, "save", refuse_a_new_board)
            assert not (await world.press(world.players[0], "pass")).said
        await world.wait(MINUTE)
        assert len(world.messages()) == 2 and "**Alice** passes" in world.board().text


@pytest.mark.parametrize("damage", ["tables SET record", "revisions SET position"])
async def test_one_unreadable_table_stops_no_other_and_frees_its_channel(new_world, rng, damage):
    async with new_world() as world:
        world.expect_errors = True
        alice, broken = world.players[0], world.guild.create_text_channel("broken")
        await start(world, "affames", channel=broken)
        await world.board(broken).press(alice, "pass")
        await world.store._db.query(f"UPDATE {damage} = x'7b7d'")
        await start(world, "affames")
        await world.restart()
        await world.wait(5 * HOUR)
        assert len(world.errors) == 1 and world.messages()[-1].text.startswith("⏰")
        await play(world, rng)

        assert "cannot read this game" in (await world.board(broken).press(alice, "pass")).said
        question = (await world.slash(alice, "table end", broken)).private
        if question.controls:
            await question.press(alice, "end")
        await world.slash(alice, "whouaaa start", broken)
        assert "Whouaaa" in world.messages(broken)[-1].text


async def test_a_saved_move_is_not_denied_when_the_database_fails_just_after_it(
    new_world, monkeypatch
):
    async with new_world() as world:
        world.expect_errors = True
        await start(world, "affames")
        save = world.store.save

        async def gone(*_):
            raise StoreError("The database has gone away.")

        with monkeypatch.context() as patch:

            async def save_then_fail(*arguments, **options):
                await save(*arguments, **options)
                patch.setattr(world.store, "load", gone)

            patch.setattr(world.store, "save", save_then_fail)
            answer = await world.press(world.players[0], "Pass")
        assert not answer.said and "**Alice** passes" in world.board().text
        assert await world.revision() == 1
