"""What a hint can say. No claim reads a deck's order, a held pick or a rival's prepared turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.bags import minus
from rules.claims import Claim
from rules.tavernes import accounts, earnings, evening, placement, service, spaces, steps
from rules.tavernes import moves as m
from rules.tavernes.box import MONASTERY_SPACES, Card, Tile
from rules.tavernes.spaces import Gain
from rules.tavernes.state import Die, State, Turn

Moves = Sequence[m.TavernesMove]


# The evening


class GivesCard(Claim, frozen=True):
    """The bonus is this card. There is none if its pile is empty."""

    card: Card | None

    def holds(self, state: State, moves: Moves) -> bool:
        (move,) = moves
        if not isinstance(move, m.TakeGift) or move.gift == "die":
            return False
        after, _ = evening.play(state, move)
        had, has = (each.taverns[move.seat].owned(state.box) for each in (state, after))
        return list(minus(has, had)) == ([] if self.card is None else [self.card])


class GivesDie(Claim, frozen=True):
    """The bonus is a die, and adds no card to the deck."""

    def holds(self, state: State, moves: Moves) -> bool:
        (move,) = moves
        if not isinstance(move, m.TakeGift):
            return False
        return len(evening.play(state, move)[0].taverns[move.seat].dice) == 1


class WorksTonight(Claim, frozen=True):
    """The tile is upgraded before the draw. A safe or a store only serves between rounds."""

    tile: Tile

    def holds(self, state: State, moves: Moves) -> bool:
        (move,) = moves
        is_offered = move in evening.moves(state, move.seat)
        is_this_tile = move == m.FreeUpgrade(move.seat, self.tile)
        return is_offered and is_this_tile and self.tile not in ("safe", "store")


class HasDrawn(Claim, frozen=True):
    cards: int  # Tavern cards.
    coins: int  # The guests pay these if all are served.

    def holds(self, state: State, moves: Moves) -> bool:
        tavern = state.taverns[moves[0].seat]
        paid = [spaces.gain(state.box, tavern, table).coins for table in range(len(tavern.seated))]
        return (len(tavern.cards), sum(paid)) == (self.cards, self.coins)


class LeftToDraw(Claim, frozen=True):
    cards: int  # Tavern cards.
    among: int
    with_discards: bool

    def holds(self, state: State, moves: Moves) -> bool:
        tavern = state.taverns[moves[0].seat]
        left = tavern.deck + tavern.discards if self.with_discards else tavern.deck
        return (sum(isinstance(card, str) for card in left), len(left)) == (self.cards, self.among)


# The draft


class DieEarns(Claim, frozen=True):
    """The die has the use that its button shows."""

    space: m.Space | None
    lift: int
    gain: Gain
    others: Gain  # The other dice win or lose this by making room for it.

    def holds(self, state: State, moves: Moves) -> bool:
        (pick,) = moves
        if not isinstance(pick, m.Pick):
            return False
        box = state.box
        before = placement.suggest(box, state.taverns[pick.seat])
        after = placement.with_die(box, before, pick.value)
        die = after.dice[-1]
        gain = Gain() if die.space is None else spaces.gain(box, after, die.space)
        parts = zip(spaces.pending(box, before), self.gain, self.others, strict=True)
        adds_up = tuple(map(sum, parts)) == spaces.pending(box, after)
        return adds_up and (die.space, die.lift, gain) == (self.space, self.lift, self.gain)


class ComesAgain(Claim, frozen=True):
    """The next coaster brings a die of this value, whatever its holder takes from it."""

    def holds(self, state: State, moves: Moves) -> bool:
        (pick,) = moves
        if not isinstance(pick, m.Pick):
            return False
        giver = (pick.seat - 1) % len(state.taverns)
        coaster = state.taverns[giver].coaster
        return all(pick.value in minus(coaster, taken) for taken in _may_take(state, giver))


class PassesOn(Claim, frozen=True):
    """The pick leaves this die to the next player, who can earn this whatever they take first."""

    die: int
    seat: int
    gain: Gain

    def holds(self, state: State, moves: Moves) -> bool:
        (pick,) = moves
        if not isinstance(pick, m.Pick) or self.seat != (pick.seat + 1) % len(state.taverns):
            return False
        is_left = self.die in minus(state.taverns[pick.seat].coaster, [pick.value])
        gains = {self._earned(state, taken) for taken in _may_take(state, self.seat)}
        return is_left and gains == {self.gain}

    def _earned(self, state: State, taken: Sequence[int]) -> Gain:
        box, tavern = state.box, state.taverns[self.seat]
        tavern = placement.suggest(box, replace(tavern, dice=(*tavern.dice, *map(Die, taken))))
        space = placement.with_die(box, tavern, self.die).dice[-1].space
        return Gain() if space is None else spaces.gain(box, tavern, space)


def _may_take(state: State, seat: int) -> list[list[int]]:
    """Lists what a seat may still take in this lap: any one die, or none if it has picked."""
    if seat in state.order[: state.done]:
        return [[]]
    return [[value] for value in set(state.taverns[seat].coaster)]


# The service


class TurnClaim(Claim, frozen=True):
    def holds(self, state: State, moves: Moves) -> bool:
        seat = moves[0].seat
        before = state.turns[seat] if state.turns else None
        after = before and _play(state, before, moves)
        return bool(before and after and self.is_true(state, moves, before, after))

    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        raise NotImplementedError


def _play(state: State, turn: Turn, moves: Moves) -> Turn | None:
    """Plays the steps on the seat's private copy. An illegal one gives None."""
    for step in moves:
        if not isinstance(step, m.TurnStep) or steps.why_illegal(state.box, turn, step):
            return None
        turn = steps.take(state.box, turn, step)
    return turn


