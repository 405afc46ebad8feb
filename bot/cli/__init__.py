"""The `tablee` command. Each subcommand has a module here, and imports Discord only if it runs."""

import os
from typing import Any

import click

from bot.cli.backup import backup
from bot.cli.box import box
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.erase import erase
from bot.cli.fit import fit
from bot.cli.health import health
from bot.cli.move import move
from bot.cli.restore import restore
from bot.cli.serve import serve
from bot.cli.simulate import simulate
from bot.process import CannotRun
from bot.store import StoreError, Unconfirmed


class ExplainingGroup(click.Group):
    """A fault that the host can mend ends a subcommand with one line, and no traceback."""

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except (CannotRun, StoreError, Unconfirmed) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=ExplainingGroup,
    commands=[backup, box, demo, doctor, erase, fit, health, move, restore, serve, simulate],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tablee")
def main() -> None:
    """Tablée: board games on Discord. Try `demo` first."""
    os.umask(0o077)  # Our files hold names, hidden cards and tokens: each is its owner's alone.
