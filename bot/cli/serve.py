"""`tablee serve`."""

import logging
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import click

from bot.logs import log_to_stderr
from bot.process import keep_memory_low, run_until_stopped
from bot.settings import (
    PORTAL_URL,
    TOKEN,
    BadToken,
    bare_token,
    env_file,
    machine_locale,
    read_settings,
    save_token,
    saved_token,
)
from bot.shards import Shards
from bot.store.sqlite.files import make_private
from bot.workers.worker import Pool
from rendering.words import Words

T = TypeVar("T")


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
    address) from the environment, or else from the file .env of the current directory. On a
    terminal, it asks for a token that is missing or refused, and saves it there.
    """
    keep_memory_low()
    log_to_stderr(logging.INFO)
    logging.getLogger(__name__).info("Starting, which takes a few seconds")
    make_private(env_file())
    _serve_once_it_has_a_token(shards)


def _serve_once_it_has_a_token(shards: Shards | None) -> None:
    from bot.serve import serve

    while True:
        try:
            return run_until_stopped(serve(_in_a_worker(read_settings), shards))
        except BadToken:
            # The environment's token would override the one that we save.
            if os.environ.get("DISCORD_TOKEN") or not _is_on_a_terminal():
                raise
        _ask_for_token()


def _in_a_worker(use_env_file: Callable[[], T]) -> T:
    """A process that decodes `.env` keeps 27 MB of chardet's models for good."""
    if not env_file().is_file():
        return use_env_file()
    with Pool(1, niceness=0) as pool:
        return pool.schedule(use_env_file).result()


def _is_on_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _ask_for_token() -> None:
    # A bot that has stopped leaves its handlers, which would ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    say = Words(machine_locale())
    click.echo(say("token-refused" if _in_a_worker(saved_token) else "token-missing"), err=True)
    click.echo(say("token-where", url=PORTAL_URL), err=True)
    while True:
        token = bare_token(click.prompt(say("token-prompt"), hide_input=True, err=True))
        if TOKEN.fullmatch(token):
            break
        click.echo(say("token-misshapen"), err=True)
    _in_a_worker(partial(save_token, token))
    click.echo(say("token-saved", file=str(env_file())), err=True)
