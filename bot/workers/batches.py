"""Long runs of the command line, shared between several worker processes."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from pebble import ProcessExpired

from bot.process import CannotRun
from bot.workers.worker import Pool

Item = TypeVar("Item")
Result = TypeVar("Result")

DEADLINE = 1800  # A batch has this many seconds, which is ample for experts on a slow machine.


def map_in_workers(
    work: Callable[[Item], Result], items: Sequence[Item], *, processes: int, batch: int
) -> Iterator[Result]:
    """Results come in the order of the items. Unlike pebble's `map`, this keeps none of them."""
    pool = Pool(processes)
    try:
        tasks = deque(
            pool.schedule(_each, (work, items[first : first + batch]))
            for first in range(0, len(items), batch)
        )
        while tasks:
            yield from tasks.popleft().result(DEADLINE)
    except (TimeoutError, ProcessExpired, BrokenExecutor):
        raise CannotRun("A worker process froze or died: is the machine short of memory?") from None
    finally:
        pool.stop()
        pool.join()


def _each(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return [work(item) for item in items]
