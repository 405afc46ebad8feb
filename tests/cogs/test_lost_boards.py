"""Time, moderators and permissions take the board or its channel away, and no game is lost."""

import pytest

from bot.tables.timing import DAY, HOUR, MINUTE
from rules import GAMES
from tests.cogs.scripts import SCRIPTS, next_move, play, start

pytestmark = [pytest.mark.parametrize("game", GAMES), pytest.mark.usefixtures("no_pictures")]


async def play_until_the_board_changes(world, rng):
    shown = (await world.snapshot()).public
    while (await world.snapshot()).public == shown:
        await play(world, rng)


@pytest.mark.parametrize("pause", [20 * MINUTE, 5 * DAY])
async def test_play_resumes_after_every_token_has_expired(new_world, game, rng, pause):
    async with new_world() as world:
        await start(world, game)
        await play(world, rng, 2)
        tap = await next_move(world, rng)
        await world.wait(pause)
        since = len(world.env.http_requests)
        await world.send(tap)
        await play(world, rng, 2)
        assert await world.revision() == 5 and await world.board_is_current()
        assert len(world.env.http_requests) - since < 20


async def test_a_board_is_updated_with_no_token_at_all(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        await world.wait(20 * MINUTE)
        world.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
        await world.slash(world.players[1], "table leave")
        await world.press(world.players[2], "join")
        await play(world, rng)


async def test_an_hour_old_board_is_posted_anew(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        old = world.board()
        await world.wait(HOUR + 1)
        await play_until_the_board_changes(world, rng)
        assert world.board().id != old.id and not old.controls


async def test_a_board_that_cannot_be_edited_is_replaced_without_retries(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        await play(world, rng)
        old, since = world.board(), len(world.env.http_requests)
        path = f"/channels/*/messages/{old.id}"
        world.env.inject_error("PATCH", "/webhooks/*", status=429, code=30046, times=None)
        world.env.inject_error("PATCH", path, status=429, code=30046, times=None)
        await world.slash(world.players[0], "table language", language="fr")
        live = world.boards()[-1]
        assert (await world.snapshot()).board.message == live.id != old.id
        assert "On attend" in live.text and await world.revision() == 1
        assert len(world.env.http_requests) - since <= 7 and world.board().id == live.id


@pytest.mark.parametrize("command", ["table board", "table leave"])
async def test_a_deleted_board_comes_back(new_world, game, rng, command):
    async with new_world() as world:
        await start(world, game)
        await play(world, rng, 2)
        before = await world.state()
        world.env.backend.delete_message(world.channel.id, world.board().id)
        warning = (await world.slash(world.players[1], command)).private
        if warning and "anyway.leave" in warning.payloads("table"):
            await warning.press(world.players[1], "anyway.leave")
        assert await world.state() == before
        await world.press(world.players[1], world.board().payloads("table")[0])
        await play(world, rng)


async def test_an_archived_thread_is_reopened_by_a_new_board(new_world, game, rng):
    async with new_world() as world:
        world.channel = world.open_thread()
        await start(world, game)
        old = world.board()
        await world.set_thread(world.channel, archived=True)
        await world.slash(world.players[0], "table language", language="fr")
        assert world.board().id != old.id
        await play(world, rng)


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("attach_files", "Attach Files"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_a_start_names_the_missing_permission(new_world, game, permission, name):
    async with new_world() as world:
        parent = world.channel
        if "threads" in permission:
            world.channel = world.open_thread()
        world.deny(parent, **{permission: True})
        answer = await world.slash(world.players[0], f"{game} start", **SCRIPTS[game].options(2))
        assert f"**{name}**" in answer.said
        assert not world.messages() and not await world.store.running_in(world.channel.id)


async def test_play_resumes_once_a_permission_is_back(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        await play(world, rng, 2)
        before = await world.state()
        world.deny(world.channel, send_messages=True)
        world.env.inject_error("*", "/channels/*", status=403, code=50013, times=None)
        await world.wait(2 * HOUR)  # A reminder is refused meanwhile.
        answer = await world.slash(world.players[0], "table language", language="fr")
        assert "**Send Messages**" in answer.said

        world.deny(world.channel)
        world.env.backend.faults.clear()
        await world.slash(world.players[0], "table board")
        assert await world.state() == before and "On attend" in world.board().text
        await play(world, rng)


@pytest.mark.parametrize("gone", ["channel", "thread", "unnoticed"])
async def test_a_deleted_channel_ends_its_game_quietly(new_world, game, gone):
    async with new_world() as world:
        if gone == "thread":
            world.channel = world.open_thread()
        await start(world, game)
        table_id = (await world.snapshot()).table.id
        if gone == "unnoticed":  # Until the first reminder.
            world.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
        else:
            world.env.backend.delete_channel(world.channel.id)
        await world.wait(HOUR + 1 if gone == "unnoticed" else 1)
        assert (await world.store.load(table_id)).table.status == "ended"
        requests = len(world.env.http_requests)
        await world.wait(31 * DAY)
        assert len(world.env.http_requests) == requests and not await world.store.load(table_id)
