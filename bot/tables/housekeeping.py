"""Keeps track of the bot's servers, and once a day deletes what is no longer to be kept.

All that is owed is in the store, and each start begins with a clean-up, so a restart skips nothing.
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
        # What Discord has said, until the store has it.
        self._is_present: dict[int, bool] = {}  # By server.
        self._lists: dict[Shards, set[int]] = {}
        self._cleaning: asyncio.Task[None] | None = None  # The latest.
        self._alarm: asyncio.TimerHandle | None = None

    async def listed(self, guilds: Collection[int], shards: Shards) -> None:
        """These are all its servers on those shards, whatever happened while it was away."""
        async with self._saving():
            self._lists[shards] = set(guilds)
            self._is_present = {
                guild: here for guild, here in self._is_present.items() if not shards.serves(guild)
            }

    async def joined(self, guild: int) -> None:
        async with self._saving():
            self._is_present[guild] = True

    async def left(self, guild: int) -> None:
        async with self._saving():
            self._is_present[guild] = False

    @asynccontextmanager
    async def _saving(self) -> AsyncIterator[None]:
        async with self._lock:
            yield
            try:
                await self._save()
            except (StoreError, Unconfirmed) as error:  # The next clean-up tries again.
                log.error("%s", error)

    async def _save(self) -> None:
        servers, now = self._store.servers, self._tables.clock()
        for shards, guilds in list(self._lists.items()):
            changed = await servers.present(shards) ^ guilds
            self._is_present = {guild: guild in guilds for guild in changed} | self._is_present
            await self._tables.uptime.begin(shards)
            del self._lists[shards]
        if joined := [guild for guild, here in self._is_present.items() if here]:
            await servers.join(joined, now)
            self._tables.scheduler.expect(now)
        for guild in self._is_present.keys() - joined:
            await servers.leave(guild, now)
        for guild in self._is_present:
            self._tables.uptime.reread(guild)
        self._is_present.clear()

    def start(self, shards: Shards) -> None:
        """After `listed`, so that a server that has invited the bot back loses nothing."""
        if not self._cleaning:
            self._begin_cleaning(shards)

    async def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._cleaning:
            self._cleaning.cancel()
            await asyncio.wait([self._cleaning])
        async with self._lock:  # Lets what is being saved reach the store.
            pass

    def _begin_cleaning(self, shards: Shards) -> None:
        self._cleaning = asyncio.create_task(self._clean_up_and_plan_the_next(shards))

    async def _clean_up_and_plan_the_next(self, shards: Shards) -> None:
        delay = timing.HOUR
        try:
            await self.clean_up(shards)
            delay = timing.DAY
        except (StoreError, Unconfirmed) as error:
            log.error("Housekeeping is put off by an hour. %s", error)
        except Exception:
            log.exception("Housekeeping is put off by an hour")
        self._alarm = asyncio.get_running_loop().call_later(delay, self._begin_cleaning, shards)

    async def clean_up(self, shards: Shards) -> None:
        store = self._store
        async with self._lock:
            await self._save()
            long_ago = self._tables.clock() - timing.AFTER_REMOVAL
            for guild in await store.servers.left_before(long_ago, shards):
                # One at a time, so that presses come in between.
                for table_id in await store.servers.tables_of(guild):
                    await store.delete(table_id)
                await store.servers.erase(guild)
        now = self._tables.clock()
        await store.dailies.drop_spent_tries(timing.day_of(now))
        await store.pairings.drop_before(timing.day_of(now))
        await store.outages.drop_ended_before(now - 2 * timing.ABANDONED)
        await store.scrub(force=True)
