"""One worker process: how it starts, works to a deadline, and ends."""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar

from pebble import CONSTS, ProcessExpired, ProcessPool

from bot.process import keep_memory_low

T = TypeVar("T")

BACKGROUND = 10  # This niceness lets presses and their pictures go first.
NEW_OBJECTS_A_COLLECTION = 50_000  # At Python's own 700, collecting is a seventh of a review.

if os.name == "posix":
    CONSTS.term_timeout = 0  # Workers ignore SIGTERM, so pebble need not wait to kill them.


class WorkerDied(Exception):
    """The process ended before its work did: it crashed, was killed or ran out of memory."""


class _Spawning(SpawnContext):
    """It remembers the processes that it makes, which pebble keeps to itself."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, **details: Any) -> SpawnProcess:  # type: ignore[override]
        self.processes.append(process := SpawnProcess(**details))
        return process


class Pool(ProcessPool):
    def __init__(self, size: int, niceness: int = BACKGROUND) -> None:
        self._spawning: Any = _Spawning()
        super().__init__(size, initializer=_prepare, initargs=[niceness], context=self._spawning)

    def stop(self) -> None:
        """pebble would remove its locks first, and a process that is starting would complain."""
        super().stop()  # type: ignore[no-untyped-call]
        for process in filter(SpawnProcess.is_alive, self._spawning.processes):
            process.kill()


class Worker:
    """A process that does its tasks in order. It starts with the first one.

    Each has a pool to itself, since a frozen process can hold the lock of a shared queue.
    """

    def __init__(self, niceness: int = BACKGROUND) -> None:
        self._pool = Pool(1, niceness)
        self._tasks: set[Future[Any]] = set()
        self._stopping: asyncio.Future[None] | None = None

    async def run(self, work: Callable[..., T], *arguments: object, seconds: float) -> T:
        """After TimeoutError or WorkerDied, this worker is of no more use, and must be stopped."""
        try:
            task = self._pool.schedule(work, arguments)
        except (RuntimeError, OSError) as error:
            raise WorkerDied from error
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        outcome = asyncio.wrap_future(task)
        outcome.add_done_callback(asyncio.Future.exception)  # Nobody may be waiting by then.
        # pebble's own timeout only starts once the process takes the task, as a frozen one never
        # does. The task is never cancelled, which would end the process under its other tasks.
        await asyncio.wait([outcome], timeout=seconds)
        if not outcome.done():
            raise TimeoutError(f"A worker took more than {seconds} s.")
        try:
            return outcome.result()
        except (ProcessExpired, BrokenExecutor) as error:
            raise WorkerDied from error

    async def stop(self) -> None:
        """End the process, even if it is busy or frozen. Its tasks raise WorkerDied."""
        if not self._stopping:
            self._pool.stop()
            self._stopping = asyncio.get_running_loop().run_in_executor(None, self._join)
        await asyncio.shield(self._stopping)

    def _join(self) -> None:
        self._pool.join()
        for task in list(self._tasks):
            task.set_exception(WorkerDied())


def _prepare(niceness: int) -> None:
    # A service manager signals every process, while the bot still has presses to finish.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    keep_memory_low()
    gc.set_threshold(NEW_OBJECTS_A_COLLECTION)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
