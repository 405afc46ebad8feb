"""Which private panel follows a change, and what it says of an interrupted turn."""

import pytest
from msgspec.structs import replace

from rendering.presenter import Panel
from rendering.scene import Chair, Scene
from rendering.tavernes import TavernesPresenter
from rendering.words import Words
from rules.tavernes import moves as m
from tests.rules.tavernes.positions import card, play, serving, tavern

PRESENTER = TavernesPresenter()
ISIDORE = card("Isidore")
RICH = tavern("1", cards="supplier", dice="1>0 6>supplier 3>barrel", coins=20, beer=20)
WARNING = Words("en")("tavernes-interrupted", lost="Isidore the Moneychanger", count=1)

# Seat 2 is watched. It prepares its turn while the other two play theirs.
TAVERN, DICE, DISCOUNT = ("2", "tavern"), ("2", "dice"), ("2", "upgrade", "supplier")
PREPARED = play(serving(RICH, RICH, RICH), m.Accept(2), m.Recruit(2, ISIDORE))
INTERRUPTED = play(PREPARED, m.Recruit(0, ISIDORE), m.EndTurn(0))


def scene(state, mine=(2,)):
    chairs = [Chair(seat + 1, name) for seat, name in enumerate(["Ana", "Bruno", "Cleo"])]
    return Scene(state, Words("en"), chairs, PRESENTER.marks, mine)


def following(state, payload, mine=(2,)):
    return PRESENTER.panel_after(scene(state, mine), payload)


def text_after(state, payload):
    panel = PRESENTER.react(scene(state), following(state, payload))
    assert isinstance(panel, Panel)
    assert panel.live
    return panel.screen.text


def pressed(state, payload):
    return play(state, *PRESENTER.react(scene(state), payload).moves)


@pytest.mark.parametrize("opened", [TAVERN, DICE, DISCOUNT])
def test_a_panel_stays_open_and_warns_until_its_players_next_step(opened):
    my_turn = play(INTERRUPTED, m.EndTurn(1))
    answered = play(my_turn, m.Buy(2, "table"))
    states = [PREPARED, INTERRUPTED, my_turn, answered]

    assert [following(state, opened) for state in states] == [opened] * 4
    assert [text_after(state, opened).count(WARNING) for state in states] == [0, 1, 1, 0]


@pytest.mark.parametrize("change", [{"dismissals": 1}, {"accepted": False}])
def test_the_dismissal_and_the_placement_warn_too(change):
    turn = replace(INTERRUPTED.turns[2], **change)

    assert WARNING in text_after(replace(INTERRUPTED, turns=(*INTERRUPTED.turns[:2], turn)), TAVERN)


def test_the_dice_panel_says_whose_turn_it_is():
    assert "Ana" in text_after(PREPARED, DICE)
    assert "Bruno" in text_after(INTERRUPTED, DICE)
    assert Words("en")("tavernes-your-turn") in text_after(play(INTERRUPTED, m.EndTurn(1)), DICE)


def test_the_dice_panel_stays_until_the_last_die_is_cashed():
    first, last = ("2", "die", "1", "cash"), ("2", "die", "2", "cash")
    state = pressed(PREPARED, first)

    assert following(state, first) == DICE
    assert following(pressed(state, last), last) == TAVERN


def test_the_discount_question_closes_once_answered_and_stays_if_the_answer_was_refused():
    answer = (*DISCOUNT, "1")

    assert following(pressed(PREPARED, answer), answer) == TAVERN
    assert following(PREPARED, (*DISCOUNT, "7")) == DISCOUNT


def test_the_discount_question_closes_when_the_upgrade_is_too_dear():
    poor = tavern(cards="supplier", dice="6>supplier")

    assert following(play(serving(RICH, RICH, poor), m.Accept(2)), DISCOUNT) == TAVERN


@pytest.mark.parametrize("opened", [DICE, ("2", "die", "1", "none"), DISCOUNT])
def test_a_sub_panel_gives_way_to_the_tavern_once_the_turn_is_ready_or_over(opened):
    ready = play(PREPARED, m.EndTurn(2))
    next_round = play(ready, m.EndTurn(0), m.EndTurn(1))
    played_first = play(serving(RICH, RICH, RICH, first=2), m.EndTurn(2))

    for state in (ready, next_round, played_first):
        assert following(state, opened) == TAVERN


@pytest.mark.parametrize("refused", [("upgrade", "safe"), ("upgrade", "moat"), ("upgrade",), ()])
def test_a_press_that_asks_no_question_is_followed_by_the_tavern(refused):
    assert following(PREPARED, ("2", *refused)) == TAVERN


def test_a_panel_turns_to_the_viewers_own_seat_or_to_the_one_that_is_due():
    assert following(PREPARED, DICE, mine=(1,)) == ("tavern",)
    assert following(PREPARED, DICE, mine=(0, 2)) == ("tavern",)
