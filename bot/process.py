"""What the long-running commands share: their two ways to end, and their memory."""

import asyncio
import contextlib
import ctypes
import gc
import platform
import signal
from collections.abc import Coroutine

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # See glibc's malloc.h.
NEW_OBJECTS_A_COLLECTION = 5000  # Python 3.11's own 700 are fewer than one press makes.


class CannotRun(Exception):
    """A fault that the host can mend. Its text is one line that says how."""


def run_until_stopped(work: Coroutine[object, None, None]) -> None:
    """Ctrl-C and SIGTERM cancel `work`, which cleans up as it unwinds."""
    with asyncio.Runner() as runner, contextlib.suppress(asyncio.CancelledError):
        loop = runner.get_loop()
        task = loop.create_task(work)
        for number in (signal.SIGINT, signal.SIGTERM):
            # Not loop.add_signal_handler, which Windows lacks.
            signal.signal(number, lambda *_: task.done() or loop.call_soon_threadsafe(task.cancel))
        loop.run_until_complete(task)


def keep_memory_low() -> None:
    """Call this before threads start. Left alone, glibc keeps room for pictures long since sent."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_ARENA_MAX, 1)  # All threads share one heap.
        mallopt(M_MMAP_THRESHOLD, 500_000)  # Large images are given back as soon as they go.
        mallopt(M_TRIM_THRESHOLD, 4_000_000)  # Any lower, and the heap shrinks at every press.


def spare_the_collector() -> None:
    """Call this once all is loaded, or each full collection would stop the bot for 0.1 s."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(NEW_OBJECTS_A_COLLECTION)
