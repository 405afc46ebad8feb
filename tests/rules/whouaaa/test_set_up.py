"""The box, the planets and the options."""

from collections import Counter

import pytest

from rules import BadSetup
from rules.whouaaa.box import BLUE, YELLOW
from rules.whouaaa.state import Ship
from tests.rules.whouaaa.positions import GAME, open_cells, tiles


def test_sixteen_paths_and_four_obstacles_make_one_face_down_pile():
    state = GAME.start(2, seed=1)

    assert Counter(state.pile) == Counter(2 * tiles("NS NE NES NES NSy NEy NSb NEb mountain lake"))
    assert (state.pool, state.drawn, any(state.cells)) == ((), None, False)


def test_each_ship_has_four_houses_a_shortcut_and_an_appetite():
    assert GAME.start(2, seed=1).ships == (Ship(houses=4, shortcut=True, hungry=True),) * 2


def test_the_seed_shuffles_the_pile():
    assert GAME.start(2, seed=1) == GAME.start(2, seed=1)
    assert GAME.start(2, seed=1).pile != GAME.start(2, seed=2).pile


def test_either_colour_may_be_first():
    assert {GAME.due(GAME.start(2, seed)) for seed in range(20)} == {(YELLOW,), (BLUE,)}


@pytest.mark.parametrize(
    ("planet", "cells", "blue", "yellow"),
    [("4x4", 16, "B1 C1", "B4 C4"), ("5x5", 25, "B1 D1", "B5 D5"), ("6x6", 36, "B1 E1", "B6 E6")],
)
def test_the_ships_face_each_other_with_two_arrows_each(planet, cells, blue, yellow):
    state = GAME.start(2, seed=1, planet=planet)

    assert len(state.cells) == cells
    assert (open_cells(state, BLUE), open_cells(state, YELLOW)) == (blue, yellow)


def test_the_default_planet_is_the_middle_one():
    assert GAME.start(2, seed=1).planet.name == "5x5"


def test_a_planet_must_be_one_of_the_box():
    with pytest.raises(BadSetup, match="bad-option"):
        GAME.start(2, seed=1, planet="7x7")


@pytest.mark.parametrize("players", [1, 3])
def test_there_are_exactly_two_seats(players):
    with pytest.raises(BadSetup, match="bad-seat-count"):
        GAME.start(players, seed=1)


def test_one_phone_gives_both_colours_to_one_person():
    assert GAME.is_solo(GAME.start(2, seed=1, one_phone=True))
    assert not GAME.is_solo(GAME.start(2, seed=1))
