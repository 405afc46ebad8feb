"""Background work on one table at a time, in which requests that pile up count as one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.store import Conflict, Snapshot, StoreError, Unconfirmed
from bot.tables import computers, timing
from rules import Refusal
from rules.saving import Unreadable

log = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = 2, 30  # Seconds.
# For what will last. A press, or a change to the server's permissions, retries at once.
SLOW_RETRIES = 10 * timing.MINUTE, timing.DAY
COMPUTER_WAIT = 3  # Seconds for which showing a table waits for a computer's move.

# Takes a table's id. Returns the seconds after which to run again, if it could not finish.
Work = Callable[[str], Awaitable[float | None]]


def retry_delay(failing_for: float, first: float = FIRST_RETRY, last: float = LAST_RETRY) -> float:
    """The next try waits as long as the failures have lasted, so each wait doubles."""
    return min(max(failing_for, first), last)


def wait_for_computer(snapshot: Snapshot, now: float) -> float:
    """Return the seconds to hold a table back, so that a run of computer moves is shown once."""
    if not computers.due_turn(snapshot, now):
        return 0
    return min(max(snapshot.recent[0].at + COMPUTER_WAIT - now, 0), COMPUTER_WAIT)


class Refresher:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._stopped = False
        self._requested: set[str] = set()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def __len__(self) -> int:
        return len(self._tasks) + len(self._timers)

    def request(self, table_id: str) -> asyncio.Task[None]:
        """The task ends once the work has run after this request."""
        if timer := self._timers.pop(table_id, None):
            timer.cancel()
        self._requested.add(table_id)
        if table_id not in self._tasks:
            self._tasks[table_id] = asyncio.create_task(self._run(table_id))
        return self._tasks[table_id]

    async def _run(self, table_id: str) -> None:
        delay = None
        try:
            while table_id in self._requested and not self._stopped:
                self._requested.remove(table_id)
                delay = await self._attempt(table_id)
            if delay and not self._stopped:
                loop = asyncio.get_running_loop()
                self._timers[table_id] = loop.call_later(delay, self.request, table_id)
        finally:
            del self._tasks[table_id]

    async def _attempt(self, table_id: str) -> float | None:
        """After an error, the table's next job asks again."""
        try:
            return await self._work(table_id)
        except (Conflict, Refusal, Unreadable):  # It has changed or gone, or its job reports it.
            pass
        except (StoreError, Unconfirmed) as error:
            log.error("%s", error)
        except Exception:
            log.exception("Could not show table %s", table_id)
        return None

    async def stop(self, timeout: float) -> None:  # noqa: ASYNC109
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=timeout)
        self._stopped = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        for timer in self._timers.values():
            timer.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
