"""Other processes for heavy work. In a thread it would slow every table's drawing."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TypeVar

from bot.locks import Locks

T = TypeVar("T")

FEWEST_WORKERS, MOST_WORKERS = 3, 4  # At least one for each kind of work.
NICENESS = 10  # So that presses go first.


class Kind(IntEnum):
    """Of work, the most urgent first."""

    MOVE = 0  # A computer's.
    HINT = 1
    FILE = 2  # A review, a replay, a box, or the expert's go at a daily deal.


@dataclass(eq=False)
class _Ticket:
    kind: Kind
    admitted: asyncio.Event = field(default_factory=asyncio.Event)


class Workers:
    """Each is started when first needed, and again if one dies."""

    def __init__(self) -> None:
        self.pool: ProcessPoolExecutor | None = None
        self._size = max(FEWEST_WORKERS, min(os.cpu_count() or 1, MOST_WORKERS))
        self._owners = Locks()
        self._waiting: list[_Ticket] = []
        self._working: list[_Ticket] = []

    async def run(
        self, work: Callable[..., T], *arguments: object, kind: Kind, owner: Hashable
    ) -> T:
        """An owner has one piece of work in the queue at a time, so owners take turns."""
        async with self._owners[owner], self._turn(kind):
            try:
                return await self._run(work, arguments)
            except BrokenExecutor:
                return await self._run(work, arguments)

    @asynccontextmanager
    async def _turn(self, kind: Kind) -> AsyncIterator[None]:
        self._waiting.append(ticket := _Ticket(kind))
        try:
            self._admit_next()
            await ticket.admitted.wait()
            yield
        finally:
            (self._working if ticket.admitted.is_set() else self._waiting).remove(ticket)
            self._admit_next()

    def _admit_next(self) -> None:
        for ticket in sorted(self._waiting, key=lambda ticket: ticket.kind):
            if self._has_room(ticket.kind):
                self._waiting.remove(ticket)
                self._working.append(ticket)
                ticket.admitted.set()

    def _has_room(self, kind: Kind) -> bool:
        """Work cannot be interrupted, so each kind leaves a worker to each more urgent one."""
        kinds = [kind, *(ticket.kind for ticket in self._working)]
        return all(sum(k >= level for k in kinds) <= self._size - level for level in Kind)

    async def _run(self, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        pool = self.pool = self.pool or new_pool(self._size)
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self.pool is pool:
                # Python 3.11 misses one that started as the pool broke, then waits for it at exit.
                for worker in list(pool._processes.values()):
                    worker.kill()
                self.close()
            raise

    def close(self) -> None:
        if self.pool:
            self.pool.shutdown(wait=False, cancel_futures=True)
            self.pool = None


def new_pool(size: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
