"""Whole games with nobody at the table, to measure how hard and how long a game is."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from statistics import fmean
from typing import NamedTuple

from rules.chance import below
from rules.game import AnyGame, Move, Outcome
from rules.saving import Value

# Chooses the next move, given a seed of its own for this one decision.
Player = Callable[[AnyGame, Value, int], Move]

SEEDS = 2**63


def random_move(game: AnyGame, state: Value, seed: int) -> Move:
    """Any legal move of any seat, all equally likely."""
    moves: list[Move] = game.legal_moves(state)
    return moves[seed % len(moves)]


LEVELS: dict[str, Player] = {"random": random_move}


class Playout(NamedTuple):
    outcome: Outcome
    steps: int


class Summary(Value, frozen=True):
    games: int
    win_rate: float | None  # Only a co-operative game can be lost by everyone.
    mean_score: float
    steps: int  # The moves of all the games together.


def playouts(
    game: AnyGame,
    player: Player,
    *,
    players: int,
    games: int,
    seed: int,
    options: Mapping[str, object],
) -> Iterator[Playout]:
    """Play games one by one. The same seed gives the same games, and two seeds share none."""
    for number in range(games):
        state = game.start(players, below(SEEDS, seed, "deal", number), **options)
        steps = 0
        while (outcome := game.outcome(state)) is None:
            move = player(game, state, below(SEEDS, seed, f"choice:{number}", steps))
            state, _ = game.apply(state, move)
            steps += 1
        yield Playout(outcome, steps)


def summarise(game: AnyGame, played: Iterable[Playout]) -> Summary:
    outcomes, steps = zip(*played, strict=True)
    return Summary(
        games=len(outcomes),
        win_rate=fmean(outcome.won for outcome in outcomes) if game.cooperative else None,
        mean_score=fmean(score for outcome in outcomes for score in outcome.scores),
        steps=sum(steps),
    )
