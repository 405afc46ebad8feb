"""Feeding, the creatures' advance, the next round and the end of the game."""

import pytest

from rules.affames.moves import Act, EndRound, Feed, Pass
from rules.game import Outcome
from tests.rules.affames.positions import (
    CARDS,
    GAME,
    card,
    end_round,
    feed,
    foods,
    legal,
    play,
    position,
    refusal,
    step_of,
)


def mealtime(seats=2, **given):
    return position(seats, phase="feeding", **given)


# Feeding


def test_feeding_and_ending_the_round_wait_for_every_pawn():
    state = play(position(track="Slurp@1", barn="milk"), Pass(0))

    assert refusal(state, feed(0, "Slurp", "milk")) == "pawns-waiting"
    assert refusal(state, EndRound(0)) == "pawns-waiting"


def test_a_fed_creature_leaves_and_its_tokens_return_to_the_supply():
    state = play(mealtime(track="Flanflan@2", barn="milk egg egg"), feed(0, "Flanflan", "milk egg"))

    assert (state.track, state.barn, state.supply("milk"), state.score) == ((), ("egg",), 4, 1)


def test_a_card_pays_for_its_holder_only():
    state = mealtime(track="Saladosaure@2", barn="salad salad", hands=["", "salad"])

    assert refusal(state, feed(0, "Saladosaure", "salad salad", "salad")) == "food-missing"
    state = play(state, feed(1, "Saladosaure", "salad salad", "salad"))
    assert (state.barn, state.players[1].hand, state.score) == ((), (), 2)


def test_a_spent_card_leaves_the_game():
    before = mealtime(track="Slurp@1", hands=["milk"])
    after = play(before, feed(0, "Slurp", cards="milk"))

    assert (after.market, after.barn, after.players[0].hand) == (before.market, (), ())


@pytest.mark.parametrize("meal", ["", "milk", "milk milk", "milk egg egg"])
def test_a_creature_takes_its_whole_meal_and_nothing_else(meal):
    state = mealtime(track="Flanflan@2", barn="milk milk egg egg")

    assert refusal(state, feed(0, "Flanflan", meal)) == "food-missing"


def test_each_seat_feeds_one_creature_a_round():
    state = mealtime(track="Lactozor@3 Slurp@1", barn="cheese milk")
    state = play(state, feed(0, "Lactozor", "cheese"))

    assert legal(state, Feed) == [feed(1, "Slurp", "milk")]
    assert refusal(state, feed(0, "Slurp", "milk")) == "already-fed"


def test_either_side_of_a_slash_is_a_meal_but_not_a_mix_of_both():
    state = mealtime(1, track="Chichi@5", barn="salad mushroom milk egg")

    assert set(legal(state, Feed)) == {
        feed(0, "Chichi", "salad mushroom"),
        feed(0, "Chichi", "milk egg"),
    }


def test_every_mix_of_tokens_and_cards_is_offered():
    state = mealtime(1, track="Yoyolk@3", barn="egg egg", hands=["egg egg"])

    assert legal(state, Feed) == [
        feed(0, "Yoyolk", cards="egg egg"),
        feed(0, "Yoyolk", "egg", "egg"),
        feed(0, "Yoyolk", "egg egg"),
    ]


def test_crops_still_in_the_garden_feed_nobody():
    assert legal(mealtime(track="Chouchou@2", ripe="salad"), Feed) == []


def test_a_creature_can_be_fed_on_any_step_however_crowded():
    state = mealtime(1, track="Slurp@0 Miam@0 Glouglou@0 Kaboum@3", barn="milk")

    assert len(legal(state, Feed)) == 4


def test_a_creature_is_fed_only_once():
    state = play(mealtime(track="Slurp@1", barn="milk milk"), feed(0, "Slurp", "milk"))

    assert refusal(state, feed(1, "Slurp", "milk")) == "creature-gone"


def test_feeding_is_optional():
    assert play(mealtime(track="Slurp@0", barn="milk"), EndRound(1)).barn == ("milk",)


# The advance