class WholeTurn(TurnClaim, frozen=True):
    """These steps follow, and end the turn."""

    then: tuple[m.TurnStep, ...]
    dismissed: tuple[int, ...]  # The guests who are still to go.
    points: int  # The turn scores these in all, with what it has already bought.

    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        if not (ended := _play(state, after, self.then)) or not ended.ready:
            return False
        summary = service.summary(state, moves[0].seat, ended)
        dismissed = before.dismissed + self.dismissed
        return (summary.points, summary.dismissed) == (self.points, dismissed)


class DiceBring(TurnClaim, frozen=True):
    gain: Gain

    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        placed = _play(state, before, [move for move in moves if isinstance(move, m.Place)])
        return bool(placed and spaces.pending(state.box, placed.tavern) == self.gain)


class Buys(TurnClaim, frozen=True):
    """The purchase has this price, and its cards go on top of the deck."""

    cards: tuple[Card, ...]
    price: Gain

    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        (step,) = moves
        if not isinstance(step, m.Purchase) or Gain(*accounts.price(state.box, step)) != self.price:
            return False
        gained = after.tavern.gained_since(before.tavern)[::-1]
        return (gained[:1] if isinstance(step, m.Recruit) else gained) == self.cards


class Climbs(TurnClaim, frozen=True):
    steps: int
    bonuses: tuple[int, ...]  # The monastery's spaces whose bonuses are reached.

    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        climbed = after.climbed - before.climbed
        passed = [(before.tavern.monastery + n + 1) % MONASTERY_SPACES for n in range(climbed)]
        bonuses = tuple(space for space in passed if space in state.box.monastery)
        return (climbed, bonuses) == (self.steps, self.bonuses)


class NearsBonus(TurnClaim, frozen=True):
    away: int
    space: int

    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        return state.box.next_bonus(after.tavern.monastery) == (self.away, self.space)


class Dismisses(TurnClaim, frozen=True):
    guest: int

    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        return after.dismissed == (*before.dismissed, self.guest)


class DismissalCosts(TurnClaim, frozen=True):
    """The cheapest guest to dismiss takes these points away."""

    points: int

    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        box, seat = state.box, moves[0].seat
        scores = [
            steps.take(box, before, m.Dismiss(seat, table)).tavern.score(box)
            for table in earnings.dismissible(box, before.tavern)
        ]
        return bool(scores) and before.tavern.score(box) - max(scores) == self.points


class Keeps(TurnClaim, frozen=True):
    """The turn ends with this in store."""

    kept: Gain

    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        tavern = after.tavern
        return after.ready and Gain(*tavern.stored(tavern.coins, tavern.beer)) == self.kept


class AffordsNothing(TurnClaim, frozen=True):
    def is_true(self, state: State, moves: Moves, before: Turn, after: Turn) -> bool:
        return not steps.purchases(state.box, before, moves[0].seat)
