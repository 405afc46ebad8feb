"""Whole situations, several with the publisher's own figures."""

import pytest

from rules.tavernes import placement, spaces
from rules.tavernes.moves import (
    Accept,
    Buy,
    Cash,
    Dismiss,
    Donate,
    EndTurn,
    Invite,
    Keep,
    Pick,
    Place,
    Pray,
    Recruit,
    Redraw,
    TakeGift,
    Upgrade,
)
from tests.rules.tavernes.positions import (
    BOX,
    GAME,
    NOBLE,
    card,
    drafting,
    evening,
    gained,
    own,
    pile,
    placed,
    play,
    purse,
    refusal,
    serving,
    tavern,
)


def coloured(state):
    return sum(die.coloured for die in state.taverns[0].dice)


def test_a_draw_of_nine_cards_fills_four_tables():
    deck = "noble table waitress supplier 3 4 noble waitress 1 merchant"

    state = play(evening(tavern(deck=deck), round=1), Keep(0), Keep(1))

    assert (own(state).seated, own(state).nobles) == (pile("noble 3 4 1"), 2)
    assert own(state).deck == ("merchant",)
    assert coloured(state) == 2


def test_a_redraw_that_takes_the_last_card_shuffles_nothing():
    state = play(evening(tavern(deck="1 1 1 table 2 2 2 2"), round=1), Redraw(0))

    assert (own(state).discards, own(state).seated) == (pile("1 1 1"), pile("2 2 2 2"))
    assert (own(state).deck, own(state).shuffles, own(state).counter_guests) == ((), 0, 0)


def test_a_waitress_card_and_the_permanent_one_bring_two_dice():
    ana = tavern(deck="waitress 1 1 1", upgrades="waitress")

    assert coloured(play(evening(ana, round=1), Keep(0), Keep(1))) == 2


def test_three_waitresses_and_the_bonus_die_bring_only_three_dice():
    ana = tavern(deck="waitress waitress 1 1 1", upgrades="waitress")

    assert coloured(play(evening(ana, round=7), TakeGift(0, "die"), TakeGift(1, "die"))) == 3


def test_two_players_draft_from_each_others_coasters():
    picks = [(0, 6), (1, 5), (0, 4), (1, 6), (0, 2), (1, 5)]

    state = play(drafting("1 2 6 6", "3 4 5 5"), *[Pick(*pick) for pick in picks])

    hands = [sorted(die.value for die in t.dice) for t in state.taverns]
    assert hands == [[2, 3, 4, 6], [1, 5, 5, 6]]


@pytest.mark.parametrize(("cards", "beer"), [("", 3 + 1), ("supplier supplier", 9 + 1)])
def test_six_dice_serve_a_guest_the_barrel_the_monk_and_the_supplier(cards, beer):
    state = serving(tavern("3", cards=cards, dice="1 1 3 3 5 6"))
    targets = ["supplier", "supplier", 0, "barrel", "monk", "supplier"]

    state = play(state, *[Place(0, die, space) for die, space in enumerate(targets)])
    state = play(state, *[Cash(0, die) for die in range(6)])

    assert (purse(state), own(state).monastery) == ((3, beer), 1)


def test_two_dishwashers_lift_one_die_by_two_and_no_other():
    state = serving(tavern("5 1", cards="dishwasher dishwasher", dice="3 4 6"))
    assert refusal(state, Place(0, 2, 1)) == "die-does-not-fit"

    state = play(state, Place(0, 0, 0), Accept(0))

    assert purse(state) == (5, 0)
    assert refusal(state, Place(0, 1, "monk")) == "die-does-not-fit"


def test_a_returned_dishwasher_takes_three_coins_off_the_upgrade():
    state = serving(tavern(cards="dishwasher dishwasher", coins=6), piles={"dishwasher": 14})

    state = play(state, Upgrade(0, "dishwasher", returned=1), EndTurn(0))

    assert (purse(state), gained(state)) == ((0, 0), (NOBLE,))
    assert (own(state).cards, state.offer.piles["dishwasher"]) == (("dishwasher",), 15)


def test_the_rule_books_whole_turn():
    dice = "4>0 6>1 2>cashbox 1>2 1c>supplier 6c>supplier 6c>supplier"
    cards = "dishwasher dishwasher supplier"
    state = serving(tavern("5 6 noble", cards=cards, dice=dice, upgrades="safe cashbox", coins=5))

    for moves, left in [
        ([Cash(0, 0), Cash(0, 1), Cash(0, 2)], (19, 0)),
        ([Upgrade(0, "supplier")], (1, 0)),
        ([Cash(0, 3)], (3, 0)),
        ([Buy(0, "merchant")], (1, 0)),
        ([Cash(0, 4), Cash(0, 5), Cash(0, 6)], (1, 9)),
        ([Recruit(0, card("Isidore"))], (4, 2)),
        ([Upgrade(0, "dishwasher", returned=2), EndTurn(0)], (1, 2)),
    ]:
        state = play(state, *moves)
        assert purse(state) == left

    assert gained(state) == pile("noble Isidore merchant noble")


def test_a_rich_turn_meets_every_limit():
    state = play(serving(tavern(coins=12, beer=21)), Buy(0, "merchant"), Buy(0, "dishwasher"))
    assert refusal(state, Buy(0, "merchant")) == "one-of-each"

    state = play(state, Recruit(0, card("3")))
    assert refusal(state, Recruit(0, card("Anselme"))) == "one-guest"

    state = play(state, Invite(0, 2))
    assert purse(state) == (7, 4)
    assert purse(play(state, EndTurn(0))) == (2, 2)


def test_the_monastery_track_wraps_round():
    ana = tavern(dice="5>monk 5>monk", upgrades="monk", monastery=21, counter_guests=1)

    state = play(serving(ana), Accept(0))
    assert (own(state).monastery, gained(state)) == (2, (NOBLE,))

    state = play(state, Donate(0))
    assert (own(state).monastery, gained(state)) == (3, pile("merchant noble"))


def test_a_regular_is_served_then_dismissed():
    start = serving(tavern("2 1", dice="2>0 5>monk", monastery=4))

    state = play(start, Cash(0, 0), Pray(0), Dismiss(0, 0))

    assert (purse(state), own(state).monastery) == ((2, 0), 5)
    assert len(own(state).owned(BOX)) == len(own(start).owned(BOX)) - 1
    assert refusal(play(start, Pray(0)), Dismiss(0, 0)) == "no-dismissal"


def test_the_suggestion_lifts_a_three_to_serve_the_best_guest():
    best = placement.suggest(BOX, tavern("1 2 4", cards="dishwasher supplier", dice="1 3 5 6"))

    assert placed(best) == ["supplier", 2, "monk", "supplier"]
    assert spaces.pending(BOX, best) == (4, 4, 1)


def test_a_tie_goes_to_the_fuller_stores_after_the_caps():
    deck = "noble " * 9 + "1 1 1 2 2 2 2 3 3 waitress table supplier"
    state = serving(tavern(deck=deck, coins=6), tavern(deck=deck, coins=1, beer=2), round=8)

    outcome = GAME.outcome(play(state, EndTurn(0), EndTurn(1)))

    assert (outcome.scores, outcome.winners) == ((97, 97), (1,))
