"""`tablee health`."""

import sys

import click

from bot.health import WELL, HealthFile, backup_note
from bot.settings import database_address, health_file


@click.command()
def health() -> None:
    """Say whether the running bot can do its job. Exits with 1 if not.

    Run it in the bot's folder, or with the same TABLEE_HEALTH.
    """
    address = database_address()
    state = HealthFile(health_file()).state(address)
    click.echo("\n".join(filter(None, [state, backup_note(address)])))
    sys.exit(0 if state == WELL else 1)
