"""The round's bonus, the draw and the roll."""

import pytest

from rules.tavernes.box import TILES
from rules.tavernes.events import Gifted, Refilled
from rules.tavernes.moves import FreeUpgrade, Keep, Redraw, TakeGift
from tests.rules.tavernes.positions import (
    BOX,
    GAME,
    card,
    evening,
    legal,
    own,
    pile,
    play,
    refusal,
    tavern,
)


def rolled(ana, **options):
    return play(evening(ana, round=1, **options), Keep(0), Keep(1))


@pytest.mark.parametrize("number", range(1, 9))
def test_rounds_one_four_and_six_bring_a_counter_guest_to_add_to_those_kept(number):
    state = evening(tavern(counter_guests=1), round=number)

    assert own(state).counter_guests == 1 + (number in (1, 4, 6))


@pytest.mark.parametrize(
    ("number", "gifts"),
    [(2, "guest merchant"), (3, "die dishwasher"), (5, "table supplier"), (7, "die merchant")],
)
def test_four_rounds_offer_everyone_a_choice_of_two_gifts(number, gifts):
    choices = [TakeGift(seat, gift) for seat in (0, 1) for gift in gifts.split()]

    assert GAME.legal_moves(evening(round=number)) == choices


def test_another_rounds_gift_is_refused():
    assert refusal(evening(round=2), TakeGift(0, "table")) == "not-now"


def test_a_gift_card_leaves_its_pile_and_is_drawn_first():
    state = play(evening(round=5), TakeGift(0, "table"))

    assert (own(state).cards, len(own(state).seated)) == (("table",), 4)
    assert state.offer.piles["table"] == 15


def test_the_gift_guest_comes_from_the_three_beer_pile():
    state = play(evening(round=2), TakeGift(0, "guest"))

    assert (own(state).seated[0], len(state.offer.three_beer)) == (card("3"), 7)


def test_the_gift_die_is_rolled_when_chosen_and_survives_a_redraw():
    state = play(evening(tavern(counter_guests=1), round=3), TakeGift(0, "die"))
    (die,) = own(state).dice

    assert die.coloured
    assert own(play(state, Redraw(0))).dice == (die,)


def test_nobody_waits_for_the_others_to_choose_and_draw():
    state = play(evening(round=2, players=3), TakeGift(2, "merchant"))

    assert own(state, 2).seated
    assert GAME.due(state) == (0, 1)


def test_a_pile_too_small_for_everyone_is_chosen_from_in_turn_order():
    state = evening(round=2, players=3, first=1, piles={"merchant": 2})

    assert GAME.due(state) == (1,)
    assert refusal(state, TakeGift(2, "merchant")) == "gifts-in-order"
    assert GAME.due(play(state, TakeGift(1, "guest"))) == (2,)


def test_whoever_has_chosen_is_not_told_to_wait_for_their_turn_to_choose():
    state = play(evening(round=2, piles={"merchant": 1}), TakeGift(0, "guest"))

    assert refusal(state, TakeGift(0, "guest")) == "not-now"


@pytest.mark.parametrize("left", [0, 2])
def test_a_pile_that_treats_everyone_alike_makes_nobody_wait(left):
    assert GAME.due(evening(round=2, piles={"merchant": left})) == (0, 1)


def test_a_gift_from_an_empty_pile_is_lost():
    state, events = GAME.apply(evening(round=2, piles={"merchant": 0}), TakeGift(0, "merchant"))

    assert Gifted(0, None) in events
    assert (own(state).cards, state.offer.piles["merchant"]) == ((), 0)


def test_the_last_gift_guest_opens_a_fifth_slot_at_once():
    state, events = GAME.apply(evening(round=2, three_beer=1), TakeGift(0, "guest"))

    assert Refilled(pile("Firmin")) in events
    assert len(state.offer.guests) == len(state.offer.slots) == 5


def test_the_last_round_offers_any_upgrade_not_yet_owned():
    state = evening(tavern(upgrades="safe monk"), round=8)

    tiles = {move.tile for move in legal(state, FreeUpgrade) if move.seat == 0}
    assert tiles == set(TILES) - {"safe", "monk"}


