"""The components, the set-up and the modes."""

from collections import Counter

import pytest

from rules import BadSetup
from rules.affames.box import FOODS, POWERS
from rules.affames.events import Arrived
from rules.affames.state import Options
from tests.rules.affames.positions import BOX, GAME

SEATS = [1, 2, 3, 4]


def dealt(state):
    return [*(visitor.card for visitor in state.track), *state.pile]


def why_not(players=2, **options):
    with pytest.raises(BadSetup) as refused:
        GAME.start(players, 0, **options)
    return refused.value.reason, refused.value.details


def test_the_box_holds_the_printed_totals():
    assert len({creature.name for creature in BOX.creatures}) == len(BOX.creatures) == 48
    assert sum(creature.strong for creature in BOX.creatures) == 6
    assert sum(creature.hard for creature in BOX.creatures) == 8
    assert sum(BOX.tokens.values()) == 22
    assert sum(BOX.market.values()) == 19
    assert len(POWERS) == 6
    assert set(BOX.die) == {0, 1, 2}


def test_every_creature_starts_on_the_track_and_can_be_fed_with_tokens():
    for creature in BOX.creatures:
        assert 1 <= creature.start <= BOX.steps
        assert all(Counter(meal) <= Counter(BOX.tokens) for meal in creature.wants)


def test_a_game_starts_on_face_a_with_a_whole_gate_and_every_token_in_the_supply():
    state = GAME.start(2, 0)

    assert (state.options.face, state.tiles, state.round) == ("A", 6, 1)
    assert sum(map(state.supply, FOODS)) == 22


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize(("mode", "each"), [("standard", 7), ("hardcore", 8), ("chief", 9)])
def test_the_mode_sets_the_number_of_creatures_a_seat(seats, mode, each):
    state = GAME.start(seats, 1, mode=mode)

    assert len(dealt(state)) == seats * each
    assert sorted([*dealt(state), *state.spare]) == list(range(48))


@pytest.mark.parametrize("seats", SEATS)
def test_survival_uses_every_creature(seats):
    assert sorted(dealt(GAME.start(seats, 1, mode="survival"))) == list(range(48))


@pytest.mark.parametrize("seats", SEATS)
def test_the_first_round_opens_with_one_arrival_a_seat(seats):
    state = GAME.start(seats, 2)

    assert len(state.track) == seats
    assert all(visitor.step == state.creature(visitor).start for visitor in state.track)
    assert list(GAME.opening(state)) == [Arrived(state.track)]


def test_each_seat_gets_a_different_power_and_any_of_the_six_may_come():
    deals = [{player.power for player in GAME.start(4, seed).players} for seed in range(20)]

    assert all(len(deal) == 4 for deal in deals)
    assert set().union(*deals) == set(POWERS)


def test_a_special_card_dealt_at_set_up_is_discarded_without_effect_or_replacement():
    states = [GAME.start(4, seed) for seed in range(40)]

    for state in states:
        gone = Counter(BOX.market) - Counter(state.market)
        held = Counter(food for player in state.players for food in player.hand)
        assert gone.total() == 4
        assert held == Counter({card: n for card, n in gone.items() if card in FOODS})
    assert {len(player.hand) for state in states for player in state.players} == {0, 1}


def test_the_seed_decides_the_deal():
    assert GAME.start(3, 5) == GAME.start(3, 5)
    assert GAME.start(3, 5).pile != GAME.start(3, 6).pile
    assert GAME.start(3, 5).market != GAME.start(3, 6).market


def test_big_kiss_is_not_dealt_in_survival():
    states = [GAME.start(4, seed, mode="survival") for seed in range(20)]

    assert {p.power for state in states for p in state.players} == set(POWERS) - {"kiss"}


def test_no_black_border_clears_hard_creatures_from_the_pile_and_the_box():
    state = GAME.start(4, 3, no_black_border=True, mode="chief")

    assert (len(dealt(state)), len(state.spare)) == (36, 4)
    assert not any(BOX.creatures[card].hard for card in [*dealt(state), *state.spare])


def test_survival_cannot_drop_the_hard_creatures():
    assert why_not(mode="survival", no_black_border=True)[0] == "affames-survival-needs-all"


@pytest.mark.parametrize("seats", [2, 3])
def test_solo_psycho_is_the_ordinary_game_held_by_one_person(seats):
    solo, shared = GAME.start(seats, 4, solo_psycho=True), GAME.start(seats, 4)

    assert (solo.players, solo.track, solo.pile) == (shared.players, shared.track, shared.pile)
    assert GAME.legal_moves(solo) == GAME.legal_moves(shared)
    assert GAME.is_solo(solo) and not GAME.is_solo(shared)


@pytest.mark.parametrize("seats", [1, 4])
def test_solo_psycho_needs_two_or_three_seats(seats):
    assert why_not(seats, solo_psycho=True)[0] == "affames-psycho-seats"


def test_the_other_options_combine_freely():
    options = Options("B", "hardcore", solo_psycho=True, no_black_border=True, repair_2=True)
    given = {name: getattr(options, name) for name in options.__struct_fields__}

    assert GAME.start(3, 0, **given).options == options


def test_options_may_be_given_as_text():
    assert GAME.start(2, 0, repair_2="true", solo_psycho="0").options == Options(repair_2=True)


@pytest.mark.parametrize("seats", [-1, 0, 5])
def test_a_table_has_one_to_four_seats(seats):
    assert why_not(seats) == ("bad-seat-count", {"counts": "1-4"})


@pytest.mark.parametrize(
    ("key", "value"),
    [("face", "C"), ("face", None), ("mode", "hardcore,chief"), ("repair_2", "perhaps")],
)
def test_a_bad_value_is_refused_with_its_option(key, value):
    assert why_not(**{key: value}) == ("bad-option", {"key": key, "value": str(value)})


def test_an_unknown_option_is_refused_with_the_known_ones():
    reason, details = why_not(fase="B")

    assert (reason, details["key"]) == ("unknown-option", "fase")
    assert "face" in details["known"]
