"""Two real bot processes on one PostgreSQL. One story, since each start costs seconds."""

import asyncio
import contextlib
import re
import time

from bot.health import WELL
from bot.store import Posted
from bot.tables.timing import HOUR
from tests.bot.mock_discord import MESSAGE, MockDiscord, log_of, until
from tests.bot.samples import ALICE, guild_on, open_table


def reminded(mock):
    return sorted(channel for channel, body in mock.posts if "⏰" in body)


async def test_two_processes_share_the_work_and_lose_nothing(
    tmp_path, cluster, postgres_url, open_store
):
    async def start(name, shards):
        (tmp_path / name).mkdir()
        mock = await stack.enter_async_context(MockDiscord(tmp_path / name).listening())
        serving = mock.serve("--shards", shards, TABLEE_DATABASE=postgres_url)
        return mock, await stack.enter_async_context(serving)

    async def overdue(channel):
        guild = guild_on(channel % 4, 4)
        table = await open_table(store, channel, guild, now=time.time() - HOUR - 5)
        await store.set_board(table.id, Posted(int(MESSAGE["id"]), time.time(), 0))
        return table

    async def press(mock, channel):
        return await mock.press(tables[channel], ALICE, f"play:{tables[channel].id}:0:pass")

    def shows_the_move(answer):
        return bool(re.search(r"play:\w+:1:", answer))

    async with contextlib.AsyncExitStack() as stack:
        # They set the database up together, and only one sends the commands.
        (low, first), (high, second) = await start("low", "0-1/4"), await start("high", "2-3/4")
        await asyncio.gather(low.reports(WELL), high.reports(WELL))
        assert (set(low.streams), set(high.streams)) == ({(0, 4), (1, 4)}, {(2, 4), (3, 4)})
        assert low.commands and not high.commands

        # A job runs once, in the process that serves its server.
        store = await open_store(postgres_url)
        tables = {channel: await overdue(channel) for channel in range(4, 12)}
        await until(lambda: len(reminded(low) + reminded(high)) >= 8)

        # A press that reaches both counts once.
        for channel in (4, 5, 6):
            answers = await asyncio.gather(press(low, channel), press(high, channel))
            assert sum(map(shows_the_move, answers)) == 1

        # PostgreSQL crashes, and comes back.
        async with cluster.stopped():
            assert "cannot use my database" in await press(low, 8)
            await high.reports("Cannot reach postgresql://tablee@127.0.0.1")
        await high.reports(WELL)
        assert shows_the_move(await press(low, 8))

        # One is killed. Its jobs wait for its successor, and the other carries on.
        first.kill()
        await log_of(first)
        await overdue(12), await overdue(14)
        await until(lambda: 14 in reminded(high))
        successor, _ = await start("successor", "0-1/4")
        await successor.reports(WELL)
        await until(lambda: reminded(successor))
        assert shows_the_move(await press(successor, 9))

        second.terminate()
        await log_of(second)
        assert second.returncode == 0
        moves = [(await store.load(table.id)).revision for table in tables.values()]
        assert moves == [1, 1, 1, 0, 1, 1, 0, 0]
        assert (reminded(low), reminded(successor)) == ([4, 5, 8, 9], [12])
        assert reminded(high) == [6, 7, 10, 11, 14]
