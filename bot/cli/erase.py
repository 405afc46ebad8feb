"""`tablee erase`."""

import asyncio
import re
import shutil
from pathlib import Path

import click

from bot.process import CannotRun
from bot.settings import PORTAL_URL, database_address, health_file, log_file
from bot.store import forgettings
from bot.store.address import Address
from bot.store.sqlite import copies, faults, files
from bot.store.sqlite.serving import locked

CONFIRMATION = "erase"
LOG_NAME = re.compile(r"tablee(-\d+)?\.log(\.\d+)?")  # Each process has one, and older ones.


@click.command()
def erase() -> None:
    """Erase every game, result, backup and log, when you shut the bot down for good.

    Stop the bot first. It lists what will go, and asks before it erases anything.
    """
    database = database_address()
    if isinstance(database, Path):
        _erase_sqlite(database)
    else:
        from bot.store.postgres import erasing  # It loads late: asyncpg is an extra.

        asyncio.run(erasing.require_unused(database))
        leftovers = _logs_and_health(database)
        _confirm([f"Tablée's tables in {database}", *leftovers])
        asyncio.run(erasing.drop_everything(database))
        _delete(leftovers)
    click.echo(
        "Erased. Now delete any copy that you made by hand, then the file .env, "
        f"and the application at {PORTAL_URL}."
    )


def _erase_sqlite(database: Path) -> None:
    files.version_of(database)  # It refuses a file that is not ours.
    own = [copies.folder_of(database), forgettings.file_of(database), *files.companions(database)]
    own.append(database.resolve())
    if not any(path.exists() for path in own):
        raise faults.missing(database)
    with locked(database):
        # The database goes last, so that a run that is cut short can be made again.
        doomed = [*_logs_and_health(database), *filter(Path.exists, own)]
        _confirm([*doomed])
        _delete(doomed)


def _logs_and_health(database: Address) -> list[Path]:
    logs = (file for file in log_file(database).parent.iterdir() if LOG_NAME.fullmatch(file.name))
    return [*sorted(logs), *filter(Path.is_file, [health_file()])]


def _confirm(doomed: list[Path | str]) -> None:
    click.echo("This erases every game and every result, on every server. It cannot be undone.")
    for item in doomed:
        click.echo(f"  {item}")
    if click.prompt(f'Type "{CONFIRMATION}" to go on').strip().lower() != CONFIRMATION:
        raise CannotRun("Nothing was erased.")


def _delete(paths: list[Path]) -> None:
    for path in paths:
        try:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise CannotRun(
                f"Cannot delete {path} ({error.strerror or error}): mend that, then run this again."
            ) from None
