"""The six powers, and when each may be played."""

import pytest

from rules.affames.events import PowerPlayed
from rules.affames.moves import (
    Act,
    BonusAct,
    EndRound,
    Freeze,
    Gust,
    Kiss,
    Pass,
    Pick,
    Repair,
    Reroll,
)
from tests.rules.affames.positions import (
    GAME,
    card,
    end_round,
    feed,
    foods,
    legal,
    pass_all,
    play,
    position,
    refusal,
    step_of,
)

USES = {
    "kiss": Kiss(0, card("Raclettor")),
    "freeze": Freeze(0, card("Omelor")),
    "reroll": Reroll(0),
    "bonus": BonusAct(0, "salad"),
    "gust": Gust(0, card("Omelor")),
    "repair": Repair(0),
}


def ready(*powers, **given):
    """A position in which any power of the first seat can be played."""
    track = "Raclettor!@5 Omelor@1 Slurp@1"
    state = position(track=track, tiles=3, barn="milk", powers=powers, rolls=[1, 1], **given)
    return play(state, Act(1, "henhouse"))


@pytest.mark.parametrize("power", USES)
def test_a_power_works_once_and_costs_no_action(power):
    state = play(ready(power), USES[power])

    assert state.waiting == (0,)
    assert refusal(state, USES[power]) == "power-not-held"


@pytest.mark.parametrize("power", USES)
def test_a_power_is_played_by_its_holder(power):
    assert refusal(ready(None, power), USES[power]) == "power-not-held"


@pytest.mark.parametrize("power", USES)
def test_an_unplayed_power_is_kept_and_holds_up_no_round(power):
    assert end_round(ready(power)).players[0].power == power


@pytest.mark.parametrize("power", ["kiss", "freeze", "bonus", "gust", "repair"])
def test_only_magic_die_interrupts_a_half_resolved_action(power):
    state = position(
        track="Raclettor!@5 Omelor@1", tiles=3, ripe="salad mushroom", powers=[power], rolls=[1]
    )

    assert refusal(play(state, Act(1, "harvest")), USES[power]) == "question-open"


@pytest.mark.parametrize("power", ["freeze", "gust", "repair"])
def test_freeze_gust_and_repair_still_work_after_a_feeding(power):
    state = play(ready(power), Pass(0), feed(0, "Slurp", "milk"))

    assert USES[power] in GAME.legal_moves(state)


# Big Kiss


def test_big_kiss_swaps_a_new_arrival_for_one_from_the_box_on_its_own_start_step():
    before = position(track="Raclettor!@5", spare="Miam Omelor", powers=["kiss"])
    state = play(before, Kiss(0, card("Raclettor")))

    assert (step_of(state, "Miam"), step_of(state, "Raclettor")) == (1, None)
    assert (state.spare, state.pile, state.score) == ((card("Omelor"),), before.pile, 0)


@pytest.mark.parametrize("move", [Act(0, "cowshed"), Pass(0)])
def test_big_kiss_ends_with_its_holders_pawn(move):
    assert refusal(play(ready("kiss"), move), USES["kiss"]) == "cannot-kiss"


def test_big_kiss_reaches_only_this_rounds_arrivals():
    state = end_round(ready("kiss", pile="Picnik Chichi Miam"))

    assert legal(state, Kiss) == [Kiss(0, card("Picnik")), Kiss(0, card("Chichi"))]


def test_big_kiss_cannot_swap_a_creature_touched_by_a_power():
    state = play(ready("kiss", "freeze"), Freeze(1, card("Raclettor")))

    assert refusal(state, USES["kiss"]) == "cannot-kiss"


def test_big_kiss_needs_a_creature_in_the_box():
    assert refusal(ready("kiss", spare=""), USES["kiss"]) == "cannot-kiss"


# Freeze


def test_freeze_holds_one_creature_for_one_round():
    state = position(track="Slurp@0 Omelor@1 Glouglou@2", powers=["freeze"])
    state = end_round(play(state, Freeze(0, card("Omelor"))))

    assert (step_of(state, "Omelor"), step_of(state, "Glouglou"), state.tiles) == (1, 1, 5)
    assert step_of(end_round(state), "Omelor") == 0


def test_freeze_cannot_stop_a_blow():
    state = position(track="Slurp@0 Omelor@1", powers=["freeze"])

    assert refusal(state, Freeze(0, card("Slurp"))) == "cannot-freeze"


# Magic Die


def test_magic_die_rerolls_any_seats_die_and_the_new_result_stands():
    state = play(position(powers=[None, "reroll"], rolls=[1, 0]), Act(0, "henhouse"))
    assert state.barn == ("egg",)

    state = play(state, Reroll(1))

    assert (state.barn, state.players[1].power) == ((), None)


def test_a_reroll_replaces_the_first_gain():
    state = play(position(powers=["reroll"], rolls=[1, 2]), Act(0, "cowshed"), Reroll(0))

    assert state.barn == ("milk", "milk")


def test_magic_die_needs_a_roll():
    assert refusal(position(powers=["reroll"]), Reroll(0)) == "cannot-reroll"


def test_a_roll_waits_for_nobody_and_the_next_move_settles_it():
    state = play(position(3, powers=["reroll"], rolls=[0]), Act(1, "cowshed"), Pass(2))

    assert refusal(state, Reroll(0)) == "cannot-reroll"


def test_the_last_roll_of_a_round_can_be_rerolled_until_the_round_ends():
    state = play(position(1, powers=["reroll"], rolls=[0]), Act(0, "cowshed"))

    assert legal(state, Reroll)
    assert not legal(play(state, EndRound(0)), Reroll)


