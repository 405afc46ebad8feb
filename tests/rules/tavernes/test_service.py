"""Spaces, spending, the monastery, and the end of a turn, a round and the game."""

import pytest
from msgspec.structs import replace

from rules.tavernes import steps
from rules.tavernes.box import KINDS, TILES
from rules.tavernes.events import RoundBegan
from rules.tavernes.moves import (
    Accept,
    Buy,
    Cash,
    Dismiss,
    Donate,
    EndTurn,
    Invite,
    Keep,
    Place,
    Pray,
    Recruit,
    Upgrade,
)
from tests.rules.tavernes.positions import (
    BOX,
    GAME,
    NOBLE,
    card,
    gained,
    legal,
    own,
    pile,
    play,
    purse,
    refusal,
    serving,
    tavern,
)


def recruiting(name, seated="1 noble 4", **options):
    state = serving(tavern(seated, beer=8), offer=f"{name} 4 5 6", **options)
    return play(state, Recruit(0, card(name)))


@pytest.mark.parametrize(
    ("space", "values"),
    [
        (0, "4"),
        (1, "2"),
        ("cashbox", "123456"),
        ("barrel", "123456"),
        ("supplier", "16"),
        ("monk", "5"),
    ],
)
def test_each_space_takes_its_own_values(space, values):
    moves = legal(serving(tavern("4 noble", dice="1 2 3 4 5 6")), Place)

    assert "".join(str(move.die + 1) for move in moves if move.space == space) == values


@pytest.mark.parametrize("space", [0, 1, "cashbox", "barrel"])
def test_a_guest_the_nobles_the_cashbox_and_the_barrel_take_one_die_a_round(space):
    state = play(serving(tavern("2 noble noble", dice="2 2")), Place(0, 0, space))

    assert refusal(state, Place(0, 1, space)) == "die-does-not-fit"
    assert refusal(play(state, Cash(0, 0)), Place(0, 1, space)) == "die-does-not-fit"


def test_a_stack_of_nobles_pays_two_coins_in_all():
    assert purse(play(serving(tavern("noble noble noble", dice="2>0")), Accept(0))) == (2, 0)


def test_a_served_guest_gives_no_bonus():
    assert purse(play(serving(tavern("Isidore", dice="6>0")), Accept(0))) == (6, 0)


@pytest.mark.parametrize(
    ("die", "plain", "upgraded"),
    [
        ("3>cashbox", (1, 0, 0), (3, 0, 0)),
        ("3>barrel", (0, 1, 0), (0, 2, 0)),
        ("6>supplier", (0, 1, 0), (0, 2, 0)),
        ("5>monk", (0, 0, 1), (0, 0, 2)),
    ],
)
def test_a_station_yields_more_from_the_moment_it_is_upgraded(die, plain, upgraded):
    tile = die[2:]
    before = play(serving(tavern(dice=die)), Cash(0, 0))
    rich = serving(tavern(dice=die, coins=BOX.upgrades[tile].price))
    after = play(rich, Upgrade(0, tile), Cash(0, 0))

    assert (*purse(before), own(before).monastery) == plain
    assert (*purse(after), own(after).monastery) == upgraded


def test_each_merchant_gives_a_beer_without_a_die():
    assert purse(serving(tavern(cards="merchant merchant", beer=1))) == (0, 3)


def test_a_die_may_move_until_it_is_cashed():
    state = play(serving(tavern(dice="5>barrel")), Accept(0), Place(0, 0, "cashbox"), Cash(0, 0))

    assert purse(state) == (1, 0)
    assert refusal(state, Place(0, 0, "monk")) == "die-does-not-fit"
    assert refusal(state, Cash(0, 0)) == "not-now"


def test_dice_may_go_unused():
    state = play(serving(tavern("2", dice="2 5 6")), EndTurn(0))

    assert (purse(state), GAME.due(state)) == ((0, 0), (1,))


