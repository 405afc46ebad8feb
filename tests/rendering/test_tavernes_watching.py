from dataclasses import replace

import pytest

from rendering import PRESENTERS
from rendering.presenter import UnknownControl
from rendering.scene import Chair, Scene
from rendering.words import Words
from rules import GAMES
from rules.tavernes import moves as m

GAME, PRESENTER = GAMES["tavernes"], PRESENTERS["tavernes"]
CHAIRS = [Chair(1, "Ana"), Chair(2, "Bo")]


def scene(state):
    return Scene(state, Words("en"), CHAIRS, PRESENTER.marks)


def reach(phase):
    state = GAME.start(2, seed=3)
    while state.phase != phase:
        state, _ = GAME.apply(state, GAME.legal_moves(state)[0])
    return state


def seen(state, seat):
    screen = PRESENTER.watch(scene(state), ("watch", str(seat)))
    return screen.text, screen.picture.alt, screen.picture.png()


def test_my_tavern_gives_a_watcher_a_button_for_each_seat():
    screen = PRESENTER.watch(scene(reach("draft")), ("tavern",))
    assert [(b.payload, b.label) for b in screen.rows[0]] == [
        (("watch", "0"), "Ana"),
        (("watch", "1"), "Bo"),
    ]


def test_other_presses_are_not_for_watching():
    assert PRESENTER.watch(scene(reach("draft")), ("0", "keep")) is None
    with pytest.raises(UnknownControl):
        PRESENTER.watch(scene(reach("draft")), ("watch", "2"))


def test_a_held_pick_cannot_be_watched():
    state = reach("draft")
    later = state.order[1]
    holding, _ = GAME.apply(state, m.Pick(later, state.taverns[later].coaster[0]))
    assert holding.taverns[later].held
    assert seen(holding, later) == seen(state, later)


def test_a_prepared_turn_and_the_order_of_a_deck_cannot_be_watched():
    state = reach("service")
    later = state.order[1]
    prepared, _ = GAME.apply(state, m.Donate(later))
    assert seen(GAME.redeal(prepared, later, seed=1), later) == seen(state, later)


def test_a_player_may_watch_too_and_the_button_never_goes_out_of_date():
    seated = replace(scene(reach("draft")), mine=(0,))
    assert "Bo" in PRESENTER.react(seated, ("watch", "1")).screen.heading
    assert PRESENTER.seat_behind(seated, ("watch", "1")) is None
    assert PRESENTER.panel_after(seated, ("watch", "1")) == ("watch", "1")
