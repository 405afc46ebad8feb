"""`tablee simulate`."""

import json

import click
import msgspec
from rich.console import Console
from rich.progress import track

from rendering.words import Words
from rules import GAMES, Refusal
from rules.simulation import LEVELS, Summary, playouts, summarise

USUAL_PLAYERS = 3


@click.command(context_settings={"show_default": True})
@click.argument("name", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option(
    "--players", type=int, help=f"Seats.  [default: {USUAL_PLAYERS}, or the game's most if fewer]"
)
@click.option("--games", type=click.IntRange(min=1), default=200, help="Games to play.")
@click.option("--seed", default=0, help="The same seed gives the same games.")
@click.option("--level", type=click.Choice(list(LEVELS)), default="random", help="Who plays.")
@click.option(
    "--set", "pairs", multiple=True, metavar="KEY=VALUE", help="A game option, such as face=B."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def simulate(
    name: str,
    players: int | None,
    games: int,
    seed: int,
    level: str,
    pairs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Let the computer play many games, and sum them up."""
    game = GAMES[name]
    if players is None:
        players = min(USUAL_PLAYERS, game.seat_counts[-1])
    options = dict(map(_option, pairs))
    played = playouts(game, LEVELS[level], players=players, games=games, seed=seed, options=options)
    stderr = Console(stderr=True)
    shown = track(
        played, "Playing", games, console=stderr, transient=True, disable=not stderr.is_terminal
    )
    try:
        summary = summarise(game, shown)
    except Refusal as refusal:
        raise click.UsageError(Words("en")(refusal.reason, **refusal.details)) from None
    click.echo(_as_json(summary) if as_json else _as_text(summary))


def _option(pair: str) -> tuple[str, str]:
    key, equals, value = pair.partition("=")
    if not equals:
        raise click.UsageError(f"--set takes KEY=VALUE, not {pair!r}.")
    if key in ("players", "seed"):
        raise click.UsageError(f"Write --{key} {value}, without --set.")
    return key, value


def _as_json(summary: Summary) -> str:
    figures = msgspec.structs.asdict(summary)
    return json.dumps({key: value for key, value in figures.items() if value is not None})


def _as_text(summary: Summary) -> str:
    lines = [f"Games         {summary.games}"]
    if summary.win_rate is not None:
        lines.append(f"Won           {summary.win_rate:.1%}")
    lines.append(f"Mean score    {summary.mean_score:.1f}")
    lines.append(f"Moves a game  {summary.steps / summary.games:.1f}")
    return "\n".join(lines)