@pytest.mark.parametrize(
    ("action", "given"),
    [
        ("cowshed", {"rolls": [2]}),
        ("cowshed", {"rolls": [1], "barn": "milk milk milk"}),
        ("harvest", {"rolls": [1], "ripe": "salad"}),
    ],
)
def test_magic_die_is_offered_only_if_a_higher_roll_would_bring_more(action, given):
    state = play(position(powers=["reroll"], **given), Act(1, action))

    assert refusal(state, Reroll(0)) == "cannot-reroll"


@pytest.mark.parametrize("picks", [[], [Pick(1, ("salad",))]], ids=["before", "after"])
def test_a_harvest_is_rerolled_before_or_after_its_pick_and_the_harvester_picks_again(picks):
    state = position(ripe="salad salad mushroom", powers=["reroll"], rolls=[1, 2])
    state = play(state, Act(1, "harvest"), *picks, Reroll(0))

    assert (state.barn, state.ripe) == ((), foods("salad salad mushroom"))
    assert play(state, Pick(1, foods("salad salad"))).barn == foods("salad salad")


def test_a_harvest_rerolled_to_nothing_closes_its_question():
    state = position(ripe="salad mushroom", powers=["reroll"], rolls=[1, 0])
    state = play(state, Act(1, "harvest"), Reroll(0))

    assert (state.question, state.barn, state.ripe) == (None, (), foods("salad mushroom"))


def test_a_bonus_actions_roll_can_be_rerolled():
    state = position(powers=["bonus", "reroll"], rolls=[0, 2])

    assert play(state, BonusAct(0, "henhouse"), Reroll(1)).barn == ("egg", "egg")


# Bonus Action


def test_a_bonus_action_needs_a_free_footprint():
    state = play(position(face="B", powers=["bonus"], rolls=[0, 2]), Act(1, "cowshed"))

    assert refusal(state, BonusAct(0, "cowshed")) == "place-taken"
    assert play(state, BonusAct(0, "henhouse")).barn == ("egg", "egg")


def test_a_bonus_action_fills_its_footprint():
    state = play(position(face="B", powers=["bonus"]), BonusAct(0, "cowshed"))

    assert refusal(state, Act(0, "cowshed")) == "place-taken"


def test_a_bonus_action_may_follow_every_pawn_and_its_cards_go_to_the_holder():
    state = pass_all(position(powers=[None, "bonus"], market="egg milk"))

    assert play(state, BonusAct(1, "market")).players[1].hand == ("egg", "milk")


def test_a_bonus_action_gives_no_second_feeding():
    state = position(1, track="Slurp@1 Miam@1", powers=["bonus"], rolls=[2])
    state = play(state, BonusAct(0, "cowshed"), Pass(0), feed(0, "Slurp", "milk"))

    assert refusal(state, feed(0, "Miam", "milk")) == "already-fed"


def test_feeding_the_creature_at_the_gate_does_not_reopen_the_market_that_round():
    state = position(phase="feeding", track="Slurp@0", barn="milk", powers=["bonus"])

    assert refusal(play(state, feed(1, "Slurp", "milk")), BonusAct(0, "market")) == "cannot-bonus"


# Gust


def test_gust_clears_the_gate_and_the_creature_still_advances():
    state = play(position(track="Bulldozaure@0", powers=["gust"]), Gust(0, card("Bulldozaure")))

    assert step_of(state, "Bulldozaure") == 4
    assert Act(0, "market") in legal(state, Act)
    state = end_round(state)
    assert (step_of(state, "Bulldozaure"), state.tiles) == (3, 6)


def test_gust_needs_a_creature_that_has_left_its_start_step():
    assert refusal(ready("gust"), Gust(0, card("Raclettor"))) == "cannot-gust"


def test_a_frozen_creature_stays_where_gust_puts_it():
    state = position(track="Picnik@1", powers=["freeze", "gust"])
    state = play(state, Freeze(0, card("Picnik")), Gust(1, card("Picnik")))

    assert step_of(end_round(state), "Picnik") == 5


# Repair


@pytest.mark.parametrize("repair_2", [False, True])
@pytest.mark.parametrize(("before", "after"), [(1, 3), (5, 6)])
def test_repair_puts_back_two_tiles_up_to_six(before, after, repair_2):
    state = position(tiles=before, powers=["repair"], repair_2=repair_2)

    assert play(state, Repair(0)).tiles == after


def test_repair_needs_a_missing_tile():
    assert refusal(position(powers=["repair"]), Repair(0)) == "cannot-repair"


@pytest.mark.parametrize(("before", "after"), [(3, 2), (2, 1)])
def test_repair_plays_itself_when_that_saves_the_game(before, after):
    state = position(
        phase="feeding", track="Kaboum@0 Slurp@0", tiles=before, powers=[None, "repair"]
    )
    state, events = GAME.apply(state, EndRound(0))

    assert (state.tiles, state.players[1].power, GAME.outcome(state)) == (after, None, None)
    assert PowerPlayed(1, "repair") in events


def test_repair_cannot_save_a_gate_that_is_two_tiles_short():
    state = end_round(position(track="Kaboum@0 Slurp@0", tiles=1, powers=["repair"]))

    assert not GAME.outcome(state).won


def test_repair_is_kept_while_a_tile_stands():
    state = end_round(position(track="Kaboum@0 Slurp@0", tiles=4, powers=["repair"]))

    assert (state.tiles, state.players[0].power) == (1, "repair")


def test_repair_saves_even_a_whole_gate_since_tiles_fall_one_by_one():
    state = position(track="Kaboum@0 Toc-Toc@0 Badaboum@0 Slurp@0", powers=["repair"])

    assert end_round(state).tiles == 1
