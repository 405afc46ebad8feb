"""`tablee simulate`."""

import os
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click
import msgspec

from bot.cli.box import FILE, GAME, read_box
from bot.simulation import (
    STRENGTHS,
    Interval,
    PlayedGame,
    Simulation,
    Strength,
    Summary,
    compare,
    summarise,
)
from bot.workers.batches import map_in_workers
from rendering.words import Words
from rules import GAMES, Refusal

USUAL_PLAYERS = 3
ONE_PROCESS_SECONDS = 1  # A run that takes longer goes on in a pool of processes.


@click.command(context_settings={"show_default": True})
@click.argument("name", type=GAME)
@click.option(
    "--players", type=int, help=f"Seats.  [default: {USUAL_PLAYERS}, or the nearest that it allows]"
)
@click.option("--games", type=click.IntRange(min=1), default=200, help="Games to play.")
@click.option("--seed", default=0, help="The same seed gives the same games.")
@click.option(
    "--level",
    default="random",
    metavar="LEVEL[,LEVEL...]",
    help=f"Who plays: {', '.join(STRENGTHS)}. Several levels rotate round the seats.",
)
@click.option(
    "--versus",
    metavar="LEVEL[,LEVEL...]",
    help="Play the same deals again with these levels, and tell what --level gains over them.",
)
@click.option(
    "--set", "pairs", multiple=True, metavar="KEY=VALUE", help="A game option, such as face=B."
)
@click.option("--box", "file", type=FILE, help="Play with these components instead of ours.")
@click.option("--carry-on", is_flag=True, help="Carry on once after a defeat, if the game can.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def simulate(
    name: str,
    players: int | None,
    games: int,
    seed: int,
    level: str,
    versus: str | None,
    pairs: tuple[str, ...],
    file: Path | None,
    carry_on: bool,
    as_json: bool,
) -> None:
    """Let the computer play many games, and sum them up."""
    game = GAMES[name]
    if players is None:
        players = min(game.seat_counts, key=lambda count: abs(count - USUAL_PLAYERS))
    options: dict[str, object] = dict(map(_option, pairs))
    if file:
        options["box"] = read_box(name, file)
    levels = _levels("--level", level, players)
    others = None if versus is None else _levels("--versus", versus, players)
    simulation = Simulation(name, players, seed, levels, options, carries_on=carry_on)
    try:
        played = _play_with_progress(simulation, games)
        if others:
            again = _play_with_progress(replace(simulation, levels=others), games)
            summary = compare(name, played, again)
        else:
            summary = summarise(name, played)
    except Refusal as refusal:
        raise click.UsageError(Words("en")(refusal.reason, **refusal.details)) from None
    click.echo(msgspec.json.encode(summary).decode() if as_json else _as_text(summary))


def _option(pair: str) -> tuple[str, str]:
    key, equals, value = pair.partition("=")
    if not equals:
        raise click.UsageError(f"--set takes KEY=VALUE, not {pair!r}.")
    if key in ("players", "seed", "box"):
        raise click.UsageError(f"Write --{key} {value}, without --set.")
    return key, value


def _levels(flag: str, text: str, players: int) -> list[Strength]:
    words = [word.strip().lower() for word in text.split(",")]
    levels = [level for word in words for level in STRENGTHS if level == word]
    if len(levels) != len(words):
        raise click.UsageError(
            f"{flag} takes {', '.join(STRENGTHS)}, with commas between; not {text!r}."
        )
    if len(levels) > max(players, 1):
        raise click.UsageError(f"{flag} names {len(levels)} levels for {players} players.")
    return levels


def _play_with_progress(simulation: Simulation, games: int) -> list[PlayedGame]:
    from rich.console import Console  # Late, so that `serve` does not carry it in memory.
    from rich.progress import track

    played, stderr = _play_all(simulation, games), Console(stderr=True)
    hidden = not stderr.is_terminal
    return list(track(played, "Playing", games, console=stderr, transient=True, disable=hidden))


def _play_all(simulation: Simulation, games: int) -> Iterator[PlayedGame]:
    """Play here at first, then on every core if that is worth starting processes for."""
    began, played = time.monotonic(), 0
    while played < games and time.monotonic() - began < ONE_PROCESS_SECONDS:
        yield simulation.play(played)
        played += 1
    if played < games:
        batch = played // 4 + 1  # This is about a quarter of a second's work.
        rest, cores = range(played, games), os.cpu_count() or 1
        yield from map_in_workers(simulation.play, rest, processes=cores, batch=batch)


def _as_text(summary: Summary) -> str:
    lines = _lines(_figures(summary))
    if summary.versus and (gain := summary.difference):
        figures = {
            "Won": "{:+.1%} ({:+.1%} to {:+.1%})".format(gain.win_rate, *gain.win_rate_interval)
        }
        figures["Mean score"] = "{:+.2f} ({:+.2f} to {:+.2f})".format(
            gain.mean_score, *gain.mean_score_interval
        )
        lines += ["", "The same deals with --versus", *_lines(_figures(summary.versus))]
        lines += ["", "What --level gains, in the seats where the levels differ", *_lines(figures)]
    return "\n".join([*lines, "In brackets: 95% confidence intervals."])


def _lines(figures: dict[str, str]) -> list[str]:
    return [f"{name:<14} {figure}" for name, figure in figures.items()]


def _figures(summary: Summary) -> dict[str, str]:
    def percent(share: float, interval: Interval) -> str:
        return f"{share:.1%} ({interval[0]:.1%} to {interval[1]:.1%})"

    figures = {"Games": str(summary.games)}
    if summary.win_rate is not None and summary.win_rate_interval:
        figures["Won"] = percent(summary.win_rate, summary.win_rate_interval)
    if summary.wins_by_level and summary.win_rate_intervals:
        for level, wins in summary.wins_by_level.items():
            interval = summary.win_rate_intervals[level]
            figures[f"Won by {level}"] = percent(wins / summary.games, interval)
    low, high = summary.mean_score_interval
    figures["Mean score"] = f"{summary.mean_score:.2f} ({low:.2f} to {high:.2f})"
    figures["Moves a game"] = f"{summary.steps / summary.games:.1f}"
    return figures
