"""Every coin, beer and card of a turn has its source."""

import random
from collections import Counter

import pytest

from rules.tavernes import accounts, earnings
from rules.tavernes import moves as m
from tests.rules.tavernes.invariants import sensible
from tests.rules.tavernes.positions import BOX, GAME, NOBLE, card, play, serving, tavern


def sources(state):
    coins, beer = accounts.of_turn(state, 0, state.turns[0])
    return tuple({source: n for source, n in purse.items() if n} for purse in (coins, beer))


def test_dice_merchants_and_stock_are_told_apart():
    ana = tavern(
        "4", cards="merchant supplier", dice="4>0 3>cashbox 6>supplier 2>barrel", coins=2, beer=1
    )
    assert sources(serving(ana)) == (
        {"stored": 2, "guests": 4, "cashbox": 1},
        {"stored": 1, "merchant": 1, "supplier": 2, "barrel": 1},
    )


def test_a_die_is_worth_what_its_space_gave_when_it_was_cashed():
    early = play(serving(tavern(dice="3>cashbox", coins=9)), m.Upgrade(0, "cashbox"))
    late = play(serving(tavern(dice="3>cashbox", coins=10)), m.Upgrade(0, "cashbox"))
    assert sources(early)[0] == {"stored": 9, "cashbox": 1, "spent": -10}
    assert sources(late)[0] == {"stored": 10, "cashbox": 3, "spent": -10}


def test_a_guests_gift_is_not_the_monasterys():
    state = serving(tavern(dice="5>monk", beer=7, monastery=8))
    state = play(state, m.Pray(0), m.Recruit(0, card("Isidore")))
    assert sources(state) == ({"bonus": 3, "monastery": 2}, {"stored": 7, "spent": -7})


def test_each_card_of_a_turn_has_its_source():
    state = serving(tavern(dice="5>monk", coins=10, beer=15, monastery=12))
    steps = m.Upgrade(0, "safe"), m.Buy(0, "waitress"), m.Recruit(0, card("Berthe")), m.Invite(0, 1)
    [turn] = play(state, *steps, m.EndTurn(0)).last_turns
    assert accounts.gains(BOX, turn) == accounts.Gains(
        bought=["waitress"],
        recruited=[card("Berthe")],
        brought=["waitress"],
        invited=[NOBLE],
        monastery=(NOBLE,),
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_sources_always_add_up(seed):
    rng, state = random.Random(seed), GAME.start(2, seed)
    while not GAME.outcome(state):
        moves = GAME.legal_moves(state)
        state = play(state, rng.choice((rng.random() < 0.7 and sensible(state, moves)) or moves))
        for seat, turn in enumerate(state.turns):
            if turn:
                coins, beer = accounts.of_turn(state, seat, turn)
                assert (coins.total(), beer.total()) == earnings.spendable(BOX, turn.tavern)
                assert coins["monastery"] in ((0, 2) if turn.climbed else (0,))
        for ended in state.last_turns:
            cards = [c for source in accounts.gains(BOX, ended) for c in source]
            assert Counter(cards + [NOBLE] * len(ended.upgrades)) == Counter(ended.gained)
