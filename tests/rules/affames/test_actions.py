"""Phase 3: pawns, places, questions and the village chief."""

import pytest

from rules.affames.events import Nibbled, Passed
from rules.affames.moves import Act, EndRound, Help, Lose, Pass, Pick, Reroll
from tests.rules.affames.positions import (
    GAME,
    end_round,
    feed,
    foods,
    legal,
    pass_all,
    play,
    position,
    refusal,
)

FULL_GARDEN = "salad salad salad salad mushroom mushroom"

# Pawns


def test_seats_act_in_any_order():
    state = position(3)

    assert GAME.due(state) == (0, 1, 2)
    assert GAME.due(play(state, Act(2, "henhouse"), Act(0, "cowshed"))) == (1,)


def test_a_pawn_acts_once_a_round():
    state = play(position(), Act(0, "cowshed"))

    assert refusal(state, Act(0, "henhouse")) == refusal(state, Pass(0)) == "already-acted"


def test_a_pawn_may_pass_and_then_takes_no_footprint():
    state = play(position(), Pass(0))

    assert (state.pawns, GAME.due(state)) == ((), (1,))


@pytest.mark.parametrize("seat", [-1, 2])
def test_only_a_seat_of_the_table_may_move(seat):
    assert refusal(position(), Pass(seat)) == "no-such-seat"


@pytest.mark.parametrize(
    ("action", "on_a", "on_b"),
    [
        ("cowshed", 2, 1),
        ("henhouse", 2, 1),
        ("dairy", 1, 1),
        ("market", 1, 1),
        ("gate", 1, 1),
        ("salad", 2, 2),
    ],
)
def test_a_place_takes_as_many_pawns_as_it_has_footprints(action, on_a, on_b):
    for face, footprints in (("A", on_a), ("B", on_b)):
        state = position(3, face=face, tiles=2, barn="milk milk", rolls=[0, 0])
        state = play(state, *(Act(seat, action) for seat in range(footprints)))

        assert refusal(state, Act(2, action)) == "place-taken"


def test_planting_and_harvesting_share_the_garden_footprints():
    state = position(3, ripe="salad", rolls=[0])
    state = play(state, Act(0, "harvest"), Act(1, "mushroom"))

    assert refusal(state, Act(2, "strawberry")) == "place-taken"


# Cowshed, henhouse, dairy, gate


@pytest.mark.parametrize("roll", [0, 1, 2])
@pytest.mark.parametrize(("place", "food"), [("cowshed", "milk"), ("henhouse", "egg")])
def test_the_die_says_how_much_the_animals_give(place, food, roll):
    assert play(position(rolls=[roll]), Act(0, place)).barn == (food,) * roll


def test_a_gain_is_capped_by_the_supply():
    state = play(position(barn="milk milk milk", rolls=[2]), Act(0, "cowshed"))

    assert state.barn == ("milk",) * 4
    assert refusal(state, Act(1, "cowshed")) == "supply-empty"


def test_cards_in_hand_take_nothing_from_the_supply():
    assert position(hands=["milk milk"]).supply("milk") == 4


@pytest.mark.parametrize(("face", "barn"), [("A", "cheese milk"), ("B", "cheese")])
def test_a_cheese_costs_one_milk_on_face_a_and_two_on_face_b(face, barn):
    assert play(position(face=face, barn="milk milk"), Act(0, "dairy")).barn == foods(barn)


def test_the_dairy_takes_no_cards():
    state = position(face="B", barn="milk", hands=["milk"])

    assert refusal(state, Act(0, "dairy")) == "too-little-milk"


def test_the_dairy_needs_a_cheese_in_the_supply():
    assert refusal(position(barn="milk cheese cheese"), Act(0, "dairy")) == "supply-empty"


def test_the_gate_action_puts_back_one_tile():
    assert play(position(tiles=2), Act(0, "gate")).tiles == 3


def test_a_whole_gate_cannot_be_mended():
    assert refusal(position(), Act(0, "gate")) == "gate-intact"


@pytest.mark.parametrize(("before", "after"), [(2, 4), (5, 6)])
def test_repair_2_puts_back_two_tiles_up_to_six(before, after):
    assert play(position(tiles=before, repair_2=True), Act(0, "gate")).tiles == after


# Garden


def test_planting_puts_two_unripe_tokens_of_one_crop_in_the_garden():
    state = play(position(), Act(0, "salad"))

    assert (state.unripe, state.ripe, state.barn) == (("salad", "salad"), (), ())


def test_one_token_is_planted_on_the_last_plot():
    state = play(position(unripe="salad salad salad salad mushroom"), Act(0, "strawberry"))

    assert state.unripe.count("strawberry") == 1
    assert refusal(state, Act(1, "harvest")) == "nothing-ripe"
    assert Act(0, "harvest") in legal(end_round(state), Act)


def test_one_token_is_planted_when_the_supply_has_no_more():
    state = play(position(barn="salad salad", ripe="salad"), Act(0, "salad"))

    assert state.unripe == ("salad",)
    assert refusal(state, Act(1, "salad")) == "supply-empty"


