"""Each kind of place either works or says what to do, before a table is made."""

import pytest

from bot.tables.timing import MINUTE
from tests.cogs.scripts import play, start

pytestmark = pytest.mark.usefixtures("no_pictures")


async def refusal_to_start(world):
    answer = await world.slash(world.players[0], "whouaaa start")
    assert not world.messages() and not await world.store.running_in(world.channel.id)
    return answer.said


async def plays(world, rng):
    await start(world, "whouaaa")
    await world.wait(55 * MINUTE)  # So that it needs the channel, and not only tokens.
    await world.slash(world.players[0], "table language", language="fr")
    await play(world, rng, 2)
    return "On attend" in world.board().text


async def test_a_private_thread_works_once_the_bot_is_mentioned(new_world, rng):
    async with new_world() as world:
        world.channel = world.open_thread(private=True)
        assert "Mention me here" in await refusal_to_start(world)
        world.env.backend.add_thread_member(world.channel.id, world.env.backend.bot_user.id)
        assert await plays(world, rng)


async def test_a_locked_thread_works_once_it_is_unlocked(new_world, rng):
    async with new_world() as world:
        parent, world.channel = world.channel, world.open_thread()
        world.deny(parent, manage_threads=True)
        await world.set_thread(world.channel, locked=True)
        assert "unlock it" in await refusal_to_start(world)
        await world.set_thread(world.channel, locked=False)
        assert await plays(world, rng)


async def test_what_a_locked_thread_missed_is_shown_when_it_is_unlocked(new_world):
    async with new_world() as world:
        world.channel = world.open_thread()
        await start(world, "affames")
        tap = world.board().tap(world.players[0], "pass")
        await world.set_thread(world.channel, locked=True)
        assert (await world.send(tap)).dropped
        await world.slash(world.players[0], "table language", language="fr")
        await world.wait(5 * MINUTE)
        await world.set_thread(world.channel, locked=False)
        assert "On attend" in world.board().text


async def test_an_archived_thread_and_a_forum_post_work(new_world, rng):
    async with new_world() as world:
        world.channel = world.open_thread(parent=world.guild.create_forum_channel("forum"))
        await world.set_thread(world.channel, archived=True)
        assert await plays(world, rng)


async def test_a_voice_channels_chat_needs_connect(new_world, rng):
    async with new_world() as world:
        world.channel = world.guild.create_voice_channel("lounge")
        world.deny(world.channel, connect=True)
        assert "**Connect**" in await refusal_to_start(world)
        world.deny(world.channel)
        assert await plays(world, rng)


async def test_an_edit_refused_for_an_unknown_reason_gives_a_new_board(new_world):
    async with new_world() as world:
        await start(world, "affames")
        old = world.board()
        world.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035)
        for path in ("/webhooks/*", "/channels/*"):
            world.env.inject_error("PATCH", path, status=400, code=50035, times=None)
        await world.press(world.players[0], "pass")
        assert world.board().id != old.id and "**Alice** passes" in world.board().text
