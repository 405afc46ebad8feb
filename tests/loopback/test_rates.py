"""The real bot, as a process, never earns a 429."""

import asyncio
import random
import time

from bot.store import Store
from rules import GAMES
from tests.bot.samples import open_table
from tests.loopback import rates
from tests.loopback.party import Party
from tests.loopback.process import QUICK, QUICK_HEALTH, serving
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import until


async def test_whole_games_with_robots(tmp_path):
    constants = QUICK_HEALTH | {
        "rules.affames.computer.SECONDS_TO_REROLL": 0,
        "bot.limits.PRESS_BURST": 10_000,  # These players press faster than any person.
    }
    async with asyncio.timeout(180), MockDiscord().listening() as mock:
        mock.interactions.answer_within = 180  # Or a busy machine would fail this test.
        mock.rates.announced = False
        parties = [Party(mock, game, random.Random(1), seats=2, computers=1) for game in GAMES]
        async with serving(mock, tmp_path, constants=constants, launcher=QUICK) as bot:
            await bot.ready()
            for party in parties:
                await party.sit_down()
            await asyncio.gather(*(party.play_to_the_end() for party in parties))

            assert not mock.rate_limited and not bot.complaints
            assert all("Game over" in party.board.text for party in parties)


async def test_boards_that_catch_up_together_keep_to_the_global_rate(tmp_path):
    """As after an outage. Without pictures to draw, they would all be ready at once."""
    async with MockDiscord().listening() as mock:
        channels = [mock.messages.new_channel() for _ in range(2 * rates.GLOBAL_REQUESTS)]
        await (store := Store(tmp_path / "tablee.db")).open()
        for channel in channels:
            await open_table(store, channel.id, channel.guild, now=time.time())
        await store.close()

        async with serving(mock, tmp_path, launcher=QUICK) as bot:
            await until(lambda: mock.rate_limited or all(channel.messages for channel in channels))
            assert not mock.rate_limited and not bot.complaints
