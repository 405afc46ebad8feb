"""What random play proves of our own games, at every seat count and in every variant.

Each has `tests/rules/<name>/invariants.py`. TABLEE_SEEDS=50 plays 50 games of each kind, not two.
"""

import os
from importlib import import_module

import pytest

from bot.testing import RandomGame
from rules import GAMES
from rules.registry import BUILT_IN

SEEDS = range(int(os.environ.get("TABLEE_SEEDS", "2")))


def tables():
    for name in BUILT_IN:
        game, own = GAMES[name], import_module(f"tests.rules.{name}.invariants").INVARIANTS
        for players in game.seat_counts:
            for options in own.variants(players):
                words = [name, str(players), *(f"{k}={v}" for k, v in options.items())]
                yield pytest.param(game, own, players, options, id="-".join(words))


@pytest.mark.parametrize("number", SEEDS)
@pytest.mark.parametrize(("game", "own", "players", "options"), list(tables()))
def test_random_play_keeps_every_promise(game, own, players, options, number):
    RandomGame(game, own, players, options, number).check()
