"""`tablee demo`."""

import logging
import threading
import webbrowser
from importlib.util import find_spec
from pathlib import Path

import click

from bot.logs import log_to_stderr
from bot.process import run_until_stopped
from bot.settings import machine_locale
from rendering.words import Words


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="On 127.0.0.1.  [default: a free one]"
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--database",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the games in this file, from one run to the next.",
)
def demo(port: int, no_browser: bool, database: Path | None) -> None:
    """Play in a browser, on a simulated Discord: no token needed."""
    say = Words(machine_locale())
    if not find_spec("simcord"):
        raise click.ClickException(say("demo-missing-extra"))
    from bot.demo.running import run_demo

    def announce(url: str) -> None:
        if database:
            click.echo(say("demo-ready-keeping", url=url, database=str(database)))
        else:
            click.echo(say("demo-ready", url=url))
        if not no_browser:
            # Some browsers return only once they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    log_to_stderr(logging.WARNING)
    run_until_stopped(run_demo(say, port, database, announce))
