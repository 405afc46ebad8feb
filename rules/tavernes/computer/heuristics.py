"""Choices made without search, by the steady player and within the expert's playouts."""

from collections.abc import Sequence

from rules.tavernes import evening, spaces
from rules.tavernes.box import Box, Card
from rules.tavernes.computer.appraisal import Appraisals
from rules.tavernes.moves import EveningMove, FreeUpgrade, Keep, Redraw, TakeGift
from rules.tavernes.state import State, Tavern

POOR_DRAW = 0.5  # A draw is poor below this share of an average one's cost.
BONUS_DIE = 1 / 3  # The worth of a die for one round, as a share of a waitress's.
LIFTED = 0.8  # The share of its worth that a die keeps if it needs a dishwasher.


def evening_move(by_round: Appraisals, state: State, seat: int) -> EveningMove:
    if state.taverns[seat].stage == "keep":
        return Redraw(seat) if is_poor(state.box, state.taverns[seat]) else Keep(seat)
    return max(evening.moves(state, seat), key=lambda move: gift_worth(by_round, state, move))


def gift_worth(by_round: Appraisals, state: State, move: EveningMove) -> float:
    appraisal = by_round[state.round - 1]  # It serves tonight, like last turn's purchases.
    if isinstance(move, FreeUpgrade):
        return appraisal.tile(move.tile)
    assert isinstance(move, TakeGift)
    if move.gift == "die":
        return BONUS_DIE * appraisal.weights["waitress"]
    if not evening.stock(state.offer, move.gift):
        return 0
    if move.gift == "guest":
        return appraisal.guest(state.offer.three_beer[0])
    return appraisal.card(move.gift)


def is_poor(box: Box, tavern: Tavern) -> bool:
    """A draw is poor if its cards cost much less than those that another would bring."""

    def cost(card: Card) -> int:
        if isinstance(card, int):
            return 0 if card == box.noble else box.guests[card].cost
        return box.cards[card].price

    others = tavern.deck + tavern.discards
    guests = sum([isinstance(card, int) for card in others])
    average = sum(map(cost, others)) * min(tavern.tables / max(guests, 1), 1)
    return sum(map(cost, tavern.in_play(box))) < POOR_DRAW * average


class DiePreferences:
    """Rates what a tavern would earn from its first die of each value, its second, and so on."""

    def __init__(self, box: Box, tavern: Tavern) -> None:
        supplier = spaces.gain(box, tavern, "supplier").beer
        monk = spaces.gain(box, tavern, "monk").steps * box.step_worth
        self._lifts = tavern.lifts
        self._stations: dict[int, float] = {
            1: supplier,
            spaces.MONK_DIE: monk,
            spaces.SUPPLIER_DIE: supplier,
        }
        self._guests: dict[int, list[int]] = {}
        seated = [box.guests[guest] for guest in tavern.seated if guest is not None]
        for guest in sorted(seated, key=lambda guest: -guest.coins):
            self._guests.setdefault(guest.die, []).append(guest.coins)

    def favourite(self, coaster: Sequence[int], hand: Sequence[int]) -> int:
        return max(coaster, key=lambda value: self.appeal(value, hand))

    def appeal(self, value: int, hand: Sequence[int]) -> float:
        lifted = LIFTED * self._earns(value + 1, hand) if self._lifts else 0
        return max(self._earns(value, hand), lifted)

    def _earns(self, value: int, hand: Sequence[int]) -> float:
        unserved = self._guests.get(value, [])[hand.count(value) :]
        return max(unserved[0] if unserved else 0, self._stations.get(value, 0))


def hand(tavern: Tavern) -> tuple[int, ...]:
    return tuple([die.value for die in tavern.dice])
