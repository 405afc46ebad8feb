"""The memory and the processor time of the bot, with all of its processes. It needs Linux.

Memory is the proportional set size (PSS), in megabytes, so a shared page counts once.
"""

import asyncio
import os
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

SAMPLE_EVERY = 0.5  # Seconds.


@dataclass
class Peak:
    """These are the sizes of the processes at the moment when their sum was highest."""

    sizes: list[float] = field(default_factory=list)

    @property
    def megabytes(self):
        return sum(self.sizes)

    def __str__(self):
        own, *others = map(round, self.sizes)
        return f"peak of all processes: {self.megabytes:.0f} MB (the bot {own}, others {others})"


@asynccontextmanager
async def watching(pid):
    """Workers come and go, so the peak is sampled."""
    peak = Peak(_sizes(pid))

    async def watch():
        while True:
            await asyncio.sleep(SAMPLE_EVERY)
            peak.sizes = max(peak.sizes, await asyncio.to_thread(_sizes, pid), key=sum)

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
