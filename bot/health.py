"""The bot writes its health to a file, which `tablee health` reads, so no port need be opened."""

import logging
import time
from contextlib import suppress
from pathlib import Path

from bot.store.address import Address
from bot.store.sqlite import copies, faults

log = logging.getLogger(__name__)

WELL = "Connected to Discord, and the database answers."
STALE = 60  # Seconds of silence after which the bot is dead, or stuck.
BACKUP_OVERDUE = 2 * 86400


def disk_fault(address: Address) -> str:
    if isinstance(address, Path) and (free := faults.free_bytes(address)) < faults.LITTLE_ROOM:
        return f"The disk of {address} has {free / 1e6:.0f} MB left: free some more."
    return ""


def backup_note(address: Address) -> str:
    """Games go on without backups, so this is no fault."""
    latest = copies.newest(address) if isinstance(address, Path) else None
    if latest and (age := time.time() - copies.made_at(latest)) > BACKUP_OVERDUE:
        return f"The last backup is {age / 86400:.0f} days old: if the bot ran, its log says why."
    return ""


class HealthFile:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._warned = False

    def write(self, state: str) -> None:
        draft = self._file.with_name(f"{self._file.name}.new")  # A reader never sees half of it.
        try:
            draft.write_text(state, "utf-8")
            draft.replace(self._file)
        except OSError as error:  # Games go on all the same.
            if not self._warned:
                told = "Cannot write %s (%s): mend that, or set TABLEE_HEALTH."
                log.warning(told, self._file, error.strerror)
            self._warned = True

    def exists(self) -> bool:
        return self._file.exists()

    def remove(self) -> None:
        with suppress(OSError):
            self._file.unlink()

    def state(self, address: Address) -> str:
        """On a full disk, the file keeps the last thing that the bot could write."""
        return disk_fault(address) or self.read()

    def read(self) -> str:
        try:
            age, state = time.time() - self._file.stat().st_mtime, self._file.read_text("utf-8")
        except PermissionError:
            return f"Cannot read {self._file}: run this as the bot's user."
        except (OSError, UnicodeError):
            return f"The bot is not running: there is no health file at {self._file}."
        return state if age < STALE else f"The bot has given no sign of life for {age:.0f} seconds."
