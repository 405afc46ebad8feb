"""Dice are cashed without being asked for, and never to the player's loss."""

import random

import pytest

from rules.tavernes import placement, steps
from rules.tavernes.box import KINDS, TILES
from rules.tavernes.moves import (
    Accept,
    Buy,
    Cash,
    Dismiss,
    EndTurn,
    Invite,
    Place,
    Pray,
    Recruit,
    Upgrade,
)
from tests.rules.tavernes.positions import (
    BOX,
    GAME,
    card,
    gained,
    legal,
    own,
    play,
    purse,
    serving,
    tavern,
)

EVERYWHERE = "4>0 2>1 3>cashbox 3>barrel 1>supplier 6>supplier 5>monk"


def accepted(**options):
    return play(serving(tavern("4 noble", dice=EVERYWHERE, **options)), Accept(0))


def waiting(state):
    return [die.space for die in own(state).dice if not die.cashed]


def test_accepting_cashes_guests_and_nobles_and_leaves_the_stations():
    assert purse(accepted()) == (6, 0)
    assert waiting(accepted()) == ["cashbox", "barrel", "supplier", "supplier", "monk"]


def test_accepting_cashes_the_monk_if_no_upgrade_could_improve_him():
    assert own(accepted(upgrades="monk")).monastery == 2


def test_praying_cashes_every_die_on_the_monk():
    assert own(play(serving(tavern(dice="5>monk 5>monk")), Pray(0))).monastery == 2


def test_the_cashbox_is_cashed_only_when_a_payment_needs_it():
    state = play(accepted(), Buy(0, "table"))
    assert "cashbox" in waiting(state)

    state = play(state, Buy(0, "merchant"))
    assert "cashbox" not in waiting(state)
    assert purse(state) == (0, 0)


@pytest.mark.parametrize(
    ("beer", "left"),
    [(3, "barrel supplier supplier"), (2, "supplier supplier"), (1, "supplier"), (0, "")],
)
def test_beer_comes_from_the_store_then_the_barrel_then_one_supplier_die_at_a_time(beer, left):
    state = play(accepted(beer=beer), Recruit(0, card("3")))

    assert waiting(state) == ["cashbox", *left.split(), "monk"]


def test_supplier_dice_are_cashed_before_supplier_cards_are_returned():
    assert purse(play(accepted(cards="supplier " * 2), Upgrade(0, "supplier", 2))) == (0, 6)


def test_ending_the_turn_cashes_the_rest():
    state = play(serving(tavern("4 noble", dice=EVERYWHERE, upgrades="store")), EndTurn(0))

    assert (purse(state), own(state).monastery, GAME.due(state)) == ((2, 3), 1, (1,))


def test_the_waste_counts_the_dice_still_waiting():
    assert steps.waste(BOX, own(accepted())) == (5, 1)


def test_the_turn_stays_open_if_the_monk_brings_coins():
    state = play(accepted(monastery=8), EndTurn(0))

    assert (GAME.due(state), purse(state)) == ((0,), (8, 0))
    assert waiting(state) == ["cashbox", "barrel", "supplier", "supplier"]


def test_the_turn_stays_open_if_the_monk_brings_a_dismissal_even_of_a_guest_just_served():
    state = play(serving(tavern("2", dice="5>monk 2>0", monastery=4)), EndTurn(0))

    assert legal(state, Dismiss) == [Dismiss(0, 0), Dismiss(0, None)]


def test_the_turn_ends_if_the_monk_brings_only_a_card():
    state = play(accepted(monastery=2), EndTurn(0))

    assert (GAME.due(state), gained(state)) == ((1,), ("merchant",))


def test_cashing_a_supplier_die_first_saves_the_barrel_for_its_upgrade():
    state = serving(tavern(dice="3>barrel 6>supplier", coins=5, beer=6))
    spending = Recruit(0, card("Isidore")), Upgrade(0, "barrel"), EndTurn(0)

    assert purse(play(state, *spending)) == (0, 1)
    assert purse(play(state, Cash(0, 1), *spending)) == (0, 2)


