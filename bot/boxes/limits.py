"""These limits bound the time and the memory that reading a file can take."""

import errno
from collections.abc import Callable, Hashable
from typing import TypeVar

from bot.workers import Priority, WorkerDied, Workers
from rules.boxes.problems import refuse

T = TypeVar("T")

MEGABYTE = 1_000_000
MOST_BYTES = MEGABYTE
MOST_UNPACKED_BYTES = 4 * MEGABYTE
MOST_XML_ELEMENTS = 250_000  # Two sheets, as Google Sheets pads them, have a fifth of this.
LONGEST_XML_TAG = 200_000  # The longest cell that Excel allows fits in this many bytes.
MOST_SHEETS = 50
MOST_SPREAD = 1_000_000  # This counts a sheet's cells, empty or not, from A1 to its last value.

# Only the rows and cells that hold something count. Checkboxes often run to row 1,000.
MOST_ROWS = 3000
MOST_CELLS = 20_000

# Further columns and characters are left out.
MOST_COLUMNS = 100
CELL_LENGTH = 200

# The worker that reads a file is held to these.
MOST_MEMORY = 100 * MEGABYTE
MOST_SECONDS = 20


async def within_limits(
    workers: Workers, read: Callable[..., T], *arguments: object, owner: Hashable
) -> T:
    """Call `read` in a worker, and raise BadBox if it takes too much time or memory."""
    try:
        return await workers.run(
            read,
            *arguments,
            priority=Priority.FILE,
            owner=owner,
            seconds=MOST_SECONDS,
            memory=MOST_MEMORY,
        )
    except TimeoutError:
        raise refuse("box-too-slow") from None
    except (MemoryError, WorkerDied):
        raise refuse("box-too-heavy") from None
    except OSError as error:  # The system may be the one that meets the cap.
        if error.errno != errno.ENOMEM:
            raise
        raise refuse("box-too-heavy") from None
