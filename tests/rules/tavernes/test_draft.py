"""The draft of the white dice, and picks made ahead of one's turn."""

from rules.tavernes.events import Held, Picked
from rules.tavernes.moves import Pick
from tests.rules.tavernes.positions import GAME, drafting, legal, own, play, refusal, tavern

THREE = ("1 2 3 4", "2 3 4 5", "3 4 5 6")


def test_there_is_one_pick_for_each_value_on_ones_own_coaster():
    state = drafting("1 1 6 6", "3 4 4 4")

    assert legal(state, Pick) == [Pick(0, 1), Pick(0, 6), Pick(1, 3), Pick(1, 4)]
    assert refusal(state, Pick(0, 3)) == "not-now"


def test_coasters_pass_to_the_next_seat_once_all_have_picked():
    state = play(drafting(*THREE), Pick(0, 1), Pick(1, 2), Pick(2, 3))

    assert [t.coaster for t in state.taverns] == [(4, 5, 6), (2, 3, 4), (3, 4, 5)]


def test_everyone_may_pick_at_once():
    assert GAME.due(drafting(*THREE, first=1)) == (1, 2, 0)


def test_an_early_pick_is_held_and_its_value_is_not_told():
    state, events = GAME.apply(drafting(*THREE), Pick(2, 6))

    assert events == (Held(2),)
    assert (own(state, 2).dice, own(state, 2).coaster) == ((), (3, 4, 5, 6))
    assert GAME.due(state) == (0, 1)


def test_a_held_pick_can_be_changed_unnoticed():
    state, events = GAME.apply(play(drafting(*THREE), Pick(1, 5)), Pick(1, 2))

    assert events == ()
    assert Picked(1, 2) in GAME.apply(state, Pick(0, 1))[1]


def test_held_picks_are_published_in_turn_order():
    state = play(drafting(*THREE, first=1), Pick(0, 1), Pick(2, 6))

    assert GAME.apply(state, Pick(1, 5))[1] == (Picked(1, 5), Picked(2, 6), Picked(0, 1))


def test_a_held_pick_stays_hidden_while_an_earlier_seat_thinks():
    state = play(drafting(*THREE), Pick(2, 6))

    assert GAME.apply(state, Pick(0, 1))[1] == (Picked(0, 1),)


def test_a_published_pick_is_final():
    assert refusal(play(drafting(*THREE), Pick(0, 1)), Pick(0, 2)) == "not-now"


def test_a_pick_with_one_value_left_is_automatic():
    state = drafting("1 2 3 4", "5 5 5 5")

    assert GAME.due(state) == (0,)
    assert GAME.apply(state, Pick(0, 1))[1] == (Picked(0, 1), Picked(1, 5), Picked(0, 5))


def test_service_begins_with_four_white_dice_and_ones_own_coloured_ones():
    state = play(drafting("1 2 2 2", "5 5 5 5", taverns=[tavern(dice="6c")]), Pick(0, 1))

    assert state.phase == "service"
    assert [[die.value for die in t.dice] for t in state.taverns] == [[6, 1, 5, 2, 5], [5, 2, 5, 2]]
