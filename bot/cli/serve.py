"""`tablee serve`."""

import logging

import click

from bot.process import CannotRun, keep_memory_low, log_to_stderr, run_until_stopped
from bot.settings import read_settings
from bot.shards import Shards


@click.command()
@click.option(
    "--shards",
    type=Shards.read,
    metavar="FIRST-LAST/TOTAL",
    help="This process's share of the servers, such as 0-1/4 or 2/4.  [default: all of them]",
)
def serve(shards: Shards | None) -> None:
    """Put the bot on Discord, until Ctrl-C or SIGTERM.

    Reads DISCORD_TOKEN and TABLEE_DATABASE (a file, by default tablee.db, or a postgresql://
    address) from the environment, or else from the file .env of the current directory.
    """
    from bot.serve import serve

    keep_memory_low()
    log_to_stderr(logging.INFO)
    try:
        run_until_stopped(serve(read_settings(), shards))
    except CannotRun as error:
        raise click.ClickException(str(error)) from None