def test_ripe_and_unripe_tokens_both_fill_plots():
    state = position(ripe="salad salad salad", unripe="mushroom mushroom mushroom")

    assert refusal(state, Act(0, "strawberry")) == "garden-full"


def test_a_harvest_is_picked_after_the_roll_and_may_mix_crops():
    state = play(position(ripe="salad salad mushroom", rolls=[2]), Act(0, "harvest"))
    mixed = Pick(0, foods("salad mushroom"))

    assert set(GAME.legal_moves(state)) == {Pick(0, foods("salad salad")), mixed}
    state = play(state, mixed)
    assert (state.barn, state.ripe) == (foods("salad mushroom"), ("salad",))


def test_a_harvest_takes_the_full_count():
    state = play(position(ripe="salad salad mushroom", rolls=[2]), Act(0, "harvest"))

    assert refusal(state, Pick(0, ("salad",))) == "not-an-answer"


def test_a_harvest_takes_all_that_is_ripe_when_there_is_too_little():
    state = play(position(ripe="salad", unripe="mushroom", rolls=[2]), Act(0, "harvest"))

    assert (state.barn, state.ripe, state.unripe) == (("salad",), (), ("mushroom",))


# Market


def test_the_market_adds_two_cards_to_a_hand_of_any_size():
    state = position(hands=["salad salad salad egg egg"], market="milk cheese egg")
    state = play(state, Act(0, "market"))

    assert state.players[0].hand == foods("salad salad salad egg egg milk cheese")
    assert (state.market, state.barn) == (("egg",), ())


def test_the_market_is_closed_while_a_creature_is_at_the_gate():
    assert refusal(position(track="Slurp@0"), Act(0, "market")) == "market-closed"


def test_the_last_market_card_is_drawn_alone_and_nothing_is_reshuffled():
    state = play(position(market="egg"), Act(0, "market"))

    assert state.players[0].hand == ("egg",)
    assert refusal(end_round(state), Act(0, "market")) == "market-empty"


def test_a_snail_eats_a_salad_drawn_with_it():
    state = play(position(market="snail salad"), Act(0, "market"))

    assert (state.players[0].hand, state.question) == ((), None)


@pytest.mark.parametrize(("victim", "barn", "hand"), [(None, "", "cheese"), (1, "cheese", "")])
def test_the_drawer_picks_what_the_rat_eats(victim, barn, hand):
    state = play(position(barn="cheese", hands=["", "cheese"], market="rat duck"), Act(0, "market"))

    assert GAME.legal_moves(state) == [Lose(0, None), Lose(0, 1)]
    state = play(state, Lose(0, victim))
    assert (state.barn, state.players[1].hand) == (foods(barn), foods(hand))


def test_a_pest_eats_only_one_food():
    state = play(position(barn="salad salad", market="snail duck"), Act(0, "market"))

    assert state.barn == ("salad",)


def test_the_garden_is_safe_from_the_snail():
    state = play(position(ripe="salad", unripe="salad", market="snail rat"), Act(0, "market"))

    assert (state.ripe, state.unripe, state.question) == (("salad",), ("salad",), None)


def test_the_duck_does_nothing():
    state = play(position(barn="salad cheese", market="duck egg"), Act(0, "market"))

    assert (state.barn, state.players[0].hand) == (foods("salad cheese"), ("egg",))


def test_two_pests_eat_in_the_order_drawn():
    state = position(barn="salad cheese", hands=["", "cheese"], market="rat snail")
    state = play(state, Act(0, "market"))
    assert "salad" in state.barn

    state, events = GAME.apply(state, Lose(0, 1))

    assert events == (Nibbled("rat", 1), Nibbled("snail", None))
    assert (state.barn, state.question) == (("cheese",), None)


# Questions


@pytest.fixture
def asked():
    state = position(
        3,
        mode="chief",
        tiles=3,
        track="Slurp@1",
        barn="salad",
        hands=["", "salad"],
        powers=["repair", "freeze", "bonus"],
        market="snail duck",
    )
    return play(state, Act(0, "market"))


def test_an_open_question_holds_up_pawns_powers_and_the_chief(asked):
    assert GAME.legal_moves(asked) == legal(asked, Lose)
    assert GAME.due(asked) == (0,)
    assert refusal(asked, Pass(1)) == refusal(asked, Help(0, "egg")) == "question-open"


def test_a_question_belongs_to_the_seat_that_raised_it(asked):
    assert refusal(asked, Lose(1, None)) == "not-an-answer"


def test_a_pest_cannot_be_sent_to_an_empty_hand(asked):
    assert refusal(asked, Lose(0, 2)) == "not-an-answer"


@pytest.mark.parametrize(
    ("ripe", "roll", "barn"),
    [
        ("salad salad salad", 2, "salad salad"),
        ("salad mushroom", 2, "salad mushroom"),
        ("salad mushroom", 0, ""),
    ],
)
def test_a_question_with_one_outcome_answers_itself(ripe, roll, barn):
    state = play(position(ripe=ripe, rolls=[roll]), Act(0, "harvest"))

    assert (state.question, state.barn) == (None, foods(barn))


