"""`tablee restore`."""

import asyncio
import time
from pathlib import Path

import click

from bot.process import CannotRun
from bot.settings import database_address
from bot.store import Store
from bot.store.sqlite import copies
from bot.store.sqlite.serving import locked


@click.command()
@click.argument(
    "file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
def restore(file: Path | None) -> None:
    """Put a backup in the database's place: FILE, or else the newest that `serve` has made.

    Stop the bot first. Whoever has asked to be forgotten since stays forgotten.
    """
    database = database_address()
    if not isinstance(database, Path):
        raise CannotRun(f"{database} is on PostgreSQL: see docs/hosts/scaling.md to restore it.")
    if not (file := file or copies.newest(database)):
        raise CannotRun(f"There is no backup in {copies.folder_of(database)}: name a file.")
    with locked(database):
        aside = copies.restore(database, file)
        forgotten = asyncio.run(_forget_again(database))
    click.echo(f"Restored {file} to {database}. People forgotten again: {forgotten}.")
    click.echo(f"What it replaced stays in {aside} for a week.")


async def _forget_again(database: Path) -> int:
    from bot.tables import Tables

    store = Store(database)
    await store.open()
    try:
        forgotten = await Tables(store, time.time).finish_forgetting()
        await store.scrub(force=True)
        return forgotten
    finally:
        await store.close()