def test_the_free_upgrade_costs_nothing_and_brings_no_noble():
    state = play(evening(tavern(coins=2), round=8), FreeUpgrade(0, "supplier"))

    assert (own(state).upgrades, own(state).coins, own(state).score(BOX)) == (("supplier",), 2, 0)


@pytest.mark.parametrize(
    ("tile", "effect"), [("table", (4, 0, 0)), ("dishwasher", (3, 1, 0)), ("waitress", (3, 0, 1))]
)
def test_the_free_upgrade_works_at_once(tile, effect):
    ana = own(play(evening(round=8), FreeUpgrade(0, tile), FreeUpgrade(1, "safe")))

    assert (len(ana.seated), ana.lifts, sum(die.coloured for die in ana.dice)) == effect


def test_a_tavern_with_every_upgrade_just_draws_in_the_last_round():
    state = evening(tavern(upgrades=" ".join(TILES)), round=8)

    assert own(state).seated
    assert GAME.due(state) == (1,)


def test_the_draw_stops_the_moment_the_last_table_is_taken():
    assert own(evening(tavern(deck="1 2 3 table"), round=1)).deck == ("table",)


def test_a_first_noble_at_the_last_table_stops_the_draw_too():
    assert own(evening(tavern(deck="1 2 noble noble"), round=1)).nobles == 1


def test_the_discards_are_shuffled_when_a_card_must_come_from_an_empty_deck():
    ana = own(evening(tavern(deck="5", discards="1 1 2 2"), round=1))

    assert (ana.seated[0], len(ana.seated), len(ana.deck), ana.discards) == (card("5"), 3, 2, ())


def test_tables_stay_free_when_no_card_is_left():
    assert own(evening(tavern(deck="1 table"), round=1)).seated == pile("1")


def test_a_drawn_guest_gives_no_bonus():
    ana = own(evening(tavern(deck="Isidore Anselme Berthe"), round=1))

    assert (ana.coins, ana.monastery, ana.deck) == (0, 0, ())


def test_redrawn_cards_join_the_reshuffle():
    ana = own(play(evening(tavern(deck="1 2 3"), round=1), Redraw(0)))

    assert (sorted(ana.seated), ana.shuffles) == (sorted(pile("1 2 3")), 1)


def test_a_redraw_discards_the_staff_too():
    ana = own(play(evening(tavern(deck="dishwasher 1 1 1 2 2 2"), round=1), Redraw(0)))

    assert (ana.cards, ana.lifts) == ((), 0)
    assert "dishwasher" in ana.discards


def test_one_may_redraw_as_often_as_one_has_counter_guests():
    state = play(evening(tavern(counter_guests=1), round=4), Redraw(0), Redraw(0))

    assert refusal(state, Redraw(0)) == "not-now"
    assert GAME.due(state) == (1,)


def test_a_kept_draw_is_final_and_costs_no_counter_guest():
    state = play(evening(round=1), Keep(0))

    assert own(state).counter_guests == 1
    assert refusal(state, Redraw(0)) == "not-now"


def test_the_dice_are_rolled_when_the_last_draw_is_kept():
    state = play(evening(round=1), Keep(1))
    assert not any(t.coaster for t in state.taverns)

    assert [len(t.coaster) for t in play(state, Keep(0)).taverns] == [4, 4]


@pytest.mark.parametrize(("waitresses", "dice"), [(0, 0), (1, 1), (3, 3), (4, 3)])
def test_each_waitress_brings_a_coloured_die_up_to_three(waitresses, dice):
    state = rolled(tavern(deck="waitress " * waitresses + "1 1 1"))

    assert [die.coloured for die in own(state).dice] == [True] * dice


def test_dice_show_one_to_six():
    values = {value for seed in range(12) for value in own(rolled(tavern(), seed=seed)).coaster}

    assert values == {1, 2, 3, 4, 5, 6}