def test_anyone_may_answer_a_question_after_two_minutes():
    assert GAME.patience(Pick(0, ("salad",))) == GAME.patience(Lose(0, None)) == 120


def test_nobody_else_may_play_a_pawn_or_a_power():
    assert GAME.patience(Act(0, "gate")) is GAME.patience(Reroll(0)) is None


def test_anyone_may_feed_for_the_team_and_end_the_round():
    assert GAME.patience(feed(0, "Slurp", "milk")) == GAME.patience(EndRound(0)) == 0


def test_a_button_outlives_a_friends_action_but_not_the_round_or_a_question():
    state = position(3, ripe="salad mushroom", rolls=[1])
    shown = GAME.moment(state, 0)

    assert GAME.moment(play(state, Act(1, "strawberry")), 0) == shown
    assert GAME.moment(play(state, Act(1, "harvest")), 0) != shown
    assert GAME.moment(end_round(state), 0) != shown


# Pawns with nothing to do


def stuck(**changes):
    """Nothing is open but the henhouse, which has one footprint for two waiting pawns."""
    given = {"track": "Slurp@0", "barn": "", "unripe": FULL_GARDEN, "rolls": [0, 0]} | changes
    return play(position(3, face="B", **given), Act(1, "cowshed"))


def test_pawns_with_no_action_pass_by_themselves():
    state, events = GAME.apply(stuck(), Act(0, "henhouse"))

    assert state.waiting == ()
    assert events[-1] == Passed(2, forced=True)


def test_pawns_pass_by_themselves_at_the_start_of_a_round_too():
    barn = "milk milk milk milk egg egg egg egg cheese cheese"
    crops = " salad mushroom strawberry" * 4

    assert end_round(position(barn=barn + crops, market="")).waiting == ()


@pytest.mark.parametrize(
    "hope",
    [
        pytest.param({"powers": ["gust"]}, id="Gust could reopen the market"),
        pytest.param({"mode": "chief", "barn": "milk"}, id="the chief could fetch milk"),
    ],
)
def test_a_pawn_waits_while_an_action_could_still_open(hope):
    state = play(stuck(**hope), Act(0, "henhouse"))

    assert (state.waiting, legal(state, Act)) == ((2,), [])


def test_a_pawn_waits_while_a_reroll_could_open_the_dairy():
    state = position(
        3, face="B", track="Slurp@0", unripe=FULL_GARDEN, powers=["reroll"], rolls=[0, 0]
    )

    assert play(state, Act(0, "henhouse"), Act(1, "cowshed")).waiting == (2,)


@pytest.mark.parametrize("power", ["freeze", "repair", "bonus", "reroll", "gust"])
def test_a_power_that_opens_no_action_keeps_no_pawn_waiting(power):
    state = stuck(powers=[power], track="Slurp@0 Miam@0 Omelor@1")

    assert play(state, Act(0, "henhouse")).waiting == ()


def test_a_forced_pass_does_not_take_big_kiss_from_its_holder():
    state = stuck(powers=[None, None, "kiss"], track="Slurp@0 Omelor!@2")

    assert play(state, Act(0, "henhouse")).waiting == (2,)


# Village chief


def test_the_chief_is_the_first_seat_and_then_each_in_turn():
    state, chiefs = position(3, mode="chief"), []
    for _ in range(4):
        chiefs.append(state.chief)
        state = end_round(state)

    assert chiefs == [0, 1, 2, 0]


def test_a_lone_player_is_always_chief():
    assert end_round(position(1, mode="chief")).chief == 0


def test_only_the_chief_takes_a_bonus():
    assert refusal(position(mode="chief"), Help(1, "egg")) == "not-chief"
    assert refusal(position(), Help(0, "egg")) == "not-chief"


@pytest.mark.parametrize("food", ["egg", "milk"])
def test_the_chief_fetches_one_food_without_pawn_footprint_or_die(food):
    state = play(position(mode="chief"), Help(0, food))

    assert (state.barn, state.pawns, state.rolls, state.waiting) == ((food,), (), 0, (0, 1))


def test_the_chief_plants_one_unripe_token():
    assert play(position(mode="chief"), Help(0, "salad")).unripe == ("salad",)


def test_repair_2_doubles_the_gate_action_but_not_the_chiefs_bonus():
    state = play(position(mode="chief", repair_2=True, tiles=2), Help(0, "gate"))

    assert state.tiles == 3
    assert play(state, Act(0, "gate")).tiles == 5


def test_the_chief_has_one_bonus_a_round():
    state = play(position(mode="chief"), Help(0, "egg"))

    assert refusal(state, Help(0, "milk")) == "bonus-gone"
    assert Help(1, "milk") in legal(end_round(state), Help)


def test_the_chiefs_bonus_lasts_until_the_first_feeding():
    state = pass_all(position(mode="chief", track="Slurp@1", barn="milk"))

    assert legal(state, Help)
    assert refusal(play(state, feed(1, "Slurp", "milk")), Help(0, "egg")) == "bonus-gone"


def test_a_bonus_that_would_change_nothing_is_illegal():
    state = position(mode="chief", barn="egg egg egg egg", unripe=FULL_GARDEN)

    assert legal(state, Help) == [Help(0, "milk")]
