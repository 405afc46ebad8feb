"""Whatever Discord refused or the process missed is shown, with nobody pressing."""

import asyncio
from itertools import pairwise

import discord
import pytest

from bot.tables.timing import DAY, HOUR, MINUTE
from rules import GAMES
from tests.cogs.scripts import play, start

pytestmark = pytest.mark.usefixtures("no_pictures")


def break_discord(world, *paths, status=503, code=0):
    for path in paths:
        world.env.inject_error("*", path, status=status, code=code, times=None)


def channel_writes(world):
    return world.wire.writes[str(world.channel.id)]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_robots_move_is_shown_once_discord_is_back(new_world, in_process, restart):
    async with new_world() as world:
        await start(world, "affames", seated=1, computers=1)
        break_discord(world, "/channels/*", "/webhooks/*")
        await world.press(world.players[0], "Pass")
        await world.wait(10 * MINUTE)
        assert "Waiting for 🔵 **Robot**" in world.board().text
        if restart:
            await world.restart()
        world.env.backend.faults.clear()
        await world.wait(MINUTE)
        assert "No creature can be fed" in world.board().text


async def test_retries_back_off_and_the_presser_is_told(new_world):
    async with new_world() as world:
        await start(world, "affames")
        world.env.inject_error("POST", "/interactions/*/callback")
        break_discord(world, "/channels/*", "/webhooks/*/messages/*")
        assert "will catch up" in (await world.press(world.players[0], "pass")).said
        await world.wait(3 * MINUTE)
        gaps = [round(later - earlier) for earlier, later in pairwise(channel_writes(world))]
        assert gaps[:7] == [2, 2, 4, 8, 16, 30, 30]


@pytest.mark.parametrize(
    ("code", "cause"), [(50013, "check my permissions"), (160005, "thread is locked")]
)
async def test_a_lasting_refusal_is_not_hammered_and_is_named_at_the_next_press(
    new_world, code, cause
):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "whouaaa")
        await world.wait(20 * MINUTE)
        break_discord(world, "/channels/*", status=403, code=code)
        await world.slash(alice, "table language", language="fr")
        await world.wait(DAY)
        assert len(set(channel_writes(world))) < 10
        await world.restart()
        answer = await world.press(bruno, "menu")
        assert cause in answer.said


async def test_a_permission_that_comes_back_is_used_at_once_even_after_a_restart(new_world):
    async with new_world() as world:
        await start(world, "affames")
        world.deny(world.channel, send_messages=True)
        world.env.backend.delete_message(world.channel.id, world.board().id)
        answer = await world.slash(world.players[0], "table language", language="fr")
        assert "**Send Messages**" in answer.said
        await world.wait(HOUR / 2)
        await world.restart()
        world.deny(world.channel)
        await world.wait(1)
        assert "On attend" in world.board().text


async def test_a_board_that_cannot_be_posted_anew_is_still_edited(new_world, in_process):
    async with new_world() as world:
        await start(world, "tavernes", seated=1, computers=1)
        world.deny(world.channel, send_messages=True)
        await world.wait(2 * HOUR)  # Its reminder is refused too.
        panel = (await world.slash(world.players[0], "table seats")).result.response
        await world.seen(panel).press(world.players[0], "hints.off")
        assert "hint" not in world.board().payloads("table")


async def test_a_deleted_board_comes_back_by_itself(new_world):
    async with new_world() as world:
        await start(world, "affames")
        await world.wait(MINUTE)
        await world.restart()
        world.env.backend.delete_message(world.channel.id, world.board().id)
        await world.wait(MINUTE)
        assert world.board().id == (await world.snapshot()).board.message


async def test_an_edit_that_lands_late_does_not_overwrite_the_last_board(new_world, monkeypatch):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames")
        await world.wait(20 * MINUTE)
        edit = discord.PartialMessage.edit

        async def late(*arguments, **parts):
            monkeypatch.setattr(discord.PartialMessage, "edit", edit)
            await asyncio.sleep(70)
            return await edit(*arguments, **parts)

        monkeypatch.setattr(discord.PartialMessage, "edit", late)
        await world.slash(world.players[1], "table leave")
        await (await world.slash(alice, "table end")).private.press(alice, "end")
        await world.wait(2 * MINUTE)
        assert not world.boards() and world.messages()[-1].text.startswith("Game over")


