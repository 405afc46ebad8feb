"""Other processes for heavy work. In a thread it would slow every table's drawing sevenfold."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")

MOST_WORKERS = 4
NICENESS = 10  # So that presses go first.


class Workers:
    """Started on first use, and again if one dies."""

    def __init__(self) -> None:
        self.pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await self._run(work, arguments)
        except BrokenExecutor:
            return await self._run(work, arguments)

    async def _run(self, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        pool = self.pool = self.pool or new_pool(min(os.cpu_count() or 1, MOST_WORKERS))
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self.pool is pool:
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
