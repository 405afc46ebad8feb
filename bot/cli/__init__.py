"""The `tablee` command. Each subcommand has a module here, and imports Discord only if it runs."""

import click

from bot.cli.demo import demo
from bot.cli.serve import serve
from bot.cli.simulate import simulate


@click.group(
    commands=[demo, serve, simulate], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="tablee")
def main() -> None:
    """Tablée: board games on Discord. Try `demo` first."""
