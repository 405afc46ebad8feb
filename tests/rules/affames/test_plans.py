"""One-click feeding plans, and the warnings that come before a hasty one."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.affames.box import FOODS
from rules.affames.moves import Act, BonusAct, Feed, Gust, Help, Reroll
from rules.affames.offers import offered_plans as plans
from rules.affames.plans import rescue, tiles_after
from rules.affames.shares import share_out
from tests.rules.affames.positions import (
    BOX,
    CARDS,
    card,
    end_round,
    feed,
    legal,
    play,
    position,
)


def mealtime(seats=2, **given):
    return position(seats, phase="feeding", **given)


def guests(plan):
    return {BOX.creatures[move.creature].name for move in plan}


def damage(state):
    return sum(1 + state.creature(v).strong for v in state.track if v.step == 0)


def least_damage(state, seat=0):
    """By trying every legal feeding of every seat."""
    if seat == len(state.players):
        return damage(state)
    useful = [
        m for m in legal(state, Feed) if m.seat == seat and not state.visitor(m.creature).step
    ]
    return min(least_damage(s, seat + 1) for s in (state, *(play(state, m) for m in useful)))


@st.composite
def mealtimes(draw):
    random = draw(st.randoms(use_true_random=True))
    seats = random.randint(1, 4)
    names = random.sample(list(CARDS), random.randint(2, 7))
    tokens = [food for food in FOODS for _ in range(BOX.tokens[food])]
    held = random.sample([food for food in FOODS for _ in range(BOX.market[food])], 2 * seats)
    state = mealtime(
        seats,
        track=" ".join(f"{name}@{random.choice([0, 0, 0, 1, 2, 4])}" for name in names),
        barn=" ".join(random.sample(tokens, random.randint(0, 7))),
        hands=[" ".join(held[2 * seat :][: random.randint(0, 2)]) for seat in range(seats)],
        tiles=random.randint(1, 6),
        powers=random.choice([[], ["repair"]]),
    )
    if (feeds := legal(state, Feed)) and random.random() < 0.2:
        return play(state, random.choice(feeds))
    return state


def for_any_mealtime(test):
    quick = settings(max_examples=100, derandomize=True, database=None, deadline=None)
    return quick(given(mealtimes())(test))


@for_any_mealtime
def test_no_feeding_does_less_damage_than_the_first_plan(state):
    first = next(iter(plans(state)), ())

    assert damage(play(state, *first)) == least_damage(state)


@for_any_mealtime
def test_every_plan_is_legal_and_tells_the_tiles_left(state):
    for plan in plans(state):
        assert tiles_after(state, plan) == end_round(play(state, *plan)).tiles


@for_any_mealtime
def test_up_to_three_plans_feed_different_sets_of_creatures(state):
    sets = [frozenset(guests(plan)) for plan in plans(state)]

    assert len(set(sets)) == len(sets) <= 3
    assert all(sets[:1])
    assert bool(sets) == bool(legal(state, Feed))


@for_any_mealtime
def test_only_the_first_plan_may_lose_the_game(state):
    assert all(tiles_after(state, plan) for plan in plans(state)[1:])


@for_any_mealtime
def test_no_plan_pays_a_token_where_the_feeder_holds_the_card(state):
    for plan in plans(state):
        for move in plan:
            kept = Counter(state.players[move.seat].hand) - Counter(move.cards)
            assert not kept & Counter(move.tokens)


def test_the_seat_that_holds_the_card_does_the_feeding():
    state = mealtime(track="Slurp@0", barn="milk", hands=["", "milk"])

    assert plans(state) == [(feed(1, "Slurp", cards="milk"),)]


def test_a_card_picks_the_side_of_a_slash():
    state = mealtime(1, track="Miam@0", barn="milk", hands=["egg"])

    assert plans(state) == [(feed(0, "Miam", cards="egg"),)]


def test_a_strong_creature_is_fed_first():
    assert guests(plans(mealtime(track="Slurp@0 Kaboum@0", barn="milk"))[0]) == {"Kaboum"}


@pytest.mark.parametrize(
    ("seats", "track", "barn", "offered"),
    [
        (2, "Slurp@1 Yoyolk@3", "milk egg egg", ["Slurp Yoyolk"]),
        (2, "Slurp@1 Glouglou@2", "milk", ["Slurp"]),
        (2, "Slurp@2 Glouglou@2", "milk", ["Slurp"]),
        (1, "Slurp@1 Omelor@2", "milk egg", ["Slurp"]),
        (2, "Milkshrik@3 Slurp@3", "milk", ["Slurp"]),
        (2, "Milkshrik@0 Slurp@1", "milk", ["Slurp"]),
        (2, "Milkshrik@1 Slurp@3", "milk milk", ["Slurp"]),
    ],
)
def test_a_plan_with_nothing_in_its_favour_is_not_offered(seats, track, barn, offered):
    state = mealtime(seats, track=track, barn=barn)

    assert list(map(guests, plans(state))) == [set(names.split()) for names in offered]


@pytest.mark.parametrize(
    ("track", "barn", "offered"),
    [
        ("Milkshrik@1 Slurp@3", "milk", ["Slurp", ""]),
        ("Milkshrik@1 Omelor@1 Slurp@3", "milk egg", ["Omelor Slurp", "Omelor"]),
        ("Flanflan@1 Slurp@2 Omelor@2", "milk egg", ["Slurp Omelor", "Flanflan"]),
        ("Flanflan@0 Slurp@2 Omelor@2", "milk egg", ["Flanflan", "Slurp Omelor"]),
        ("Camembeurk@1 Slurp@3", "milk", ["Slurp", ""]),
        ("Slurp@2 Flanflan@2", "milk egg", ["Slurp", "Flanflan"]),
    ],
    ids=["keeps all", "keeps some", "feeds a nearer one", "feeds more", "milk for cheese", "a tie"],
)
def test_a_plan_with_an_edge_is_offered(track, barn, offered):
    state = mealtime(track=track, barn=barn)

    assert list(map(guests, plans(state))) == [set(names.split()) for names in offered]


def test_a_winning_plan_comes_first():
    state = mealtime(
        3, track="Miam@1 Glouglou@2 Picnik@5", pile="", barn="milk egg salad strawberry"
    )

    assert play(state, *plans(state)[0]).won


def test_plans_cope_with_every_creature_at_once_and_a_full_barn():
    barn = " ".join(food for food in FOODS for _ in range(BOX.tokens[food]))
    state = mealtime(4, track=" ".join(f"{name}@0" for name in CARDS), barn=barn)

    assert damage(play(state, *plans(state)[0])) == damage(state) - 8


# What could still save a tile


def test_gust_could_save_a_tile_from_an_unfed_creature_at_the_gate():
    state = mealtime(track="Slurp@0 Toc-Toc@0", barn="milk", powers=[None, "gust"])

    assert rescue(state, [feed(0, "Slurp", "milk")]) == Gust(1, card("Toc-Toc"))


def test_nothing_needs_saving_when_the_plan_clears_the_gate():
    state = mealtime(track="Slurp@0 Picnik@1", barn="milk", tiles=3, powers=["bonus", "gust"])

    assert rescue(state, [feed(0, "Slurp", "milk")]) is None


@pytest.mark.parametrize(
    ("name", "action", "given"),
    [
        ("Yoyolk", "henhouse", {}),
        ("Camembeurk", "dairy", {"barn": "milk"}),
        ("Chouchou", "harvest", {"ripe": "mushroom mushroom salad"}),
        ("Chouchou", "gate", {"tiles": 1}),
    ],
)
def test_a_bonus_action_could_save_a_tile(name, action, given):
    state = mealtime(track=f"{name}@0", powers=["bonus"], **given)

    assert rescue(state, ()) == BonusAct(0, action)


def test_a_bonus_action_that_brings_no_meal_saves_nothing():
    assert rescue(mealtime(track="Chouchou@0", powers=["bonus"]), ()) is None


def test_more_food_saves_nothing_when_every_seat_is_already_busy():
    state = mealtime(1, track="Slurp@0 Omelor@0", barn="milk", powers=["bonus"])

    assert rescue(state, plans(state)[0]) is None


@pytest.mark.parametrize(("name", "saving"), [("Omelor", Reroll(0)), ("Slurp", None)])
def test_magic_die_could_save_a_tile_if_the_roll_was_for_the_missing_food(name, saving):
    state = play(position(1, track=f"{name}@0", powers=["reroll"], rolls=[0]), Act(0, "henhouse"))

    assert rescue(state, ()) == saving


def test_the_chief_could_fetch_the_missing_food():
    assert rescue(mealtime(track="Omelor@0", mode="chief"), ()) == Help(0, "egg")


def test_the_chiefs_tile_is_lost_if_not_taken_this_round():
    assert rescue(mealtime(track="Picnik@5", tiles=5, mode="chief"), ()) == Help(0, "gate")


@pytest.mark.parametrize("power", ["freeze", "repair", "kiss"])
def test_a_power_that_stops_no_blow_now_raises_no_warning(power):
    assert rescue(mealtime(track="Slurp@0 Omelor@1", tiles=3, powers=[power]), ()) is None


def test_a_winning_plan_raises_no_warning():
    state = mealtime(track="Slurp@0", pile="", barn="milk", tiles=2, mode="chief")

    assert rescue(state, plans(state)[0]) is None


# Sharing the food out


def shares(state):
    found = share_out(state)
    return [" ".join(sorted(found[v].cards + found[v].tokens)) for v in state.track]


def test_one_strawberry_counts_once_for_the_nearest():
    state = position(track="Pipelou@3 Milkshrik@1 Confiturk@2", barn="strawberry")

    assert shares(state) == ["", "strawberry", ""]


def test_a_card_counts_once_and_two_hands_never_share_a_plate():
    state = position(track="Vinaigrrr@1 Chouchou@2 Frizouille@3", hands=["salad", "salad"])

    assert shares(state) == ["salad", "salad", ""]


def test_only_one_side_of_a_slash_takes_food():
    assert shares(position(track="Miam@1 Omelor@2", barn="milk egg")) == ["milk", "egg"]


@for_any_mealtime
def test_at_feeding_time_the_shares_agree_with_the_first_plan_and_the_stock(state):
    found = share_out(state)

    for move in next(iter(plans(state)), ()):
        share = found[state.visitor(move.creature)]
        assert (share.tokens, share.cards, share.missing) == (move.tokens, move.cards, ())
    assert Counter(t for share in found.values() for t in share.tokens) <= Counter(state.barn)
