"""/table forget, checked against the bytes on disk."""

import pytest

from bot.store.sqlite import files
from bot.tables.timing import DAY
from tests.cogs.scripts import play, play_to_the_end, start

pytestmark = pytest.mark.usefixtures("no_pictures")


def traces(world, person):
    stored = b"".join(file.read_bytes() for file in world.database.parent.iterdir())
    forms = (person.name.encode(), str(person.id).encode(), person.id.to_bytes(8))
    return [form for form in forms if form in stored]


async def forget(world, person):
    question = (await world.slash(person, "table forget")).private
    return (await question.press(person, "sure")).said


async def test_nothing_on_disk_names_someone_forgotten_and_the_others_play_on(new_world, rng):
    async with new_world() as world:
        alice, bruno, chloe, _ = world.players
        await start(world, "whouaaa")
        await play_to_the_end(world, rng)
        await start(world, "tavernes")
        await play(world, rng, 3)
        await (await world.slash(alice, "table concede")).private.press(alice, "concede")
        await start(world, "affames")
        await play(world, rng, 3)
        await world.slash(alice, "table leave")
        await world.wait(7 * DAY)
        world.deny(world.channel, create_public_threads=True)
        await world.slash(alice, "whouaaa start")  # Left unconfirmed.
        await world.slash(alice, "table reminders", on=False)
        world.channel = world.guild.create_text_channel("elsewhere")
        await start(world, "affames")
        await play(world, rng, 3)
        before, question = await world.state(), await world.slash(alice, "table forget")
        assert len(traces(world, alice)) == 3

        said = (await question.private.press(alice, "sure")).said
        assert "Done" in said and "Earlier backups hold them" in said
        assert not traces(world, alice) and len(traces(world, bruno)) == 3
        assert "Alice" not in world.board().text + world.board().alt
        assert await world.state() == before and await world.holders() == ["", "Bruno"]
        stats = (await world.slash(bruno, "table stats")).said
        assert "by Bruno" in stats and "1 played" in stats
        await world.press(chloe, "join")
        await play(world, rng, 3)
        assert not traces(world, alice)


async def test_an_unreadable_table_is_deleted_to_forget_its_player(new_world):
    async with new_world() as world:
        await start(world, "affames")
        await world.store._db.query("UPDATE tables SET record = substr(record, 2)")
        await forget(world, world.players[0])
        assert not traces(world, world.players[0])


async def test_a_failed_scrub_is_the_hosts_concern(new_world, monkeypatch):
    monkeypatch.setattr(files, "LOCK_TIMEOUT", 0.02)
    async with new_world() as world:
        world.expect_errors = True
        await start(world, "affames")
        with files.reading(world.database) as reader:
            reader.executescript("BEGIN; SELECT * FROM tables")
            assert "Done" in await forget(world, world.players[0])
        [error] = world.errors
        assert "is locked" in error.getMessage() and await world.holders() == ["", "Bruno"]


async def test_forgetting_is_a_heavy_command(new_world):
    async with new_world() as world:
        answers = [await forget(world, world.players[0]) for _ in range(11)]
        assert "Done" in answers[9] and "a lot at once" in answers[10]
