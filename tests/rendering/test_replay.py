"""A replay's frames share memory, and yet each shows its own position alone."""

import io
from random import Random

import pytest
from PIL import Image

from rendering import illustrate
from rendering.kit.palettes import indexed
from rendering.review.replay import animate_game
from rules import GAMES
from rules.saving import pack


@pytest.mark.parametrize("name", GAMES)
def test_a_frame_keeps_nothing_of_the_one_before(name):
    game, rng, names = GAMES[name], Random(1), ["Ana", "Bo"]
    first = later = game.start(2, seed=1)
    for _ in range(12):
        later, _ = game.apply(later, rng.choice(game.legal_moves(later)))
    positions = [(game.codec.dump_position(state), names) for state in (later, first)]
    gif = Image.open(io.BytesIO(animate_game(name, pack(first.box), positions, "en", 10**7)))
    gif.seek(1)

    alone = illustrate(first, names)
    expected = indexed(alone.paint().reduce(2).resize(gif.size), alone.palette())
    assert gif.convert("RGB").tobytes() == expected.convert("RGB").tobytes()
