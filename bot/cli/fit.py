"""`tablee fit`."""

import os
import re
import shlex
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click
from msgspec import json

from bot.cli.box import FILE, GAME, read_box
from rendering.words import Words
from rules import GAMES, Refusal
from rules.simulation import Z
from rules.weights import FOLDER, Fitted, file_name

COUNT = click.IntRange(min=1)


@click.command()
@click.argument("name", type=GAME)
@click.option("--box", "file", type=FILE, help="Fit for these components instead of ours.")
@click.option("--seed", default=0, help="The same seed gives the same weights.  [default: 0]")
@click.option("--generations", type=COUNT, help="Steps of the optimiser.")
@click.option("--games", type=COUNT, help="Games for each set of weights that it tries.")
@click.option("--examples", type=COUNT, help="Games to learn the chance of winning from.")
@click.option("--jobs", type=COUNT, help="Processes that play.  [default: one a core]")
@click.option(
    "--to",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    default=str(FOLDER),
    help="The folder to write in.  [default: data/weights, which the bot reads]",
)
def fit(
    name: str,
    file: Path | None,
    seed: int,
    generations: int | None,
    games: int | None,
    examples: int | None,
    jobs: int | None,
    to: Path,
) -> None:
    """Refit a game's computer players by self-play."""
    game = GAMES[name]
    if not (training := game.computer.training):
        raise click.UsageError(f"The computer players of {name} have no weights to fit.")
    if examples and not training.examples:
        raise click.UsageError(f"The computer players of {name} learn from no --examples.")
    if not find_spec("cmaes"):
        raise click.ClickException("Fitting needs cmaes: use ./run fit, or install tablee[fit].")
    # Late, since `serve` has neither the packages nor the memory for them.
    from rich.console import Console
    from rich.progress import Progress

    from bot.fitting import evolution, learning
    from bot.fitting.self_play import SelfPlay

    box = read_box(name, file) if file else game.standard_box
    generations, games = generations or training.generations, games or training.games
    examples = examples or training.examples
    command = f"tablee fit {name} --seed {seed} --generations {generations} --games {games}"
    if examples:
        command += f" --examples {examples}"
    if file:
        command += f" --box {shlex.quote(file.name)}"
    jobs, stderr = jobs or os.cpu_count() or 1, Console(stderr=True)
    with (
        Progress(console=stderr, transient=True, disable=not stderr.is_terminal) as progress,
    ):

        def bar(title: str, total: int) -> Callable[[], None]:
            return partial(progress.advance, progress.add_task(title, total=total))

        advance = bar("Playing", evolution.games_in_all(generations, games) + examples)
        play, network = SelfPlay(training, box, seed, jobs, advance), None
        try:
            weights, gain = evolution.evolve(play, generations, games)
        except Refusal as refusal:
            raise click.UsageError(Words("en")(refusal.reason, **refusal.details)) from None
        if examples and (positions := learning.Positions(play.examples(weights, examples))):
            network = learning.learn(positions, seed, bar("Learning", learning.EPOCHS))
    mark = game.box_mark(box)
    path = to / file_name(name, mark)
    _write(path, Fitted(command, mark, weights, network))
    click.echo(
        f"Gain over the first guess, on {len(gain.samples)} fresh deals: "
        f"{gain.mean:+.3f} ± {Z * gain.error:.3f} a game (95% confidence)."
    )
    if weights == training.first_guess:
        click.echo("The first guess is kept. More --games may find better weights.")
    is_in_place = to.resolve() == Path(str(FOLDER)).resolve()
    then = "Restart the bot" if is_in_place else f"Move it to {FOLDER} and restart the bot"
    click.echo(f"Wrote {path}. {then} to use it.")


def _write(path: Path, fitted: Fitted) -> None:
    """Whole or not at all, since the bot cannot play without the file."""
    text = json.format(json.encode(fitted), indent=1)
    text = re.sub(rb"\[[-\d,\s]+\]", lambda row: b"".join(row[0].split()), text)  # A row a line.
    draft = path.with_suffix(".tmp")
    try:
        draft.write_bytes(text + b"\n")
        draft.replace(path)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None
