"""`serve` backs a SQLite database up every night, and before a migration. No game waits for it."""

import asyncio
import logging
from datetime import datetime
from pathlib import Path

from bot.store import StoreError
from bot.store.schema import MIGRATIONS
from bot.store.sqlite import copies, files

log = logging.getLogger(__name__)

LOOK_EVERY = 300  # Seconds.
RETRY_AFTER = 3600


async def before_migration(database: Path) -> None:
    """A migration is one transaction, so it is safe to go on without the copy."""
    if 0 < files.version_of(database) < len(MIGRATIONS):
        await _back_up(database)


async def every_night(database: Path) -> None:
    while True:
        await asyncio.sleep(LOOK_EVERY)
        if not await tend(database):
            await asyncio.sleep(RETRY_AFTER)


async def tend(database: Path) -> bool:
    """Make the night's copy if it is due, delete old ones, and return whether that went well."""
    try:
        await asyncio.to_thread(copies.prune, database)
        return not copies.is_due(database, datetime.now()) or await _back_up(database)
    except OSError as error:
        log.error("Cannot tidy %s (%s).", copies.folder_of(database), error.strerror)
        return False


async def _back_up(database: Path) -> bool:
    try:
        log.info("Backed up to %s", await asyncio.to_thread(copies.make, database))
    except (OSError, StoreError) as error:
        log.error("No backup was made. %s", error)
        return False
    return True
