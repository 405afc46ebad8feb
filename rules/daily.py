"""The daily deal: its set-up, its score, and how the expert fares on it."""

from itertools import count
from typing import Any

from rules import chance
from rules.computer import Level
from rules.game import AnyGame, DailySetup
from rules.saving import Value
from rules.search import SEEDS

RIVAL: Level = "steady"


class DailyScore(Value, frozen=True):
    """How the first seat did in a finished daily."""

    won: bool
    score: int
    merit: tuple[int, ...]  # Higher is better.


def setup_of(game: AnyGame, day: int) -> DailySetup:
    """Days count from 1 January 1970, a Thursday."""
    return game.daily[(day + 3) % 7]


def start(game: AnyGame, day: int, seed: int) -> Any:
    setup = setup_of(game, day)
    return game.start(1 + setup.computers, seed, **setup.options)


def rival_seed(day: int) -> int:
    """The seed is the same all day, so that the same choices meet the same computer."""
    return chance.below(SEEDS, day, "rival", 0)


def showing(game: AnyGame, state: Any) -> DailyScore:
    outcome = game.outcome(state)
    assert outcome
    won, score = 0 in outcome.winners, outcome.scores[0]
    return DailyScore(won, score, (int(won), score, *game.tie_breaks(state)))


def expert_showing(game: AnyGame, day: int, state: Any) -> DailyScore:
    """This is slow, since it plays a whole game from its first state."""
    steps = count()
    while not game.outcome(state):
        cue = game.computer.cue(state, range(game.seats(state)), ())
        assert cue
        if cue.seat:
            moves = game.think(state, cue.seat, RIVAL, rival_seed(day))
        else:
            moves = game.think(state, 0, "expert", chance.below(SEEDS, day, "expert", next(steps)))
        for move in moves:
            state, _ = game.apply(state, move)
    return showing(game, state)
