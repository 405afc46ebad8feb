"""`tablee move`."""

import asyncio
from pathlib import Path

import click

from bot.process import CannotRun
from bot.settings import database_address


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def move(file: Path) -> None:
    """Move the SQLite database FILE to the empty PostgreSQL one that TABLEE_DATABASE names.

    Stop the bot first. Every row is copied and checked, or none is. FILE keeps its data.
    """
    server = database_address()
    if isinstance(server, Path):
        raise CannotRun("Set TABLEE_DATABASE to the postgresql:// address to move to.")
    from bot.store.postgres.move import move  # It loads late: asyncpg is an extra.

    rows = asyncio.run(move(file, server))
    for table, count in rows.items():
        click.echo(f"{count:>12,}  {table}")
    click.echo(f"Moved {file} to {server}, and checked every row.")
