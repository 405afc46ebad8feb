"""More presses than the bot can take on."""

import asyncio

import pytest

from bot.play.publisher.boards import Boards
from bot.play.table import moves
from rendering.kit import Illustration
from tests.cogs.scripts import start

BUSY = "very busy"


async def test_presses_beyond_the_limit_are_refused_before_any_work(
    new_world, no_pictures, monkeypatch
):
    monkeypatch.setattr("bot.limits.MOST_AT_ONCE", 2)
    async with new_world() as world:
        alice = world.players[0]
        channels = [world.guild.create_text_channel(name) for name in "abc"]
        for channel in channels:
            await start(world, "affames", channel=channel)
        turned_away = (await world.snapshot(channels[2])).table.id
        load, loaded = world.store.load, []
        monkeypatch.setattr(world.store, "load", lambda table: loaded.append(table) or load(table))

        async with world.at_once():
            answers = [await world.board(channel).press(alice, "pass") for channel in channels]

        assert [BUSY in answer.said for answer in answers] == [False, False, True]
        assert turned_away not in loaded
        assert [(await world.snapshot(channel)).revision for channel in channels] == [1, 1, 0]
        await world.board(channels[2]).press(alice, "pass")
        assert (await world.snapshot(channels[2])).revision == 1


async def test_one_channel_cannot_take_all_the_room(new_world, no_pictures, monkeypatch):
    monkeypatch.setattr("bot.limits.MOST_AT_ONCE", 3)
    monkeypatch.setattr("bot.limits.MOST_A_CHANNEL", 2)
    async with new_world() as world:
        alice, elsewhere = world.players[0], world.guild.create_text_channel("elsewhere")
        await start(world, "affames")
        await start(world, "affames", channel=elsewhere)

        async with world.at_once():
            answers = [await world.press(player, "menu") for player in world.players]
            answers.append(await world.board(elsewhere).press(alice, "menu"))

        assert [BUSY in answer.said for answer in answers] == [False, False, True, True, False]


@pytest.mark.parametrize("fault", [None, RuntimeError])
async def test_room_is_given_back_however_a_press_ends(new_world, no_pictures, monkeypatch, fault):
    def fail(*_):
        raise fault

    async with new_world() as world:
        await start(world, "affames")
        if fault:
            world.expect_errors = True
            monkeypatch.setattr(moves, "attempt", fail)
        await world.press(world.players[0], "pass")
        await world.slash(world.newcomer(), "table undo")  # Refused.
        assert not world.env.bot.limits.capacity.under_way


async def test_pictures_that_later_moves_have_outdated_are_never_drawn(
    new_world, no_pictures, monkeypatch
):
    async with new_world() as world:
        await start(world, "affames", 4)
        show, everyone, drawn = Boards.answer, asyncio.Barrier(3), []

        async def held_up(*arguments, **options):
            await everyone.wait()
            await show(*arguments, **options)

        with monkeypatch.context() as patch:
            patch.setattr(Boards, "answer", held_up)
            patch.setattr(Illustration, "png", lambda picture: drawn.append(picture.alt) or b"png")
            async with world.at_once():
                answers = [await world.press(player, "pass") for player in world.players[:3]]

        assert await world.revision() == 3
        assert not any(answer.said for answer in answers)
        assert drawn == [world.board().alt]
        assert await world.board_is_current()