@pytest.mark.parametrize("requests", [0, 0.5, 1])
@pytest.mark.parametrize("command", ["whouaaa start", "table board"])
async def test_a_crash_while_a_board_is_posted_leaves_one_board(new_world, command, requests):
    async with new_world() as world:
        if command == "table board":
            await start(world, "whouaaa")
        async with world.killed_after(requests):
            await world.slash(world.players[0], command)
        await world.wait(MINUTE)
        assert world.board().id == (await world.snapshot()).board.message


async def test_an_answer_whose_reply_was_lost_leaves_one_board(new_world):
    async with new_world() as world:
        world.wire.lost_replies.append(("POST", "/interactions/*/callback"))
        answer = await world.slash(world.players[0], "whouaaa start")
        await world.wait(MINUTE)
        assert len(world.messages()) == 1 and not answer.said
        assert world.board().id == (await world.snapshot()).board.message


async def test_a_run_of_robot_moves_is_shown_once(new_world, in_process, rng):
    async with new_world() as world:
        await start(world, "tavernes", 4, seated=1, computers=3)
        runs = 0
        while runs < 5:
            revision, sent = await world.revision(), len(world.sent())
            await play(world, rng)
            assert sum("My tavern" in str(body) for body in world.sent()[sent:]) <= 1
            runs += await world.revision() > revision + 2


async def test_a_fast_table_keeps_to_its_channels_rate_and_ends_up_current(new_world, rng):
    async with new_world() as world:  # Which checks the rate.
        await start(world, "affames")
        await world.wait(20 * MINUTE)
        world.waits_for_the_board = False
        for language in ["fr", "en"] * 10 + ["fr"]:
            await world.slash(world.players[0], "table language", language=language)
        assert len(channel_writes(world)) == 5
        await world.wait(6)
        assert len(channel_writes(world)) <= 6 and await world.board_is_current()


@pytest.mark.parametrize("restart", [False, True])
async def test_a_panel_stops_waiting_for_someone_who_has_played(new_world, restart):
    async with new_world() as world:
        alice, bruno, chloe, *_ = world.players
        await start(world, "tavernes", 3)
        panel = (await world.press(alice, "tavern")).private
        await panel.press(alice, "0.keep")
        await (await world.press(bruno, "tavern")).private.press(bruno, "1.keep")
        assert "Waiting for the other" in panel.text
        if restart:
            await world.restart()
        await (await world.press(chloe, "tavern")).private.press(chloe, "2.keep")
        assert "Which die" in panel.text and "Waiting" not in panel.text


async def test_a_panel_whose_edit_was_refused_catches_up(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames")
        powers = (await world.press(alice, "Powers")).private
        break_discord(world, "/webhooks/*")
        await world.slash(bruno, "table leave")
        await world.wait(MINUTE)
        assert "Bruno" in powers.text
        world.env.backend.faults.clear()
        await world.wait(MINUTE)
        assert "Bruno" not in powers.text


@pytest.mark.parametrize("game", GAMES)
async def test_people_who_are_playing_are_never_called(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        for _ in range(20):
            await play(world, rng)
            await world.wait(10)
        assert not world.pinged()


@pytest.mark.parametrize("game", GAMES)
async def test_in_a_slow_game_each_hand_over_calls_the_absent_player_once(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        called = 0
        for _ in range(12):
            await world.wait(10 * MINUTE)
            before, calls = await world.snapshot(), len(world.calls())
            await play(world, rng)
            await world.wait(5 * MINUTE)
            await world.restart()
            await world.wait(MINUTE)
            after = await world.snapshot()
            for seat in set(after.due) - set(before.due):
                if (person := after.table.seats[seat].person) != after.recent[0].person:
                    [call] = world.calls()[calls:]
                    assert call.text.startswith(f"🔔 <@{person}>, it is your move")
                    called += 1
        assert called > 2


async def test_someone_who_has_just_looked_away_is_called_when_they_stay_away(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames")
        await world.press(alice, "pass")
        await world.wait(MINUTE)
        await world.press(bruno, "pass")
        await world.wait(MINUTE)
        assert not world.calls()
        await world.wait(HOUR / 2)
        assert len(world.calls()) == 1 and world.pinged() == {alice.id}
