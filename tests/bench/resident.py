"""The memory that the bot holds, in megabytes, and the time that it has worked. Linux only.

Its own process and its painting process count together. Workers are told apart.
"""

import os
from pathlib import Path


def megabytes(pid):
    return _read(pid, "VmRSS") + _read(painter(pid), "VmRSS") - _shared(pid)


def peaks(pid):
    """Of its own process, and of the painting one."""
    return [_read(pid, "VmHWM"), _read(painter(pid), "VmHWM") - _shared(pid)]


def cpu_seconds(pid):
    """Likewise."""
    stats = (_proc(process, "stat").rpartition(")")[2].split() for process in (pid, painter(pid)))
    return [(int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK") for stat in stats]


def workers(pid):
    return [_read(child, "VmRSS") for child in _spawned(pid) if child != painter(pid)]


def summary(peaks, workers):
    own, painting = peaks
    return (
        f"the bot's peak: {own + painting:.0f} MB, of which painting: {painting:.0f}; "
        f"its workers: {[round(size) for size in workers]} MB"
    )


def painter(pid):
    """It is the first that the bot starts."""
    priority = os.getpriority(os.PRIO_PROCESS, pid)
    return min(c for c in _spawned(pid) if os.getpriority(os.PRIO_PROCESS, c) == priority)


def _shared(pid):
    """The libraries' pages, which are in memory once."""
    return min(_read(process, "Shared_Clean", "smaps_rollup") for process in (pid, painter(pid)))


def _spawned(pid):
    files = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for file in files for child in file.read_text().split()]
    return [child for child in children if "spawn_main" in _proc(child, "cmdline")]


def _read(pid, field, file="status"):
    return int(_proc(pid, file).partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def _proc(pid, name):
    return Path(f"/proc/{pid}/{name}").read_text()
