"""Runs the work that no press starts, when each table's or tournament's stored time comes."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf

from bot.shards import EVERY_SERVER, Shards
from bot.store import Conflict, StoreError, Unconfirmed
from bot.store.agenda import Agenda
from bot.tables.timing import DAY, EARLY, HOUR, MINUTE
from rules.saving import Unreadable

log = logging.getLogger(__name__)

Job = Callable[[str, int], Awaitable[None]]  # Takes a table's id and channel.
AT_ONCE = 8
LEASE = 30  # Seconds. If its process dies, a job is taken up again after this long.
LOOK_EVERY = 10  # Seconds.
FIRST_RETRY = 5  # Seconds after a job fails. Doubled each time, up to an hour.
TIMER_ERROR = 0.01  # Seconds by which a timer may fire early.


class Scheduler:
    def __init__(self, store: Agenda, clock: Callable[[], float]) -> None:
        self._store = store
        self._clock = clock
        self._job: Job | None = None
        self._was_started = False
        self._starting = asyncio.Lock()
        self._shards = EVERY_SERVER
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = inf
        self._claiming: asyncio.Task[None] | None = None
        self._look_again = False
        self._due_again: set[str] = set()  # Tables whose time came again while their job ran.
        self._released: set[str] = set()  # Tables whose job has released its slot.
        self._failures: Counter[str] = Counter()  # In a row, by table.
        self._latest_time = -inf  # That the clock has shown.
        self.running: dict[str, asyncio.Task[None]] = {}

    async def start(self, job: Job, shards: Shards = EVERY_SERVER) -> None:
        """Tables on other shards are left to the processes that serve them.

        Only the first call counts, and none after a stop.
        """
        if self._was_started:
            return
        self._was_started = True
        self._job, self._shards = job, shards
        now = self._clock()
        try:
            async with self._starting:
                self._latest_time = max(now, await self._store.latest_move(now + DAY, shards))
                # What the last run left unfinished need not wait for its lease to end.
                await self._store.bring_forward(now, now + LEASE, shards)
        except StoreError as error:
            log.error("%s", error)
        self._look()

    async def stop(self) -> None:
        self._job, self._was_started = None, True
        async with self._starting:  # The store closes next.
            self._clear_alarm()
        if self._claiming:
            await asyncio.wait([self._claiming])
        unfinished = dict(self.running)
        for task in unfinished.values():
            task.cancel()
        await asyncio.gather(*unfinished.values(), return_exceptions=True)
        for table_id in unfinished:
            await self._put_off(table_id, 0)

    def expect(self, wake: float | None) -> None:
        """Make sure to be awake by then."""
        if self._job and wake is not None and wake < self._alarm_at:
            self._clear_alarm()
            delay, self._alarm_at = max(wake - self._clock(), 0), wake
            self._alarm = asyncio.get_running_loop().call_later(delay, self._on_alarm)

    @contextmanager
    def slot_released(self, table_id: str) -> Iterator[None]:
        """A job gives up its slot while it waits for a worker."""
        self._released.add(table_id)
        self._look()
        try:
            yield
        finally:
            self._released.remove(table_id)

    async def keep_looking(self) -> None:
        """Until cancelled, notice times that another process has set, and jumps of the clock."""
        while True:
            await asyncio.sleep(LOOK_EVERY)
            with suppress(StoreError):  # Jobs and presses report it.
                await self._follow_the_clock()
                self.expect(await self._store.next_wake(self._shards))

    async def _follow_the_clock(self) -> None:
        """If it was set back, what was about to happen must not wait for it to catch up."""
        now = self._clock()
        if now < self._latest_time - EARLY:
            await self._store.bring_forward(now, self._latest_time + MINUTE, self._shards)
        self._latest_time = now

    def _free_slots(self) -> int:
        return max(AT_ONCE - len(self.running) + len(self._released), 0)

    def _clear_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, inf

    def _on_alarm(self) -> None:
        self._clear_alarm()
        self._look()

    def _look(self) -> None:
        self._look_again = True
        if self._job and not self._claiming:
            self._claiming = asyncio.create_task(self._claim())

    async def _claim(self) -> None:
        try:
            # With no slot left, the next job to finish looks again.
            while (job := self._job) and self._look_again and (slots := self._free_slots()):
                self._look_again = False
                await self._follow_the_clock()
                now = self._clock() + TIMER_ERROR
                due = await self._store.claim(now, now + LEASE, slots, self._shards)
                for table_id, channel in due:
                    if table_id in self.running:
                        self._due_again.add(table_id)
                    else:
                        work = self._run(job, table_id, channel)
                        self.running[table_id] = asyncio.create_task(work)
                if self._free_slots():
                    self._clear_alarm()  # It may be set for a lease that is over.
                    self.expect(await self._store.next_wake(self._shards))
        except StoreError as error:
            log.error("%s", error)
            self.expect(self._clock() + MINUTE)
        finally:
            self._claiming = None

    async def _run(self, job: Job, table_id: str, channel: int) -> None:
        try:
            await job(table_id, channel)
            while table_id in self._due_again:
                self._due_again.remove(table_id)
                await job(table_id, channel)
            self._failures.pop(table_id, None)
        except Conflict:  # Another process changed the table meanwhile.
            await self._put_off(table_id, 0)
        except (StoreError, Unconfirmed) as error:
            log.error("%s", error)
        except Unreadable as error:
            log.error("Table %s is unreadable: %s", table_id, error)
            await self._put_off(table_id, DAY)
        except Exception:
            log.exception("Could not attend to table %s", table_id)
            delay = min(FIRST_RETRY * 2 ** self._failures[table_id], HOUR)
            self._failures[table_id] += 1
            await self._put_off(table_id, delay)
        finally:
            del self.running[table_id]
            self._due_again.discard(table_id)
            self._look()

    async def _put_off(self, table_id: str, delay: float) -> None:
        with suppress(StoreError):  # Its lease brings it back anyway.
            await self._store.set_wake(table_id, self._clock() + delay)
