"""`tablee demo`."""

import logging
import threading
import webbrowser
from importlib.util import find_spec

import click

from bot.process import CannotRun, log_to_stderr, run_until_stopped
from bot.settings import machine_locale
from rendering.words import Words

DEMO_EXTRA = ("simcord", "linkify_it", "markdown_it", "regex")


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="On 127.0.0.1.  [default: a free one]"
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def demo(port: int, no_browser: bool) -> None:
    """Play in a browser, on a simulated Discord: no token needed."""
    say = Words(machine_locale())
    if not all(map(find_spec, DEMO_EXTRA)):
        raise click.ClickException(say("demo-missing-extra"))
    from bot.demo import run_demo

    def announce(url: str) -> None:
        click.echo(say("demo-ready", url=url))
        if not no_browser:
            # Some browsers return only once they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    log_to_stderr(logging.WARNING)
    try:
        run_until_stopped(run_demo(say, port, announce))
    except CannotRun as error:
        raise click.ClickException(str(error)) from None
