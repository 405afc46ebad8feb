"""Keeps track of the bot's servers, and once a day deletes what is no longer to be kept.

All that is owed is in the store, and each start begins with a round, so a restart skips nothing.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from bot.shards import Shards
from bot.store import StoreError, Unconfirmed
from bot.tables import Tables, timing

log = logging.getLogger(__name__)


class Housekeeping:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._store = tables.store
        self._lock = asyncio.Lock()  # Keeps comings and goings in order.
        # Whether the bot is in each server, until the store has taken note.
        self._news: dict[int, bool] = {}
        self._rolls: dict[Shards, set[int]] = {}
        self._round: asyncio.Task[None] | None = None  # The latest.
        self._alarm: asyncio.TimerHandle | None = None

    async def roll_call(self, guilds: Collection[int], shards: Shards) -> None:
        """These are all its servers on those shards, whatever happened while it was away."""
        async with self._noting():
            self._rolls[shards] = set(guilds)
            self._news = {g: here for g, here in self._news.items() if not shards.serves(g)}

    async def joined(self, guild: int) -> None:
        async with self._noting():
            self._news[guild] = True

    async def left(self, guild: int) -> None:
        async with self._noting():
            self._news[guild] = False

    @asynccontextmanager
    async def _noting(self) -> AsyncIterator[None]:
        async with self._lock:
            yield
            try:
                await self._take_note()
            except (StoreError, Unconfirmed) as error:  # The next round tries again.
                log.error("%s", error)

    async def _take_note(self) -> None:
        servers, now = self._store.servers, self._tables.clock()
        for shards, guilds in list(self._rolls.items()):
            changed = await servers.present(shards) ^ guilds
            self._news = {guild: guild in guilds for guild in changed} | self._news
            del self._rolls[shards]
        if joined := [guild for guild, here in self._news.items() if here]:
            await servers.join(joined, now)
            self._tables.scheduler.expect(now)
        for guild in self._news.keys() - joined:
            await servers.leave(guild, now)
        self._news.clear()

    def start(self, shards: Shards) -> None:
        """After the roll call, so that a server that has invited the bot back loses nothing."""
        if not self._round:
            self._begin_round(shards)

    async def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._round:
            self._round.cancel()
            await asyncio.wait([self._round])
        async with self._lock:  # Lets what is being noted reach the store.
            pass

    def _begin_round(self, shards: Shards) -> None:
        self._round = asyncio.create_task(self._keep_house(shards))

    async def _keep_house(self, shards: Shards) -> None:
        delay = timing.DAY
        try:
            await self.do_round(shards)
        except (StoreError, Unconfirmed) as error:
            log.error("Housekeeping is put off by an hour. %s", error)
            delay = timing.HOUR
        self._alarm = asyncio.get_running_loop().call_later(delay, self._begin_round, shards)

    async def do_round(self, shards: Shards) -> None:
        store = self._store
        async with self._lock:
            await self._take_note()
            long_ago = self._tables.clock() - timing.AFTER_REMOVAL
            for guild in await store.servers.left_before(long_ago, shards):
                # One at a time, so that presses come in between.
                for table_id in await store.servers.tables_of(guild):
                    await store.delete(table_id)
                await store.servers.erase(guild)
        await store.dailies.drop_spent_tries(timing.day_of(self._tables.clock()))
        await store.clear_traces()
