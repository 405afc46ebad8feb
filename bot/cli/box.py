"""`tablee box`."""

import asyncio
from pathlib import Path
from typing import Any

import click

from bot.boxes import reading
from bot.boxes.limits import MOST_BYTES, within_limits
from bot.boxes.writing import as_csv, as_workbook
from bot.settings import machine_locale
from bot.workers import Workers
from rendering.boxes import reports
from rendering.words import Words
from rules import GAMES
from rules.boxes import BadBox, Form
from rules.boxes.problems import IgnoredRow
from rules.registry import form_of

GAME = click.Choice(list(GAMES), case_sensitive=False)
GAME_WITH_A_BOX = click.Choice([name for name in GAMES if GAMES[name].form], case_sensitive=False)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def box() -> None:
    """A game's components, as a spreadsheet."""


@box.command()
@click.argument("game", type=GAME_WITH_A_BOX)
@click.option(
    "--to",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.xlsx",
    help="Write a workbook, with a second sheet for the other values.",
)
def export(game: str, to: Path | None) -> None:
    """Print our card list as CSV."""
    form = form_of(game)
    if to is None:
        _print_cards(game, form.standard)
        return
    if to.suffix.lower() != ".xlsx":
        raise click.UsageError("--to writes a workbook: give a name that ends in .xlsx.")
    try:
        with to.open("xb") as file:
            file.write(as_workbook(form, form.standard, Words(machine_locale()).locale))
    except OSError as error:
        raise click.ClickException(f"Cannot create {to}: {error.strerror}.") from None


@box.command()
@click.argument("game", type=GAME_WITH_A_BOX)
@click.argument("file", type=FILE)
def check(game: str, file: Path) -> None:
    """Read a workbook or a CSV file, and print its card list or its problems."""
    _print_cards(game, read_box(game, file))


def read_box(game: str, file: Path) -> Any:
    if not GAMES[game].form:
        raise click.UsageError(f"{game} has no box.")
    form, say = form_of(game), Words(machine_locale())
    try:
        with file.open("rb") as opened:
            content = opened.read(MOST_BYTES + 1)
        found, ignored = asyncio.run(_read_in_worker(form, content, say.locale))
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None
    except BadBox as bad:
        for problem in bad.problems:
            click.echo(reports.explain(problem, say), err=True)
        raise click.exceptions.Exit(1) from None
    for line in reports.ignored_lines(ignored, say):
        click.echo(line, err=True)
    return found


async def _read_in_worker(
    form: Form[Any], content: bytes, locale: str
) -> tuple[Any, list[IgnoredRow]]:
    workers = Workers()
    try:
        arguments = form, content, form.standard, locale
        return await within_limits(workers, reading.read_box, *arguments, owner=None)
    finally:
        await workers.close()


def _print_cards(game: str, components: Any) -> None:
    # It is printed as bytes, so that it is UTF-8 whatever the terminal's encoding.
    click.echo(as_csv(form_of(game).card_table(components)).encode(), nl=False)
