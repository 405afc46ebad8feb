"""Standing orders: keep my draws, and finish this round's draft for me."""

import random

import pytest

from rules.tavernes import orders
from rules.tavernes.moves import DraftForMe, EndTurn, Keep, KeepDraws, Pick, TakeGift
from tests.rules.tavernes.invariants import Ledger, sensible
from tests.rules.tavernes.positions import (
    BOX,
    GAME,
    drafting,
    evening,
    play,
    refusal,
    serving,
    tavern,
)

CHOOSY = tavern(counter_guests=1)
DRAFT = drafting("1 2 5 6", "2 3 4 5", taverns=[tavern("1 2"), tavern("4 2")])


def test_a_seat_that_keeps_its_draws_is_not_asked():
    state = play(evening(CHOOSY, CHOOSY), KeepDraws(0, on=True), TakeGift(0, "merchant"))
    assert GAME.due(state) == (1,)
    assert state.taverns[0].counter_guests == 1


def test_the_order_also_keeps_the_draw_at_hand():
    asked = play(evening(CHOOSY, CHOOSY), TakeGift(0, "merchant"))
    assert play(asked, KeepDraws(0, on=True)).taverns == play(asked, Keep(0)).taverns


def test_the_order_to_keep_outlasts_the_round_and_can_be_taken_back():
    state = play(serving(round=3), KeepDraws(0, on=True), EndTurn(0))
    assert GAME.due(play(state, EndTurn(1))) == (1,)
    assert GAME.due(play(state, KeepDraws(0, on=False), EndTurn(1))) == (1, 0)


def test_a_round_in_which_everyone_keeps_goes_straight_to_the_draft():
    state = play(serving(round=3), KeepDraws(0, on=True), KeepDraws(1, on=True))
    assert play(state, EndTurn(0), EndTurn(1)).phase == "draft"


def test_a_seat_that_has_handed_over_its_draft_is_never_due_in_it():
    state = play(DRAFT, DraftForMe(1, on=True))
    while state.phase == "draft":
        assert GAME.due(state) == (0,)
        state = play(state, Pick(0, state.taverns[0].coaster[0]))
    assert len(state.taverns[1].dice) == 4


def test_the_draft_can_be_handed_over_before_the_roll_and_for_that_round_only():
    state = play(evening(), DraftForMe(0, on=True), DraftForMe(1, on=True))
    state = play(state, TakeGift(0, "guest"), TakeGift(1, "guest"))
    assert state.phase == "service" and state.draft_for == ()
    assert refusal(state, DraftForMe(0, on=True)) == "draft-over"


def test_taking_the_draft_back_leaves_a_pick_that_can_change():
    state = play(DRAFT, DraftForMe(1, on=True), DraftForMe(1, on=False))
    assert state.taverns[1].held == 4
    state = play(state, Pick(1, 3), Pick(0, 1))
    assert state.taverns[1].dice[0].value == 3 and 1 in GAME.due(state)


def test_a_pick_made_by_hand_stands():
    assert play(DRAFT, Pick(1, 3), DraftForMe(1, on=True)).taverns[1].held == 3


@pytest.mark.parametrize(
    ("own", "best"),
    [
        (tavern("1 4", coaster=(1, 2, 4, 5)), 4),
        (tavern("1 4", dice="4", coaster=(2, 4, 5)), 5),
        (tavern("4", cards="dishwasher", coaster=(3, 4, 5)), 4),
        (tavern("2", coaster=(3, 6)), 6),
    ],
)
def test_the_bot_takes_the_die_that_adds_most(own, best):
    assert orders.best_die(BOX, own) == best


def test_an_order_that_chooses_nothing_yet_is_private():
    state = evening(CHOOSY, CHOOSY)
    for order in (KeepDraws(0, on=True), DraftForMe(0, on=True)):
        ordered, events = GAME.apply(state, order)
        assert events == () and GAME.due(ordered) == GAME.due(state)
        assert GAME.redeal(ordered, 1, seed=5) == GAME.redeal(state, 1, seed=5)
        assert GAME.moment(ordered, 1) == GAME.moment(state, 1)


def test_a_computer_that_takes_a_seat_decides_on_its_own_draws():
    state = play(evening(CHOOSY, CHOOSY), KeepDraws(0, on=True))
    assert GAME.due(play(state, *GAME.think(state, 0, "steady", 1))) == (0, 1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_orders_lose_nothing_and_use_nothing_hidden(players):
    rng, state = random.Random(players), GAME.start(players, seed=players)
    ledger, compared = Ledger(state), 0
    while not GAME.outcome(state):
        moves = GAME.legal_moves(state)
        move = rng.choice(sensible(state, moves) or moves)
        if state.phase != "service" and rng.random() < 0.4:
            move = rng.choice([KeepDraws, DraftForMe])(rng.randrange(players), rng.random() < 0.6)
        if state.phase == "draft" and (seat := GAME.due(state)[-1]) != state.active:
            order, unseen = DraftForMe(seat, on=True), GAME.redeal(state, seat, seed=9)
            assert play(unseen, order).taverns[seat].held == play(state, order).taverns[seat].held
            compared += 1
        state, events = GAME.apply(state, move)
        ledger.record(move, events, state)
        assert GAME.load(GAME.dump(state)) == state
        assert state.phase != "draft" or not set(GAME.due(state)) & set(state.draft_for)
    assert compared
