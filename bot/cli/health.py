"""`tablee health`."""

import sys

import click

from bot.health import WELL, HealthFile
from bot.settings import health_file


@click.command()
def health() -> None:
    """Say whether the running bot is connected and its database answers. Exits with 1 if not.

    Run it in the bot's folder, or with the same TABLEE_HEALTH.
    """
    state = HealthFile(health_file()).read()
    click.echo(state)
    sys.exit(0 if state == WELL else 1)
