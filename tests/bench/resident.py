"""How much memory a process holds, in megabytes. Linux only."""

from pathlib import Path


def megabytes(pid, field="VmRSS"):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def peak(pid):
    return megabytes(pid, "VmHWM")


def helpers(pid):
    """Of each worker, and of multiprocessing's small resource tracker."""
    children = Path(f"/proc/{pid}/task").glob("*/children")
    return [megabytes(child) for file in children for child in file.read_text().split()]
