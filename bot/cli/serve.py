"""`tablee serve`."""

import logging

import click

from bot.process import CannotRun, log_to_stderr, run_until_stopped
from bot.settings import read_settings


@click.command()
def serve() -> None:
    """Put the bot on Discord, until Ctrl-C or SIGTERM.

    Reads DISCORD_TOKEN and TABLEE_DATABASE (default: tablee.db) from the environment, or else
    from the file .env of the current directory.
    """
    from bot.serve import serve

    log_to_stderr(logging.INFO)
    try:
        run_until_stopped(serve(read_settings()))
    except CannotRun as error:
        raise click.ClickException(str(error)) from None
