"""A cap on a worker's memory, for work on files that anyone may have sent."""

import sys
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

if sys.platform == "win32":
    import ctypes
    import struct
    from ctypes.wintypes import HANDLE

    EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation.
    LIMIT_PROCESS_MEMORY, DIE_WITHOUT_A_DIALOG = 0x100, 0x400
    # These are LimitFlags, ProcessMemoryLimit and PeakProcessMemoryUsed, on a 64-bit system.
    LIMITS = struct.Struct("16xI92xQ8xQ8x")

    def _cap_growth(most: int) -> None:
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        now = ctypes.create_string_buffer(LIMITS.size)
        if not (
            kernel.AssignProcessToJobObject(job, HANDLE(kernel.GetCurrentProcess()))
            and kernel.QueryInformationJobObject(job, EXTENDED_LIMITS, now, LIMITS.size, None)
        ):
            raise ctypes.WinError(ctypes.get_last_error())
        *_, used = LIMITS.unpack(now.raw)
        limits = LIMITS.pack(LIMIT_PROCESS_MEMORY | DIE_WITHOUT_A_DIALOG, used + most, 0)
        if not kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, LIMITS.size):
            raise ctypes.WinError(ctypes.get_last_error())

elif sys.platform == "linux":
    import resource
    from pathlib import Path

    def _cap_growth(most: int) -> None:
        data_pages = int(Path("/proc/self/statm").read_text().split()[5])
        limit = data_pages * resource.getpagesize() + most
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))

else:
    import os
    import resource
    import threading
    import time

    def _cap_growth(most: int) -> None:
        """macOS does not enforce a limit, so a thread keeps watch."""
        limit = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss + most

        def watch() -> None:
            while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < limit:
                time.sleep(0.005)
            os._exit(1)

        threading.Thread(target=watch, daemon=True).start()


def capped(most: int, work: Callable[..., T], *arguments: object) -> T:
    """Let this process grow by `most` bytes and no more, for good, then do the work."""
    _cap_growth(most)
    return work(*arguments)
