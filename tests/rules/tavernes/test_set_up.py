"""The components, and the table before the first choice."""

from collections import Counter

import pytest

from rules import BadSetup
from rules.tavernes.box import KINDS
from tests.rules.tavernes.positions import BOX, GAME, NOBLE, pile


def test_tavern_cards_have_their_prices_and_points():
    assert [(kind, BOX.cards[kind].price, BOX.points(kind)) for kind in KINDS] == [
        ("merchant", 2, 1),
        ("dishwasher", 3, 1),
        ("waitress", 4, 1),
        ("table", 5, 2),
        ("supplier", 6, 2),
    ]


def test_upgrades_have_their_prices_and_discounts():
    assert {tile: (cost.price, cost.discount) for tile, cost in BOX.upgrades.items()} == {
        "safe": (6, 0),
        "store": (7, 0),
        "barrel": (8, 0),
        "dishwasher": (9, 3),
        "cashbox": (10, 0),
        "monk": (11, 0),
        "waitress": (12, 4),
        "table": (15, 5),
        "supplier": (18, 6),
    }


def test_there_are_eight_three_beer_guests_and_thirty_dearer_ones():
    costs = Counter(BOX.guests[g].cost for g in BOX.pile("three-beer") + BOX.pile("reserve"))

    assert costs == {3: 8, 4: 7, 5: 8, 6: 7, 7: 4, 8: 4}


def test_every_guest_pays_as_many_coins_as_their_die():
    assert all(guest.coins == guest.die for guest in BOX.guests)


def test_a_noble_wants_a_two_and_is_worth_ten_points():
    assert (BOX.guests[NOBLE].die, BOX.points(NOBLE)) == (2, 10)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_deck_is_seven_regulars_and_three_cards_from_the_piles(players):
    state = GAME.start(players, seed=1)

    for tavern in state.taverns:
        assert Counter(tavern.owned(BOX)) == Counter(pile("1 1 1 2 2 2 2 waitress table supplier"))
    assert [state.offer.piles[kind] for kind in KINDS] == [16, 16, *[16 - players] * 3]


def test_everyone_starts_with_nothing_stored_or_upgraded():
    for tavern in GAME.start(4, seed=1).taverns:
        assert (tavern.coins, tavern.beer, tavern.monastery, tavern.upgrades) == (0, 0, 0, ())


def test_four_guests_of_the_reserve_are_shown_beside_the_three_beer_pile():
    state = GAME.start(2, seed=1)

    assert (len(state.offer.slots), len(state.offer.three_beer)) == (4, 8)
    assert sorted(state.offer.slots + state.reserve) == sorted(BOX.pile("reserve"))


def test_the_reserve_and_each_deck_are_shuffled_apart():
    one, other = GAME.start(4, seed=1), GAME.start(4, seed=2)

    assert one.reserve != other.reserve
    assert len({tavern.owned(BOX) for tavern in one.taverns + other.taverns}) == 8


def test_any_seat_may_be_first():
    assert {GAME.start(4, seed).first for seed in range(20)} == {0, 1, 2, 3}


@pytest.mark.parametrize("players", [1, 5])
def test_it_takes_two_to_four_players(players):
    with pytest.raises(BadSetup):
        GAME.start(players, seed=1)
