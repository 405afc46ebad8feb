"""What a review of Les Tavernes can say."""

from collections.abc import Sequence
from statistics import fmean
from typing import ClassVar

from msgspec.structs import replace

from rules.bags import put
from rules.claims import Claim
from rules.review.reviewer import Slip
from rules.tavernes import moves as m
from rules.tavernes import placement, rounds, spaces, steps
from rules.tavernes.box import ROUNDS, Box, Kind
from rules.tavernes.secrets import redeal
from rules.tavernes.spaces import Gain
from rules.tavernes.state import State, Tavern, Turn

Moves = Sequence[m.TavernesMove]
DRAWS_FOR_THE_USUAL = 24


def play(state: State, moves: Moves) -> State:
    for move in moves:
        state, _ = rounds.apply(state, move)
    return state


def turn_after(state: State, seat: int, moves: Moves) -> Turn:
    turn = state.turns[seat]
    assert turn
    for move in moves:
        assert isinstance(move, m.TurnStep)
        turn = steps.take(state.box, turn, move)
    return turn


# Options


class TurnResult(Claim, frozen=True):
    points: int
    donated: int  # It sends this many counter guests to the monastery.
    kept: Gain
    lost: Gain  # The tavern has no room for these.

    @classmethod
    def of(cls, state: State, moves: Moves) -> "TurnResult":
        box, seat = state.box, moves[0].seat
        before, after = state.taverns[seat], turn_after(state, seat, moves).tavern
        return cls(
            points=after.score(box) - before.score(box),
            donated=before.counter_guests - after.counter_guests,
            kept=Gain(*after.stored(after.coins, after.beer)),
            lost=Gain(*steps.waste(box, after)),
        )

    def holds(self, state: State, moves: Moves) -> bool:
        return self == TurnResult.of(state, moves)


class DiceEarn(Claim, frozen=True):
    """With this pick, the seat's dice so far earn this much, as the draft would place them."""

    gain: Gain

    @classmethod
    def of(cls, state: State, pick: m.Pick) -> "DiceEarn":
        placed = placement.suggest_with(state.box, state.taverns[pick.seat], pick.value)
        return cls(spaces.pending(state.box, placed))

    def holds(self, state: State, moves: Moves) -> bool:
        return isinstance(moves[0], m.Pick) and self == DiceEarn.of(state, moves[0])


# Slips


class UnspentNoble(Slip, frozen=True):
    """The turn ended when it could still pay for a noble, or for an upgrade, which brings one."""

    kind: ClassVar[str] = "noble"

    def holds(self, state: State, moves: Moves) -> bool:
        purchase = _added(state, moves, self.instead)
        return isinstance(purchase, m.Invite | m.Upgrade)


class UnspentCoins(Slip, frozen=True):
    """The turn ended with coins that would be of no later use, and that could buy a card."""

    kind: ClassVar[str] = "coins"

    def holds(self, state: State, moves: Moves) -> bool:
        purchase = _added(state, moves, self.instead)
        if not isinstance(purchase, m.Buy):
            return False
        card = state.box.cards[purchase.kind]
        if state.round == ROUNDS:
            return card.points > 0
        return card.price <= TurnResult.of(state, moves).lost.coins


def _added(state: State, moves: Moves, instead: Moves) -> m.TavernesMove | None:
    """Returns the legal purchase that `instead` adds to the very end of the turn."""
    *played, end = moves
    if list(instead[:-2]) != played or instead[-1] != end:
        return None
    affordable = steps.purchases(state.box, turn_after(state, end.seat, played), end.seat)
    return instead[-2] if instead[-2] in affordable else None


# Luck


def guests_coins(box: Box, tavern: Tavern) -> int:
    return sum(box.guests[guest].coins for guest in tavern.seated if guest is not None)


class Drawn(Claim, frozen=True):
    """The seat drew these guests and cards. The usual figures are means over other shuffles."""

    seat: int
    dice: tuple[int, ...]  # Each guest wants one.
    coins: int
    cards: tuple[Kind, ...]
    usual_coins: int
    usual_cards: int

    @classmethod
    def of(cls, state: State, moves: Moves, seat: int) -> "Drawn":
        box, tavern = state.box, play(state, moves).taverns[seat]
        shuffles = range(DRAWS_FOR_THE_USUAL)
        others = [play(_shuffled(state, seat, seed), moves).taverns[seat] for seed in shuffles]
        return cls(
            seat=seat,
            dice=tuple(sorted(box.guests[g].die for g in tavern.seated if g is not None)),
            coins=guests_coins(box, tavern),
            cards=tavern.cards,
            usual_coins=round(fmean(guests_coins(box, other) for other in others)),
            usual_cards=round(fmean(len(other.cards) for other in others)),
        )

    def holds(self, state: State, moves: Moves) -> bool:
        return self == Drawn.of(state, moves, self.seat)


def _shuffled(state: State, seat: int, seed: int) -> State:
    """Only this seat's deck changes, so that the others' prepared turns still play."""
    dealt = redeal(state, seat, seed)
    turns = put(state.turns, seat, dealt.turns[seat]) if state.turns else ()
    return replace(state, seed=seed, turns=turns).with_tavern(seat, dealt.taverns[seat])


def dice_on_offer(state: State, seat: int) -> tuple[int, ...]:
    """Lists the white dice of the whole table, with this seat's coloured ones."""
    values = [value for tavern in state.taverns for value in tavern.coaster]
    for holder, tavern in enumerate(state.taverns):
        values += [die.value for die in tavern.dice if holder == seat or not die.coloured]
    return tuple(sorted(values))


def fits(box: Box, tavern: Tavern, value: int, space: m.Space) -> bool:
    return spaces.lift_needed(box, tavern, value, space) == 0


class DiceFit(Claim, frozen=True):
    """These dice were rolled. This many fit this space without a dishwasher."""

    seat: int
    dice: tuple[int, ...]
    space: m.Space
    count: int
    gain: Gain  # A die earns this much there.

    def holds(self, state: State, moves: Moves) -> bool:
        after = play(state, moves)
        box, tavern = after.box, after.taverns[self.seat]
        return (
            self.dice == dice_on_offer(after, self.seat)
            and self.count == sum(fits(box, tavern, value, self.space) for value in self.dice)
            and self.gain == spaces.gain(box, tavern, self.space)
        )