def test_a_dishwasher_never_lowers_a_die_nor_turns_a_six_into_a_one():
    state = serving(tavern("1 5", cards="dishwasher dishwasher", dice="6"))

    assert {move.space for move in legal(state, Place)} == {"cashbox", "barrel", "supplier"}


def test_the_permanent_dishwasher_works_beside_the_cards():
    state = serving(tavern("2 4", cards="dishwasher", upgrades="dishwasher", dice="1 3"))

    assert purse(play(state, Place(0, 0, 0), Place(0, 1, 1), Accept(0))) == (6, 0)


def test_a_dishwasher_is_free_again_when_its_die_moves_away():
    state = serving(tavern(cards="dishwasher", dice="4>monk 5"))

    assert Place(0, 1, "supplier") in legal(play(state, Place(0, 0, "barrel")), Place)


def test_one_card_of_each_kind_may_be_bought_and_the_last_goes_on_top():
    state = play(serving(tavern(coins=20)), *[Buy(0, kind) for kind in KINDS], EndTurn(0))

    assert (purse(state), gained(state)) == ((0, 0), KINDS[::-1])
    assert set(state.offer.piles.values()) == {15}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Buy(0, "supplier"), "too-few-coins"),
        (Upgrade(0, "safe"), "too-few-coins"),
        (Recruit(0, card("Berthe")), "too-little-beer"),
        (Invite(0, 1), "too-little-beer"),
    ],
)
def test_nothing_is_sold_on_credit(move, reason):
    assert refusal(serving(tavern(coins=5, beer=5)), move) == reason


def test_an_empty_pile_cannot_be_bought_from():
    assert refusal(serving(tavern(coins=9), piles={"table": 0}), Buy(0, "table")) == "pile-empty"


def test_a_free_card_leaves_the_purchase_of_its_kind_open():
    state = serving(tavern(coins=2, monastery=2, counter_guests=1))

    assert gained(play(state, Donate(0), Buy(0, "merchant"))) == pile("merchant merchant")


def test_all_nine_upgrades_may_be_bought_in_one_turn_each_with_a_noble():
    state = play(serving(tavern(coins=96)), *[Upgrade(0, tile) for tile in TILES])

    assert (purse(state), gained(state)) == ((0, 0), (NOBLE,) * 9)


def test_a_tile_is_upgraded_once_a_game():
    state = serving(tavern(coins=6, upgrades="safe"))

    assert refusal(state, Upgrade(0, "safe")) == "already-upgraded"


def test_permanent_staff_and_the_fourth_table_start_next_round():
    state = serving(tavern("1 1 1", coins=36, dice="4"), round=3)

    state = play(state, *[Upgrade(0, tile) for tile in ("dishwasher", "waitress", "table")])
    assert (len(own(state).seated), own(state).lifts, len(own(state).dice)) == (3, 0, 1)

    ana = own(play(state, EndTurn(0), EndTurn(1), Keep(0), Keep(1)))
    assert (len(ana.seated), ana.lifts, sum(die.coloured for die in ana.dice)) == (4, 1, 1)


@pytest.mark.parametrize("kind", ["dishwasher", "waitress", "table", "supplier"])
@pytest.mark.parametrize("returned", [3, 4])
def test_three_returned_cards_or_more_make_an_upgrade_free_noble_included(kind, returned):
    state = play(serving(tavern(cards=f"{kind} " * 4)), Upgrade(0, kind, returned))

    assert (purse(state), gained(state), len(own(state).cards)) == ((0, 0), (NOBLE,), 4 - returned)


def test_only_cards_in_play_of_the_tiles_own_kind_can_be_returned():
    state = serving(tavern(cards="waitress", deck="table", discards="table", coins=15))

    assert refusal(state, Upgrade(0, "table", returned=1)) == "too-few-cards"


def test_a_guest_at_a_returned_table_can_still_be_served():
    state = serving(tavern("1 1 1 6", cards="table", dice="6", coins=10))

    assert purse(play(state, Upgrade(0, "table", 1), Place(0, 0, 3), Cash(0, 0))) == (6, 0)


