"""The memory and the processor time of the bot, with all of its processes. It needs Linux.

Memory is the proportional set size (PSS), in megabytes, so a shared page counts once.
"""

import asyncio
import os
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Sizes:
    """These are the sizes of the processes at one moment. The bot's own comes first."""

    each: list[float]

    @classmethod
    def of(cls, pid):
        return cls(_sizes(pid))

    @property
    def megabytes(self):
        return sum(self.each)

    def __str__(self):
        own, *others = map(round, self.each)
        return f"{self.megabytes:.0f} MB (the bot {own}, others {others})"


@asynccontextmanager
async def watching(pid, every=0.5):
    """Workers come and go, so the peak is sampled, every so many seconds."""
    peak = Sizes.of(pid)

    async def watch():
        while True:
            await asyncio.sleep(every)
            peak.each = max(peak.each, await asyncio.to_thread(_sizes, pid), key=sum)

    watcher = asyncio.create_task(watch())
    try:
        yield peak
    finally:
        watcher.cancel()


def megabytes(pid):
    return sum(_sizes(pid))


def cpu_seconds(pid):
    """Return the bot's own time, then that of all its other processes, gone or not."""
    user, system, *gone = _ticks(pid)
    others = sum(gone) + sum(map(sum, _of_each(_ticks, _children(pid))))
    return [ticks / os.sysconf("SC_CLK_TCK") for ticks in (user + system, others)]


def workers(pid):
    """Return the ids of the bot's workers, the painter included."""
    lines = _of_each(lambda child: (child, _proc(child, "cmdline")), _children(pid))
    return [child for child, line in lines if "spawn_main" in line]


def _sizes(pid):
    return _of_each(_size, [pid, *_children(pid)])


def _size(pid):
    return int(_proc(pid, "smaps_rollup").partition("Pss:")[2].split()[0]) * 1024 / 1e6


def _ticks(pid):
    return [int(ticks) for ticks in _proc(pid, "stat").rpartition(")")[2].split()[11:15]]


def _children(pid):
    threads = [thread.name for thread in Path(f"/proc/{pid}/task").iterdir()]
    lists = _of_each(lambda thread: _proc(pid, f"task/{thread}/children"), threads)
    return [int(child) for children in lists for child in children.split()]


def _of_each(read, ids):
    """A process or a thread that has just ended is left out."""
    found = []
    for each in ids:
        with suppress(FileNotFoundError, ProcessLookupError):
            found.append(read(each))
    return found


def _proc(pid, name):
    return Path(f"/proc/{pid}/{name}").read_text()