def test_a_creature_that_reaches_the_gate_closes_the_market_but_strikes_only_next_round():
    state = end_round(position(track="Slurp@1"))

    assert (step_of(state, "Slurp"), state.tiles) == (0, 6)
    assert refusal(state, Act(0, "market")) == "market-closed"
    assert end_round(state).tiles == 5


def test_a_creature_stays_at_the_gate_and_strikes_every_round():
    state = end_round(end_round(position(track="Slurp@0")))

    assert (step_of(state, "Slurp"), state.tiles) == (0, 4)


def test_a_strong_creature_breaks_two_tiles_and_a_hard_one_only_one():
    assert end_round(position(track="Kaboum@0")).tiles == 4
    assert end_round(position(track="Raclettor@0")).tiles == 5


def test_every_other_creature_moves_one_step_closer():
    state = end_round(position(track="Slurp@0 Omelor@2 Glouglou@2 Picnik@5"))

    assert [visitor.step for visitor in state.track[:4]] == [0, 1, 1, 4]


# The next round


def test_pawns_come_back_and_every_seat_may_feed_again():
    state = play(position(1, face="B", track="Slurp@1 Glouglou@2", rolls=[2]), Act(0, "cowshed"))
    state = end_round(play(state, feed(0, "Slurp", "milk")))

    assert Act(0, "cowshed") in legal(state, Act)
    assert legal(play(state, Pass(0)), Feed) == [feed(0, "Glouglou", "milk")]


def test_one_creature_a_seat_arrives_on_its_start_step():
    state = end_round(position(pile="Slurp Picnik Omelor"))

    assert (step_of(state, "Slurp"), step_of(state, "Picnik")) == (1, 5)
    assert state.pile == (card("Omelor"),)


def test_arrivals_stop_when_the_pile_runs_out():
    state = end_round(position(3, pile="Picnik"))

    assert len(state.track) == len(end_round(state).track) == 1


def test_every_unripe_token_ripens():
    state = end_round(position(ripe="salad", unripe="mushroom salad"))

    assert (state.ripe, state.unripe) == (foods("salad salad mushroom"), ())


def test_creatures_wear_different_letters_even_when_the_alphabet_runs_out():
    names = list(CARDS)
    track = " ".join(f"{name}@5" for name in names[:22])
    state = end_round(end_round(position(4, track=track, pile=" ".join(names[22:]))))

    assert len({visitor.letter for visitor in state.track}) == 30


# The end


@pytest.mark.parametrize("tiles", [3, 1])
def test_the_game_is_lost_with_the_last_tile(tiles):
    state = end_round(position(track="Kaboum@0 Slurp@0 Omelor@2", tiles=tiles))

    assert GAME.outcome(state) == Outcome(scores=(0, 0), winners=())
    assert (state.tiles, state.round, step_of(state, "Omelor")) == (0, 1, 2)


def test_feeding_the_last_creature_wins_at_once():
    state = mealtime(track="Kaboum@0", pile="", tiles=1, barn="milk")
    state = play(state, feed(0, "Kaboum", "milk"))

    assert GAME.outcome(state) == Outcome(scores=(1, 1), winners=(0, 1))
    assert state.tiles == 1
    assert refusal(state, EndRound(0)) == "game-over"


def test_an_empty_track_is_no_win_while_the_pile_lasts():
    state = play(mealtime(track="Slurp@1", barn="milk"), feed(0, "Slurp", "milk"))

    assert GAME.outcome(state) is None


def test_there_is_no_limit_on_rounds():
    assert GAME.outcome(end_round(position(round=999, track="Picnik@5", pile=""))) is None


def test_a_defeat_keeps_its_score_with_an_extra_point_for_a_hard_creature():
    state = mealtime(track="Raclettor@3 Slurp@1 Toc-Toc@0", barn="cheese cheese milk", tiles=2)
    state = play(state, feed(0, "Raclettor", "cheese cheese"), feed(1, "Slurp", "milk"))

    assert GAME.outcome(end_round(state)) == Outcome(scores=(3, 3), winners=())
