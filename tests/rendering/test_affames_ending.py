from functools import partial

import pytest
from msgspec.structs import replace

from rendering import PRESENTERS
from rendering.scene import Chair, Scene
from rendering.table.board import over
from rendering.words import Words
from tests import phone
from tests.rules.affames.positions import end_round, position

PRESENTER = PRESENTERS["affames"]


def defeat(track, **more):
    state = replace(end_round(position(tiles=1, track=track, **more)), fed=(40, 41))
    chairs = [Chair(1, "Alice"), Chair(None, "Robot", computer=True)]
    return PRESENTER.ending(Scene(state, Words("en"), chairs, PRESENTER.marks))


def test_a_defeat_begins_with_what_was_achieved():
    assert defeat("Slurp@0").splitlines()[0] == "## ⭐ 2 creatures fed out of 11"


@pytest.mark.parametrize(
    ("track", "more", "tip"),
    [
        ("Slurp@0", {"powers": ["gust"]}, "**Alice** still had Gust"),
        ("Slurp@0", {"powers": [None, "gust"]}, "Agree on who fetches what"),
        ("Saladosaure@0", {"barn": "salad salad"}, "Saladosaure still lacked 🥬"),
        ("Saladosaure@1 Slurp@0", {}, "Agree on who fetches what"),
        ("Kaboum@0", {}, "Kaboum broke 2 planks"),
    ],
)
def test_the_tip_follows_from_the_last_position(track, more, tip):
    assert tip in defeat(track, **more).replace("\u00a0", " ")


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_the_offer_to_carry_on_adds_one_line_to_the_last_board(locale):
    last = partial(over, PRESENTERS["affames"], Words(locale), "affames", "", [], has_moves=True)
    added = phone.height(last(may_carry_on=True)) - phone.height(last())
    assert added == phone.LINES[""][1] + phone.GAP