def test_returned_staff_leave_their_die_and_their_lift():
    state = serving(tavern("4", cards="waitress dishwasher", dice="3c", coins=14))

    state = play(state, Upgrade(0, "waitress", 1), Upgrade(0, "dishwasher", 1))

    assert purse(play(state, Place(0, 0, 0), Cash(0, 0))) == (4, 0)


def test_a_returned_supplier_no_longer_counts():
    state = play(serving(tavern(cards="supplier " * 3, dice="6")), Upgrade(0, "supplier", 3))

    assert purse(play(state, Place(0, 0, "supplier"), Cash(0, 0))) == (0, 2)


def test_a_returned_card_may_be_bought_again():
    state = serving(tavern(cards="table", coins=15), piles={"table": 0})

    assert gained(play(state, Upgrade(0, "table", 1), Buy(0, "table"))) == pile("table noble")


def test_only_a_guest_on_offer_can_be_recruited():
    assert refusal(serving(tavern(beer=8)), Recruit(0, card("Firmin"))) == "guest-gone"


@pytest.mark.parametrize(("name", "left", "space"), [("Honoré", (4, 0), 0), ("Aliénor", (0, 2), 2)])
def test_a_recruit_costs_beer_and_gives_coins_or_steps_at_once(name, left, space):
    state = recruiting(name)

    assert (purse(state), own(state).monastery, gained(state)) == (left, space, pile(name))


def test_a_recruits_bonus_card_goes_on_top_of_them():
    assert gained(recruiting("Berthe")) == pile("waitress Berthe")


def test_a_bonus_card_from_an_empty_pile_is_lost():
    assert gained(recruiting("Berthe", piles={"waitress": 0})) == pile("Berthe")


def test_a_slot_is_refilled_only_when_the_turn_ends():
    state = recruiting("Berthe")

    assert state.turns[0].offer.slots == (None, *pile("4 5 6"))
    assert play(state, EndTurn(0)).offer.slots == pile("Firmin 4 5 6")


def test_a_slot_stays_empty_once_the_reserve_is():
    assert play(recruiting("Berthe", reserve=""), EndTurn(0)).offer.slots[0] is None


def test_the_empty_three_beer_pile_becomes_a_fifth_slot():
    state = play(serving(tavern(beer=3), three_beer=1), Recruit(0, card("3")), EndTurn(0))

    assert state.offer.slots == pile("Firmin Anselme Raoul Berthe Isidore")


@pytest.mark.parametrize(("nobles", "beer"), [(1, 9), (2, 14), (3, 18)])
def test_nobles_come_for_nine_fourteen_or_eighteen_beer(nobles, beer):
    state = play(serving(tavern(beer=beer)), Invite(0, nobles))

    assert (purse(state), gained(state)) == ((0, 0), (NOBLE,) * nobles)


def test_nobles_may_be_invited_again_and_beside_a_recruit():
    state = play(serving(tavern(beer=30)), Invite(0, 3), Recruit(0, card("3")), Invite(0, 1))

    assert gained(state) == pile("noble 3 noble noble noble")


def test_every_lap_of_the_monastery_gives_its_bonuses_in_order():
    state = play(serving(tavern(counter_guests=46)), *[Donate(0)] * 46)

    assert (
        gained(state)[::-1] == pile("merchant dishwasher waitress noble table supplier noble") * 2
    )
    assert (own(state).monastery, purse(state)) == (0, (4, 0))


def test_a_bonus_that_is_only_passed_is_taken():
    state = play(serving(tavern(dice="5>monk", upgrades="monk", monastery=8)), Pray(0))

    assert (own(state).monastery, purse(state)) == (10, (2, 0))


