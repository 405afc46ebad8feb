"""How the running bot is. `/table status`, `tablee health` and `tablee doctor` all tell this."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from bot import logs
from bot.health import backup_note, disk_fault
from bot.store import StoreError
from bot.store.sqlite import copies, faults
from bot.tables import Tables
from rendering.status import Status


class Vitals:
    def __init__(self, tables: Tables, is_connected: Callable[[], bool]) -> None:
        self._tables = tables
        self._is_connected = is_connected
        self._started_at = time.time()

    async def faults(self) -> list[str]:
        """Name all that keeps the bot from doing its job, and how to mend it."""
        store = self._tables.store
        found = ["" if self._is_connected() else "Not connected to Discord."]
        try:
            await store.ping()
        except StoreError as error:
            found.append(str(error))
        # Reading works on a full or read-only disk, so the last regular write is asked as well.
        found += [disk_fault(store.address), self._tables.uptime.write_fault]
        return list(dict.fromkeys(filter(None, found)))

    async def status(self) -> Status:
        address, running = self._tables.store.address, None
        with suppress(StoreError):  # It is among the faults.
            running = await self._tables.store.count_running()
        file = address if isinstance(address, Path) else None
        backup = copies.newest(file) if file else None
        return Status(
            version=version("tablee"),
            started_at=self._started_at,
            tables=running,
            memory=await asyncio.to_thread(_memory),
            free_disk=faults.free_bytes(file) if file else None,
            backed_up_at=copies.made_at(backup) if backup else None,
            failures=list(logs.RECENT_FAILURES),
            to_do=list(filter(None, [*await self.faults(), backup_note(address)])),
        )


def _memory() -> int:
    """Add up the bot and its workers. Where the system can, a shared page counts once."""
    import psutil  # It loads late, since only this command needs it.

    total, bot = 0, psutil.Process()
    for process in (bot, *bot.children(recursive=True)):
        with suppress(psutil.Error):  # A worker may have just left.
            sizes = process.memory_full_info()
            total += getattr(sizes, "pss", sizes.uss)
    return total
