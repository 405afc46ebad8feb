"""`tablee backup`."""

import signal
from pathlib import Path

import click

from bot.process import CannotRun
from bot.settings import database_address
from bot.store.sqlite.backup import back_up


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def backup(file: Path) -> None:
    """Copy the SQLite database to FILE, which must not exist. Games may go on meanwhile.

    Finds the database as `serve` does. To restore one, see docs/hosts/hosting.md.
    """
    database = database_address()
    if not isinstance(database, Path):
        raise CannotRun(
            f"{database} is on PostgreSQL: back it up with "
            "`pg_dump --format custom --file FILE ADDRESS` (see docs/hosts/scaling.md)."
        )
    click.echo("Copying and checking the database...")
    # SIGTERM acts like Ctrl-C, so that the unfinished copy is removed.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        back_up(database, file)
    finally:
        signal.signal(signal.SIGTERM, usual)
    click.echo(f"Copied {database} to {file} ({file.stat().st_size / 1e6:.1f} MB).")
