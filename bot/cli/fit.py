"""`tablee fit`."""

import os
import re
import shlex
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec import json

from bot.cli.box import FILE, GAME, read_box
from bot.workers.batches import map_in_workers
from data.weights import FOLDER, NetworkFile, file_name
from rendering.words import Words
from rules import GAMES, Refusal
from rules.chance import below
from rules.search import SEEDS
from rules.training import Example, Training

COUNT = click.IntRange(min=1)
GAMES_A_BATCH = 10


@click.command()
@click.argument("name", type=GAME)
@click.option("--box", "file", type=FILE, help="Fit for these components instead of ours.")
@click.option("--seed", default=0, help="The same seed gives the same weights.  [default: 0]")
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
    examples: int | None,
    jobs: int | None,
    to: Path,
) -> None:
    """Train the network of a game's computer players, by self-play."""
    game = GAMES[name]
    if not (training := game.computer.training):
        raise click.UsageError(f"The computer players of {name} have no network to train.")
    # These come late, since `serve` has no memory to spare for them.
    from rich.console import Console
    from rich.progress import Progress

    from bot import learning

    box = read_box(name, file) if file else game.standard_box
    examples = examples or training.examples
    command = f"tablee fit {name} --seed {seed} --examples {examples}"
    if file:
        command += f" --box {shlex.quote(file.name)}"
    jobs, stderr = jobs or os.cpu_count() or 1, Console(stderr=True)
    with Progress(console=stderr, transient=True, disable=not stderr.is_terminal) as progress:
        played = _self_play(training, box, seed, examples, jobs)
        try:
            positions = learning.Positions(progress.track(played, examples, description="Playing"))
        except Refusal as refusal:
            raise click.UsageError(Words("en")(refusal.reason, **refusal.details)) from None
        if not positions:
            raise click.UsageError("No game lasted long enough to learn from.")
        epochs = progress.add_task("Learning", total=learning.EPOCHS)
        network = learning.learn(positions, seed, partial(progress.advance, epochs))
    mark = game.box_mark(box)
    path = to / file_name(name, mark)
    _write(path, NetworkFile(command, mark, network))
    is_in_place = to.resolve() == Path(str(FOLDER)).resolve()
    then = "Restart the bot" if is_in_place else f"Move it to {FOLDER} and restart the bot"
    click.echo(f"Wrote {path}. {then} to use it.")


def _self_play(training: Training, box: Any, seed: int, games: int, jobs: int) -> Iterator[Example]:
    """Any number of processes plays the same games, and none of those that `simulate` plays."""
    play = partial(training.example, box)
    seeds = [below(SEEDS, seed, "fit:examples", number) for number in range(games)]
    if jobs == 1:
        return map(play, seeds)
    return map_in_workers(play, seeds, processes=jobs, batch=GAMES_A_BATCH)


def _write(path: Path, trained: NetworkFile) -> None:
    """The file is replaced whole or not at all, since the bot may read it at any time."""
    text = json.format(json.encode(trained), indent=1)
    text = re.sub(rb"\[[-\d,\s]+\]", lambda row: b"".join(row[0].split()), text)  # A row a line.
    draft = path.with_suffix(".tmp")
    try:
        draft.write_bytes(text + b"\n")
        draft.replace(path)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None
