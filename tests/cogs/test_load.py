"""Fast fingers, busy neighbours and long service."""

import asyncio
import gc
import sys
import threading
import time

import discord
import pytest

from bot.tables.timing import DAY
from rendering import draw
from rendering.kit import Illustration
from rules import GAMES
from tests.cogs.scripts import SCRIPTS, play, play_to_the_end, start


async def test_a_flood_is_refused_privately_and_holds_up_nobody_else(new_world, no_pictures):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames")
        for _ in range(119):
            world.env.bot.limits.presses.spend(alice.id)
        world.pace = 0
        await world.press(alice, "menu")
        assert "Try again in 1 s" in (await world.press(alice, "pass")).said
        await world.press(bruno, "pass")
        await world.wait(1)
        await world.press(alice, "pass")
        assert await world.revision() == 2


async def test_replays_are_limited_and_play_is_not(new_world, no_pictures):
    async with new_world() as world:
        answers = [await world.slash(world.players[0], "table replay") for _ in range(11)]
        assert ["a lot at once" in answer.said for answer in answers] == [False] * 10 + [True]
        await start(world, "affames")
        assert world.board()


async def test_a_full_server_refuses_starts_and_rematches(new_world, no_pictures, monkeypatch):
    monkeypatch.setattr("bot.tables.opening.MOST_TABLES", 1)
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames")
        await (await world.slash(alice, "table end")).private.press(alice, "end")
        await start(world, "affames", channel=world.guild.create_text_channel("elsewhere"))
        assert "already has 1" in (await world.slash(alice, "whouaaa start")).said
        assert "already has 1" in (await world.messages()[-1].press(alice, "rematch")).said


@pytest.mark.parametrize("game", GAMES)
async def test_a_table_that_is_being_drawn_holds_up_no_other(
    new_world, no_pictures, game, monkeypatch
):
    async with new_world() as world:
        _, bruno, chloe, _ = world.players
        slow = world.guild.create_text_channel("slow")
        await start(world, game, seated=1, channel=slow)
        await start(world, game, seated=1)
        overtaken = []

        def png(illustration):
            assert threading.current_thread() is not threading.main_thread()
            if "Bruno" in illustration.alt:
                deadline = time.monotonic() + 5
                while not quick.result.acknowledged and time.monotonic() < deadline:
                    time.sleep(0.005)
                overtaken.append(quick.result.acknowledged)
            return b"picture"

        monkeypatch.setattr(Illustration, "png", png)
        async with world.at_once():
            await world.board(slow).press(bruno, "join")
            quick = await world.press(chloe, "join")
        assert overtaken == [True] and not quick.result.deferred


def held(bot):
    gc.collect()
    boards, panels, channel = bot.publisher.boards, bot.publisher.panels, bot.publisher.channel
    kept = [bot.tables.locks, bot.tables._latest, boards.locks, boards.live, channel.troubles]
    kept += [panels.locks, panels.followed, panels.refresher, channel.refresher, channel._urgent]
    views = [thing for thing in gc.get_objects() if isinstance(thing, discord.ui.LayoutView)]
    return *map(len, kept), len(bot.tables.scheduler.running), len(asyncio.all_tasks()), len(views)


async def test_hundreds_of_games_leave_nothing_behind(new_world, no_pictures, rng):
    async with new_world() as world:
        bot, alice = world.env.bot, world.players[0]
        at_first = held(bot)
        for number, game in enumerate([*GAMES] * 67):
            if number % 10 == 0:
                world.channel = world.guild.create_text_channel(f"room-{number}")
            if number % 10 < 9:  # Each gives way to the next.
                world.env.backend.advance_clock(1)
                await world.slash(alice, f"{game} start", **SCRIPTS[game].options(2))
                continue
            await start(world, game)
            await (play_to_the_end if game == "whouaaa" and number < 60 else play)(world, rng)
        world.env.settle_timeout = 120  # Each table has its reminders, its end and its erasure.
        await world.wait(121 * DAY)
        assert held(bot) == at_first
        assert await world.store._db.query("SELECT count(*) FROM tables") == [(0,)]


@pytest.mark.parametrize("game", GAMES)
def test_new_names_fill_only_caches_that_have_a_cap(game):
    def uncapped():
        modules = [module for name, module in sys.modules.items() if name.startswith("rendering")]
        caches = [f for m in modules for f in vars(m).values() if hasattr(f, "cache_info")]
        return [f.cache_info().currsize for f in caches if f.cache_info().maxsize is None]

    state = GAMES[game].start(2, 1)
    draw(state, ["Ana", "Bob"])
    warm = uncapped()
    draw(state, ["Eva", "Tom"])
    assert uncapped() == warm
