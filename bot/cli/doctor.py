"""`tablee doctor`."""

import sys
from collections.abc import Iterable, Iterator

import click

from bot.doctor import Finding, check_database, check_drawing, check_running_bot, check_settings
from bot.process import CannotRun
from bot.settings import database_address
from bot.store import StoreError

COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


@click.command()
def doctor() -> None:
    """Check the settings, the database and the drawing, and say how to mend each fault.

    Changes nothing and leaves Discord alone, so the bot may be running. Exits with 1 on any fault.
    """
    faults = (
        _report("Settings", check_settings())
        + _report("Database", _check_configured_database())
        + _report("The bot", check_running_bot())
        + _report("Drawing", check_drawing())
    )
    click.echo(f"\nFaults to mend: {faults}." if faults else "\nAll is well.")
    sys.exit(1 if faults else 0)


def _check_configured_database() -> Iterator[Finding]:
    try:
        yield from check_database(database_address())
    except (CannotRun, StoreError) as error:
        yield Finding("fault", str(error))


def _report(heading: str, findings: Iterable[Finding]) -> int:
    """Print the findings as they come, and count the faults."""
    click.secho(heading, bold=True)
    faults = 0
    for level, text in findings:
        click.echo(f"  {click.style(level.ljust(5), COLOURS[level])}  {text}")
        faults += level == "fault"
    return faults
