"""Pictures become PNG files here, off the event loop and never behind other work."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pickle import PicklingError

from bot.process import spare_the_collector
from bot.workers.worker import Worker, WorkerDied
from rendering.kit import Illustration

log = logging.getLogger(__name__)

DEADLINE = 20  # A picture has this many seconds, its time in the queue included.
# pebble's threads need the interpreter's lock many times a picture. While the event loop is busy,
# each would wait Python's usual 5 ms for it.
SWITCH_INTERVAL = 0.0005
_THREADS = ThreadPoolExecutor(2, "painter")


class PainterPool:
    """It paints in threads, or in a worker of its own inside `own_process`.

    Threads take turns with the event loop, so only the worker gains a second core.
    """

    def __init__(self) -> None:
        self.backlog = 0  # This many pictures are being painted, or wait to be.
        self.painted = 0
        self._worker: Worker | None = None

    async def png(self, picture: Illustration) -> bytes:
        self.backlog += 1
        try:
            # A game may paint with a lambda, which cannot be sent to another process.
            with suppress(PicklingError, AttributeError, TypeError):
                if self._worker:
                    return await self._paint_in(self._worker, picture)
            return await asyncio.get_running_loop().run_in_executor(_THREADS, picture.png)
        finally:
            self.backlog -= 1
            self.painted += 1

    async def _paint_in(self, worker: Worker, picture: Illustration) -> bytes:
        try:
            return await worker.run(picture.png, seconds=DEADLINE)
        except (TimeoutError, WorkerDied):
            if worker is self._worker:
                log.warning("The painting process froze or died. Another takes over.")
                await self.replace_worker()
            if not self._worker:
                raise
            return await self._worker.run(picture.png, seconds=DEADLINE)

    @asynccontextmanager
    async def own_process(self) -> AsyncIterator[None]:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_INTERVAL)
        self._worker = Worker(niceness=0)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)
            worker, self._worker = self._worker, None
            await worker.stop()

    async def replace_worker(self) -> None:
        """The memory of the old worker's caches is given back."""
        if old := self._worker:
            self._worker = Worker(niceness=0)
            await old.stop()

    async def settle(self) -> None:
        """Call this once the caches are warm, so that collections no longer go through them."""
        if self._worker:
            with suppress(TimeoutError, WorkerDied):  # The next picture replaces it.
                await self._worker.run(spare_the_collector, seconds=DEADLINE)
