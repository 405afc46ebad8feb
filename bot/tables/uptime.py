"""When the bot was off. That time is nobody's silence, and no clock counts it."""

import asyncio
from collections.abc import Callable, Sequence

from bot.shards import Shards
from bot.store import Store, StoreError, Unconfirmed
from bot.tables.timing import MINUTE

PULSE = 30  # A crash takes at most this many seconds off the clocks, besides its own.
LONGEST_PULSE = 3 * PULSE  # A longer one means that the machine slept, or Discord was out of reach.

Outages = Sequence[tuple[float, float]]


def time_off(outages: Outages, since: float, until: float) -> float:
    total = 0.0
    for began, ended in outages:
        if (overlap := min(ended, until) - max(began, since)) > 0:
            total += overlap
            since = ended  # Two outages may overlap.
    return total


class Uptime:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store = store
        self._clock = clock
        self._lock = asyncio.Lock()
        self._known: dict[int, Outages] = {}  # They are read once for each server.
        self._served: set[Shards] = set()
        self._last_pulse: float | None = None
        self.write_fault = ""  # It says why the last pulse could not be saved.

    async def outages_of(self, guild: int | None) -> Outages:
        """Away from the bot's servers, no clock runs."""
        if guild is None:
            return ()
        if self._has_missed_a_pulse():  # A press can come before the next one does.
            await self._pulse()
        if not any(shards.serves(guild) for shards in self._served):
            # Forgetting visits tables before a start, after a restore, and on others' shards.
            return await self._store.outages.of(guild, is_served=False)
        if guild not in self._known:
            async with self._lock:
                self._known[guild] = await self._store.outages.of(guild, is_served=True)
        return self._known[guild]

    async def begin(self, shards: Shards) -> None:
        """Discord has listed these shards' servers. The first time, that ends an outage."""
        if shards not in self._served:
            async with self._lock:
                await self._store.outages.note_return(self._clock(), shards, noticeable=MINUTE)
                self._served.add(shards)
                self._known.clear()

    def reread(self, guild: int) -> None:
        self._known.pop(guild, None)

    async def keep_pulsing(self, is_connected: Callable[[], bool]) -> None:
        """Until cancelled, note that the bot is serving, so that a crash can be dated."""
        self._last_pulse = self._clock()
        while True:
            await asyncio.sleep(PULSE)
            if is_connected():
                await self.note_served()

    async def note_served(self) -> None:
        try:
            await self._pulse()
            self.write_fault = ""
        except (StoreError, Unconfirmed) as error:
            self.write_fault = str(error)

    async def stop(self) -> None:
        await self.note_served()
        self._served.clear()

    def _has_missed_a_pulse(self) -> bool:
        return self._last_pulse is not None and self._clock() - self._last_pulse > LONGEST_PULSE

    async def _pulse(self) -> None:
        async with self._lock:
            now, was_off = self._clock(), self._has_missed_a_pulse()
            for shards in self._served:
                if was_off:
                    await self._store.outages.note_return(now, shards, noticeable=MINUTE)
                    self._known.clear()
                else:
                    await self._store.outages.note_served(now, shards)
            if self._last_pulse is not None:
                self._last_pulse = now
