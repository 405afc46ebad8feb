"""A program that reads an .ods or .xls file on standard input, and prints its cells as JSON.

calamine allocates a sheet's whole used range, and aborts if it cannot. So it runs here, in a
process with capped memory whose death harms nothing. To start fast, this imports nothing of ours.
"""

import io
import json
import sys
from collections.abc import Iterator
from itertools import islice

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

if sys.platform == "win32":
    import ctypes
    import struct
    from ctypes.wintypes import HANDLE

    EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation.
    LIMIT_PROCESS_MEMORY, DIE_WITHOUT_A_DIALOG = 0x100, 0x400

    def cap_memory(most: int) -> None:
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = HANDLE
        job, process = kernel.CreateJobObjectW(None, None), kernel.GetCurrentProcess()
        # LimitFlags and ProcessMemoryLimit, in a 64-bit JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
        limits = struct.pack("16xI92xQ24x", LIMIT_PROCESS_MEMORY | DIE_WITHOUT_A_DIALOG, most)
        if not (
            kernel.SetInformationJobObject(HANDLE(job), EXTENDED_LIMITS, limits, len(limits))
            and kernel.AssignProcessToJobObject(HANDLE(job), HANDLE(process))
        ):
            raise ctypes.WinError(ctypes.get_last_error())

elif sys.platform == "darwin":
    import os
    import resource
    import threading
    import time

    def cap_memory(most: int) -> None:
        """macOS does not enforce a limit, so a thread keeps watch."""

        def watch() -> None:
            while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < most:
                time.sleep(0.005)
            os._exit(TOO_BIG)

        threading.Thread(target=watch, daemon=True).start()

else:
    import resource

    def cap_memory(most: int) -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))


TOO_BIG, DAMAGED = 10, 11  # Exit statuses.


def cells(sheet: CalamineSheet, columns: int, length: int) -> Iterator[tuple[int, int, str, bool]]:
    """The row, the column and the text of each, and whether it is a date."""
    top, left = sheet.start or (0, 0)
    for number, row in enumerate(sheet.to_python(), top + 1):
        for column, value in zip(range(left, columns), row, strict=False):
            match value:
                case "":
                    pass
                case str():
                    yield number, column, value.lstrip()[:length], False
                case bool():
                    yield number, column, str(value).upper(), False
                case int() | float():
                    yield number, column, f"{value:.15g}", False
                case _:
                    yield number, column, str(value), True


def main(memory: int, most_cells: int, columns: int, length: int) -> int:
    cap_memory(memory)
    sheets = []
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for index, about in enumerate(book.sheets_metadata):
            if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                sheet = book.get_sheet_by_index(index)
                # One cell too many is enough for the file to be refused.
                found = list(islice(cells(sheet, columns, length), most_cells + 1))
                most_cells -= len(found)
                merges = [
                    (column, top + 1, bottom + 1)
                    for (top, column), (bottom, _) in sheet.merged_cell_ranges or []
                ]
                sheets.append((sheet.name, found, merges))
    except MemoryError:
        return TOO_BIG
    except BaseException:  # A panic of calamine's is no Exception.
        return DAMAGED
    json.dump(sheets, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
