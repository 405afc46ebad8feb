"""Heavy work runs in other processes, since in a thread it would slow every table."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TypeVar

from bot.locks import Locks
from bot.workers.memory import capped
from bot.workers.worker import Worker, WorkerDied

__all__ = ["Priority", "WorkerDied", "Workers"]

log = logging.getLogger(__name__)

T = TypeVar("T")

# These are in seconds.
THINKING_DEADLINE = 45
FILE_DEADLINE = 300
LEAVE_AFTER = 240


class Priority(IntEnum):
    """The lowest number goes first."""

    MOVE = 0
    HINT = 1
    FILE = 2  # This covers reviews, replays, boxes, and the expert's go at a daily deal.


MOST_WORKERS = len(Priority)


@dataclass(eq=False)
class _Ticket:
    priority: Priority
    admitted: asyncio.Event = field(default_factory=asyncio.Event)


class Workers:
    """The queue for robots' moves, hints and files. A worker exists only while it is needed."""

    def __init__(self) -> None:
        self._owners = Locks()
        self._waiting: list[_Ticket] = []
        self._admitted: list[_Ticket] = []
        self._workers: set[Worker] = set()
        self._idle: dict[Worker, asyncio.TimerHandle] = {}
        self._leaving: set[asyncio.Task[None]] = set()

    async def run(
        self,
        work: Callable[..., T],
        *arguments: object,
        priority: Priority,
        owner: Hashable,
        seconds: float | None = None,
        memory: int | None = None,
    ) -> T:
        """Return what `work` returns, or raise what it raises, or TimeoutError, or WorkerDied.

        An owner has one task in the queue at a time, so owners take turns. `seconds` replaces the
        usual deadline. A file may be held to `memory` bytes, beyond what importing `work` takes:
        past that, it raises MemoryError or WorkerDied.
        """
        assert not memory or priority is Priority.FILE, "a cap lasts as long as its process"
        if memory:
            work, arguments = capped, (memory, work, *arguments)
        async with self._owners[owner], self._turn(priority):
            if priority is Priority.FILE:
                return await self._run_once(work, arguments, seconds or FILE_DEADLINE)
            try:
                return await self._think(work, arguments, seconds or THINKING_DEADLINE)
            except (TimeoutError, WorkerDied):
                log.warning("A worker process froze or died. Another takes over.")
                return await self._think(work, arguments, seconds or THINKING_DEADLINE)

    async def close(self) -> None:
        for worker in list(self._workers):
            self._dismiss(worker)
        await asyncio.gather(*self._leaving)

    @asynccontextmanager
    async def _turn(self, priority: Priority) -> AsyncIterator[None]:
        self._waiting.append(ticket := _Ticket(priority))
        try:
            self._admit_next()
            await ticket.admitted.wait()
            yield
        finally:
            (self._admitted if ticket.admitted.is_set() else self._waiting).remove(ticket)
            self._admit_next()

    def _admit_next(self) -> None:
        for ticket in sorted(self._waiting, key=lambda ticket: ticket.priority):
            if self._has_room(ticket.priority):
                self._waiting.remove(ticket)
                self._admitted.append(ticket)
                ticket.admitted.set()

    def _has_room(self, priority: Priority) -> bool:
        """Work is never interrupted, so each priority leaves a worker to each more urgent one."""
        wanted = [priority, *(ticket.priority for ticket in self._admitted)]
        return all(sum(p >= level for p in wanted) <= MOST_WORKERS - level for level in Priority)

    async def _run_once(
        self, work: Callable[..., T], arguments: tuple[object, ...], seconds: float
    ) -> T:
        """A file takes much memory: idle workers make room, and its own leaves once it is done."""
        self._dismiss_idle()
        worker = self._hire()
        try:
            return await worker.run(work, *arguments, seconds=seconds)
        finally:
            self._dismiss(worker)

    async def _think(
        self, work: Callable[..., T], arguments: tuple[object, ...], seconds: float
    ) -> T:
        """The worker that rested last is taken first, so that the others get to leave."""
        if self._idle:
            worker, departure = self._idle.popitem()
            departure.cancel()
        else:
            worker = self._hire()
        try:
            result = await worker.run(work, *arguments, seconds=seconds)
        except BaseException as error:
            self._dismiss(worker)
            if isinstance(error, TimeoutError | WorkerDied):
                self._dismiss_idle()  # They may have met the same fate.
            raise
        loop = asyncio.get_running_loop()
        self._idle[worker] = loop.call_later(LEAVE_AFTER, self._dismiss, worker)
        return result

    def _hire(self) -> Worker:
        self._workers.add(worker := Worker())
        return worker

    def _dismiss_idle(self) -> None:
        for worker in list(self._idle):
            self._dismiss(worker)

    def _dismiss(self, worker: Worker) -> None:
        self._workers.discard(worker)
        if departure := self._idle.pop(worker, None):
            departure.cancel()
        self._leaving.add(leaving := asyncio.create_task(worker.stop()))
        leaving.add_done_callback(self._leaving.discard)
