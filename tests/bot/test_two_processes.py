"""Two real bot processes on one PostgreSQL. One story, since each start costs seconds."""

import asyncio
import contextlib
import time

from bot.play.views import stamps
from bot.play.views.scenes import scene_of
from bot.store import Posted
from bot.tables.timing import HOUR
from rendering.words import Words
from tests.bot.samples import ALICE, guild_on, open_table, post_board
from tests.loopback.process import serving
from tests.loopback.records import Message
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import until

BOARD = 1000  # Plus its channel's id.


def pass_button(snapshot):
    stamp = stamps.of_step(snapshot, scene_of(snapshot, Words("en")), ("pass",))
    custom_id = f"play:{snapshot.table.id}:{stamp}:pass"
    return {"type": 2, "style": 2, "label": "Pass", "custom_id": custom_id}


def reminded(mock):
    messages = mock.messages.by_id.values()
    return sorted(message.channel_id for message in messages if "⏰" in message.text)


async def test_two_processes_share_the_work_and_lose_nothing(
    tmp_path, cluster, postgres_url, open_store
):
    async def start(name, shards):
        (tmp_path / name).mkdir()
        mock = await stack.enter_async_context(MockDiscord().listening())  # As this one sees it.
        mock.interactions.answer_within = 60  # A process that has drawn nothing yet is slow.
        mock.gateway.more_guilds = [guild_on(shard, 4) for shard in range(4)]
        for channel in range(4, 15):
            mock.messages.new_channel(channel, guild_on(channel % 4, 4))
            mock.messages.add(Message(BOARD + channel, channel))
        bot = serving(mock, tmp_path / name, "--shards", shards, TABLEE_DATABASE=postgres_url)
        return mock, await stack.enter_async_context(bot)

    async def overdue(channel):
        guild = guild_on(channel % 4, 4)
        table = await open_table(store, channel, guild, now=time.time() - HOUR - 5)
        await post_board(store, table, Posted(BOARD + channel, time.time()))
        await store.set_wake(table.id, time.time())
        return table

    async def press(mock, channel):
        board = mock.messages.by_id[BOARD + channel]
        board.components = [{"type": 1, "components": [buttons[channel]]}]
        return await mock.interactions.press(board.seen.tap(ALICE.id, "pass"))

    async def refusal(mock, channel):
        """Empty if the move is shown."""
        interaction = await press(mock, channel)
        await until(lambda: interaction.said or interaction.pictured)
        return interaction.said

    async def press_twice(channel):
        both = await asyncio.gather(press(low, channel), press(high, channel))
        await until(lambda: any(interaction.said for interaction in both))
        [played] = [interaction for interaction in both if not interaction.said]
        await until(lambda: played.pictured)
        assert not played.said

    async with contextlib.AsyncExitStack() as stack:
        # They set the database up together, and only one sends the commands.
        (low, first), (high, second) = await start("low", "0-1/4"), await start("high", "2-3/4")
        await asyncio.gather(first.ready(), second.ready())
        assert set(low.gateway.streams) == {(0, 4), (1, 4)}
        assert set(high.gateway.streams) == {(2, 4), (3, 4)}
        assert low.commands and not high.commands

        # A job runs once, in the process that serves its server.
        store = await open_store(postgres_url)
        tables = {channel: await overdue(channel) for channel in range(4, 12)}
        buttons = {channel: pass_button(await store.load(t.id)) for channel, t in tables.items()}
        await until(lambda: len(reminded(low) + reminded(high)) >= 8)

        # A press that reaches both counts once.
        for channel in (4, 5, 6):
            await press_twice(channel)

        # PostgreSQL crashes, and comes back.
        async with cluster.stopped():
            assert "cannot use my database" in await refusal(low, 8)
            await second.reports("Cannot reach postgresql://tablee@127.0.0.1")
        await second.ready()
        assert not await refusal(low, 8)

        # One is killed. Its jobs wait for its successor, and the other carries on.
        first.process.kill()
        await first.exit_code()
        await overdue(12), await overdue(14)
        await until(lambda: 14 in reminded(high))
        successor, third = await start("successor", "0-1/4")
        await third.ready()
        await until(lambda: reminded(successor))
        assert not await refusal(successor, 9)

        second.process.terminate()
        assert await second.exit_code() == 0
        moves = [(await store.load(table.id)).revision for table in tables.values()]
        assert moves == [1, 1, 1, 0, 1, 1, 0, 0]
        assert (reminded(low), reminded(successor)) == ([4, 5, 8, 9], [12])
        assert reminded(high) == [6, 7, 10, 11, 14]


async def test_a_tournament_is_shared_by_two_processes_and_outlives_one(
    tmp_path, postgres_url, open_store
):
    async def start(name, mock, shards):
        (tmp_path / name).mkdir()
        mock.interactions.answer_within, mock.interactions.moderators = 60, {organiser}
        bot = serving(mock, tmp_path / name, "--shards", shards, TABLEE_DATABASE=postgres_url)
        return await stack.enter_async_context(bot)

    async def said(asking):
        interaction = await asking
        await until(lambda: interaction.said)
        return interaction.said

    def card():
        shown = channel.messages.values()
        return next((m for m in shown if "join" in m.seen.payloads("tournament")), None)

    def join(person):
        return said(low.interactions.press(card().seen.tap(person, "join")))

    organiser, forgotten, players = 99, 98, range(1, 8)
    async with contextlib.AsyncExitStack() as stack:
        low, high = [await stack.enter_async_context(MockDiscord().listening()) for _ in range(2)]
        channel = low.messages.new_channel()
        elsewhere = high.messages.new_channel(guild=guild_on(2, 4))
        first, second = await start("low", low, "0-1/4"), await start("high", high, "2-3/4")
        await asyncio.gather(first.ready(), second.ready())
        await said(low.interactions.slash(channel, organiser, "tournament create"))
        await until(card)

        # Someone is forgotten through the other process, while the others join.
        await join(forgotten)
        question = await high.interactions.slash(elsewhere, forgotten, "table forget")
        await until(lambda: question.said)
        confirming = said(high.interactions.press(question.original.seen.tap(forgotten, "sure")))
        await asyncio.gather(confirming, *map(join, players))

        # Its process is killed while Discord puts the threads off.
        low.threads.wait = 2
        assert "7 players" in await said(
            low.interactions.slash(channel, organiser, "tournament begin")
        )
        await until(lambda: any(request.path.endswith("/threads") for request in low.rate_limited))
        first.process.kill()
        await first.exit_code()
        await start("successor", low, "0-1/4")
        await until(lambda: len(low.threads.members) >= len(players))

        store = await open_store(postgres_url)
        assert sorted(person for _, person in low.threads.members) == list(players)
        assert len(low.threads.names) == len(await store.servers.tables_of(channel.guild)) == 2
        assert not high.threads.names
