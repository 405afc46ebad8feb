"""Which private panel follows a change, and what it says of an interrupted turn."""

import random

import pytest
from msgspec.structs import replace

from rendering.presenter import Panel
from rendering.scene import Chair, Scene
from rendering.screen import Menu
from rendering.tavernes import TavernesPresenter
from rendering.words import LOCALES, Words
from rules.tavernes import moves as m
from tests.rules.tavernes.positions import GAME, card, evening, play, serving, tavern

PRESENTER = TavernesPresenter()
ISIDORE = card("Isidore")
RICH = tavern("1", cards="supplier", dice="1>0 6>supplier 3>barrel", coins=20, beer=20)
WARNING = Words("en")("tavernes-interrupted", lost="Isidore the Moneychanger", count=1)

# Seat 2 is watched. It prepares its turn while the other two play theirs.
TAVERN, DICE, DISCOUNT = ("2", "tavern"), ("2", "dice"), ("2", "upgrade", "supplier")
PREPARED = play(serving(RICH, RICH, RICH), m.Accept(2), m.Recruit(2, ISIDORE))
INTERRUPTED = play(PREPARED, m.Recruit(0, ISIDORE), m.EndTurn(0))


def scene(state, mine=(2,), locale="en"):
    chairs = [Chair(seat + 1, name) for seat, name in enumerate(["Ana", "Bruno", "Cleo"])]
    return Scene(state, Words(locale), chairs, PRESENTER.marks, mine)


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


def test_the_dice_panel_says_whether_it_is_ones_turn():
    assert Words("en")("tavernes-prepare") in text_after(PREPARED, DICE)
    assert Words("en")("tavernes-prepare") in text_after(INTERRUPTED, DICE)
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


def panel_of(state, seat=2, locale="en"):
    return PRESENTER.react(scene(state, (seat,), locale), ("tavern",)).screen


def appearance(screen):
    """A panel is sent again when this changes."""
    return screen.heading, screen.text, screen.picture.alt, repr(screen.rows)


@pytest.mark.parametrize(
    "steps", [(), (m.Accept(2),), (m.Accept(2), m.EndTurn(2))], ids=["plan", "shop", "ready"]
)
def test_a_rivals_turn_leaves_a_waiting_panel_alone(steps):
    waiting = play(serving(RICH, RICH, tavern("1", dice="1", beer=3)), *steps)
    spree = m.Upgrade(0, "safe"), m.Buy(0, "table"), m.Recruit(0, ISIDORE), m.EndTurn(0)
    before, after = panel_of(waiting), panel_of(play(waiting, *spree))

    assert appearance(after) == appearance(before)
    assert after.picture.png() == before.picture.png()
    assert "Before service: Ana 2, Bruno 2." in after.picture.alt


@pytest.mark.parametrize("steps", [(), (m.TakeGift(2, "guest"),)], ids=["bonus", "draw"])
def test_a_rivals_bonus_leaves_a_panel_alone(steps):
    waiting = play(evening(tavern(), tavern(), tavern()), *steps)
    before, after = panel_of(waiting), panel_of(play(waiting, m.TakeGift(0, "guest")))

    assert appearance(after) == appearance(before)
    assert after.picture.png() == before.picture.png()


def test_the_rivals_scores_catch_up_at_ones_own_turn_and_then_rest():
    mine = play(serving(RICH, RICH, RICH, first=1), m.Invite(1, 1), m.EndTurn(1))
    played = play(serving(RICH, RICH, RICH, first=2), m.EndTurn(2))

    assert "Your rivals: Ana 2, Bruno 12." in panel_of(mine).picture.alt
    later = play(played, m.Invite(0, 1), m.EndTurn(0))
    assert appearance(panel_of(later)) == appearance(panel_of(played))


def test_a_panel_that_is_not_sent_again_would_look_the_same():
    dice, state, compared = random.Random(1), GAME.start(3, seed=1), 0
    while state.round < 4:
        move = dice.choice([x for x in GAME.legal_moves(state) if not isinstance(x, m.TakeBack)])
        before, (state, events) = state, GAME.apply(state, move)
        if events and move.seat != 2:
            old, new = panel_of(before), panel_of(state)
            if appearance(old) == appearance(new):
                assert old.picture.png() == new.picture.png()
                compared += 1
    assert compared > 5


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("seat", [0, 2], ids=["due", "waiting"])
def test_ending_a_turn_names_its_waste_in_forty_characters(locale, seat):
    hoard = tavern(coins=120, beer=120)
    screen = panel_of(play(serving(hoard, hoard, hoard), m.Accept(seat)), seat, locale)
    buttons = [button for row in screen.rows if not isinstance(row, Menu) for button in row]

    assert all(0 < len(button.label) <= 40 for button in buttons)
    assert [button.label.count("118") for button in buttons if button.style == "danger"] == [2]