def test_the_upgraded_monk_doubles_neither_counter_guests_nor_bonuses():
    state = serving(tavern(upgrades="monk", counter_guests=1, beer=4))

    state = play(state, Donate(0), Recruit(0, card("Anselme")))

    assert own(state).monastery == 2
    assert refusal(state, Donate(0)) == "not-now"


def test_any_guest_but_a_noble_may_be_dismissed_or_nobody():
    assert [move.table for move in legal(recruiting("Raoul"), Dismiss)] == [0, 2, None]


def test_a_dismissal_is_taken_now_or_lost():
    state = recruiting("Raoul")

    assert refusal(state, EndTurn(0)) == "dismiss-first"
    assert refusal(play(state, Dismiss(0, None)), Dismiss(0, 0)) == "not-now"


def test_a_dismissal_is_not_asked_when_nobody_could_leave():
    assert not legal(recruiting("Raoul", seated="noble"), Dismiss)


def test_a_dismissed_guests_table_stays_empty():
    state = serving(tavern("4 1", dice="4", monastery=4, counter_guests=1))

    state = play(state, Donate(0), Dismiss(0, 0))

    assert own(state).seated == (None, card("1"))
    assert refusal(state, Place(0, 0, 0)) == "die-does-not-fit"


def test_dismissed_and_returned_cards_score_nothing():
    ana = tavern("6", cards="table", coins=10, monastery=4, counter_guests=1)

    state = play(serving(ana, round=8), Donate(0), Dismiss(0, 0), Upgrade(0, "table", 1))

    assert GAME.outcome(play(state, EndTurn(0), EndTurn(1))).scores == (10, 0)


@pytest.mark.parametrize(("upgrades", "kept"), [("", (2, 2)), ("safe", (5, 2)), ("store", (2, 5))])
def test_two_coins_and_two_beer_are_kept_or_five_with_the_upgrade(upgrades, kept):
    state = serving(tavern(coins=7, beer=7, upgrades=upgrades))

    assert steps.waste(BOX, own(state)) == (7 - kept[0], 7 - kept[1])
    assert purse(play(state, EndTurn(0))) == kept


def test_a_safe_keeps_five_coins_in_the_turn_it_is_bought():
    assert purse(play(serving(tavern(coins=12)), Upgrade(0, "safe"), EndTurn(0))) == (5, 0)


def test_turns_go_clockwise_from_the_first_player():
    state = serving(players=3, first=2)

    assert (GAME.due(state), GAME.due(play(state, EndTurn(2)))) == ((2,), (0,))


def test_closing_discards_the_cards_returns_the_dice_and_moves_the_first_player_on():
    state = serving(tavern("4 noble noble", cards="table", dice="1 2c"), round=2, first=1)

    state, events = GAME.apply(play(state, EndTurn(1)), EndTurn(0))

    assert RoundBegan(3) in events
    assert own(state).discards == pile("4 noble noble table")
    assert (own(state).in_play(BOX), own(state).dice, state.first) == ((), (), 0)


def test_after_the_eighth_round_every_card_owned_scores():
    ana = tavern("6", cards="supplier", deck="noble", discards="3")
    state = serving(ana, tavern(deck="noble", coins=2, beer=2), round=8)

    outcome = GAME.outcome(play(state, EndTurn(0), EndTurn(1)))

    assert (outcome.scores, outcome.winners) == ((16, 10), (0,))


def test_a_tie_on_points_and_stores_is_a_shared_win():
    state = serving(tavern(coins=2), tavern(beer=2), tavern(coins=1), round=8)

    assert GAME.outcome(play(state, EndTurn(0), EndTurn(1), EndTurn(2))).winners == (0, 1)


def test_the_same_turn_has_other_moves_at_another_boxs_prices():
    state = serving(tavern("1", coins=2), tavern())
    dear = {kind: replace(price, price=99) for kind, price in BOX.cards.items()}

    assert Buy(0, "merchant") in GAME.legal_moves(state)
    assert Buy(0, "merchant") not in GAME.legal_moves(replace(state, box=replace(BOX, cards=dear)))
