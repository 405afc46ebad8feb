"""The Python that the manual shows keeps working as it was released."""

import random

import pytest
from discord.ext import commands

from bot import create_bot
from rendering import draw
from rules import GAMES, BadSetup, IllegalMove


@pytest.mark.parametrize(
    ("name", "moves", "scores"),
    [
        ("affames", 28, (6, 6)),
        ("whouaaa", 36, (8, 8)),
        ("tavernes", 434, (30, 24)),
    ],
)
def test_a_seed_and_its_moves_give_the_released_game(name, moves, scores):
    game, dice = GAMES[name], random.Random(1)
    state = game.start(players=2, seed=7)
    for _ in range(moves):
        assert game.outcome(state) is None
        state, _ = game.apply(state, move := dice.choice(game.legal_moves(state)))

    outcome = game.outcome(state)
    assert outcome.scores == scores and outcome.won == bool(outcome.winners)
    assert game.load(game.dump(state)) == state
    picture = draw(state, names=["Ana", "Bo"], locale="fr")
    assert picture.png.startswith(b"\x89PNG") and picture.alt
    with pytest.raises(IllegalMove):
        game.apply(state, move)
    with pytest.raises(BadSetup):
        game.start(players=99, seed=7)


def test_moves_are_weighed_and_a_position_is_judged():
    game = GAMES["affames"]
    state = game.start(players=3, seed=7, face="B")
    first, second, *_ = game.weigh(state, 0, game.candidates(state, 0, seed=1), seed=1, futures=4)
    assert (first - second).mean == pytest.approx(first.mean - second.mean)
    assert (first - second).error >= 0
    assert 0 < game.standings(state, seed=1, futures=4)[0].mean < 1


def test_a_bot_is_made_without_connecting(tmp_path):
    bot = create_bot(tmp_path / "tablee.db")
    assert isinstance(bot, commands.Bot) and not bot.is_ready()