def test_the_upgraded_monk_can_wait_for_a_card_to_return_to_its_empty_pile():
    ana = tavern(cards="table", dice="5>monk", upgrades="monk", monastery=16, coins=10)

    state = play(serving(ana, piles={"table": 0}), Upgrade(0, "table", 1), Accept(0))

    assert gained(state)[0] == "table"


def test_a_die_moved_onto_a_guest_after_accepting_still_pays():
    state = play(serving(tavern("4", dice="4")), Accept(0), Place(0, 0, 0), Buy(0, "waitress"))

    assert (purse(state), waiting(state)) == ((0, 0), [])


class ByHand:
    """A turn at a real table, where nothing is cashed unasked. It shares no code with the rules."""

    def __init__(self, start):
        self.coins, self.beer, self.steps = start.coins, start.beer, 0
        self.seated, self.cards, self.upgrades = start.seated, list(start.cards), {*start.upgrades}
        self.dice = {n: die.space for n, die in enumerate(start.dice) if die.space is not None}
        self.bought = set()

    def choices(self):
        yield from (Cash(0, die) for die in self.dice)
        for kind in KINDS:
            if kind not in self.bought and BOX.cards[kind].price <= self.coins:
                yield Buy(0, kind)
        for tile in TILES:
            for returned in range(self.cards.count(tile) + 1):
                if tile not in self.upgrades and self.price(tile, returned) <= self.coins:
                    yield Upgrade(0, tile, returned)
        if self.beer >= 7 and "guest" not in self.bought:
            yield Recruit(0, card("Isidore"))
        if self.beer >= 9:
            yield Invite(0, 1)

    def price(self, tile, returned):
        return max(0, BOX.upgrades[tile].price - BOX.upgrades[tile].discount * returned)

    def play(self, move):
        match move:
            case Cash(_, die):
                self.cash(self.dice.pop(die))
            case Buy(_, kind):
                self.coins -= BOX.cards[kind].price
                self.bought.add(kind)
            case Upgrade(_, tile, returned):
                self.coins -= self.price(tile, returned)
                self.upgrades.add(tile)
                for _ in range(returned):
                    self.cards.remove(tile)
            case Recruit():
                self.coins, self.beer = self.coins + 3, self.beer - 7
                self.bought.add("guest")
            case Invite():
                self.beer -= 9

    def cash(self, space):
        better = space in self.upgrades
        if space == "monk":
            self.steps += 2 if better else 1
        elif space == "cashbox":
            self.coins += 3 if better else 1
        elif space == "barrel":
            self.beer += 2 if better else 1
        elif space == "supplier":
            self.beer += (2 if better else 1) + self.cards.count("supplier")
        else:
            self.coins += BOX.guests[self.seated[space]].die


def test_any_turn_that_the_table_allows_can_be_played_here_and_leaves_no_less():
    for seed in range(150):
        chance = random.Random(seed)
        dice = " ".join(chance.choices("112345566", k=7))
        cards = "supplier " * chance.randrange(4) + "dishwasher " * chance.randrange(2)
        # No guest may be dismissed, and no bonus of this stretch of the track is in coins.
        ana = tavern("noble", cards=cards, dice=dice, coins=chance.randrange(25), monastery=9)
        ana = placement.suggest(BOX, ana)
        state, by_hand = serving(ana), ByHand(ana)

        while choices := list(by_hand.choices()):
            by_hand.play(move := chance.choice(choices))
            if not (isinstance(move, Cash) and own(state).dice[move.die].cashed):
                state = play(state, move)

        assert (own(state).coins, state.turns[0].climbed) == (by_hand.coins, by_hand.steps), seed
        assert own(state).beer >= by_hand.beer, seed
