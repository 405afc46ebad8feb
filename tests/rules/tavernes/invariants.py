"""What `test_every_game` needs to know about Les Tavernes."""

from collections import Counter
from functools import cache
from typing import get_args

from bot.testing import Invariants
from rules.tavernes import events as told
from rules.tavernes import moves as m
from rules.tavernes.box import COLOURED_DICE, KINDS, PILE_SIZE, ROUNDS, TILES, WHITE_DICE
from rules.tavernes.spaces import STATIONS

STEP_CAP = 5000  # Dice can be moved and steps taken back for ever, but chance soon tires of it.


def variants(players):
    yield {}


def sensible(state, moves):
    """The seat in turn places its dice, spends what it can, and ends."""
    if state.phase != "service":
        return []
    own = [move for move in moves if move.seat == state.active]
    dice = state.turns[state.active].tavern.dice
    placing = [s for s in own if isinstance(s, m.Place) and dice[s.die].space is None]
    return (
        [step for step in placing if step.space not in ("cashbox", "barrel")]
        or placing
        or [step for step in own if isinstance(step, m.Upgrade | m.Invite | m.Dismiss)]
        or [step for step in own if isinstance(step, m.Buy | m.Recruit | m.Donate)]
        or [m.EndTurn(state.active)]
    )


def is_optional(move):
    """A held pick can change, and a waiting seat prepares its turn."""
    return isinstance(move, m.Pick | m.ServiceMove)


def candidate_moves(state):
    return _candidates(len(state.taverns), len(state.box.guests))


@cache
def _candidates(players, guests):
    moves = [m.EndTurn(-1), m.Keep(players)]
    for seat in range(players):
        moves += [kind(seat) for kind in (m.Keep, m.Redraw, m.Accept, m.Pray, m.Donate)]
        moves += [kind(seat) for kind in (m.EndTurn, m.TakeBack, m.Restart)]
        moves += [m.TakeGift(seat, gift) for gift in get_args(m.Gift)]
        moves += [m.FreeUpgrade(seat, tile) for tile in TILES]
        moves += [m.Pick(seat, value) for value in range(8)]
        moves += [m.Place(seat, n, s) for n in (-1, 0, 4) for s in (None, -1, 0, 3, *STATIONS)]
        moves += [m.Cash(seat, die) for die in (-1, 0, 4, 7)]
        moves += [m.Buy(seat, kind) for kind in KINDS]
        moves += [m.Upgrade(seat, tile, returned) for tile in TILES for returned in (-1, 0, 1)]
        moves += [m.Recruit(seat, guest) for guest in range(-1, guests + 1, 3)]
        moves += [m.Invite(seat, nobles) for nobles in range(5)]
        moves += [m.Dismiss(seat, table) for table in (None, -1, 0, 3)]
    return moves


def scores(state):
    return [tavern.score(state.box) for tavern in state.taverns]


def points(event, seat):
    return (
        event.points
        if isinstance(event, told.Gifted | told.TurnEnded) and event.seat == seat
        else 0
    )


def score_bounds(state):
    """At most everything in the box, with as many nobles as are printed."""
    guests = sum(guest.points * guest.count for guest in state.box.guests)
    return 0, guests + PILE_SIZE * sum(map(state.box.points, KINDS))


def supply(offer):
    return Counter(offer.piles) + Counter(offer.three_beer) + Counter(offer.slots)


class Ledger:
    """Follows every card and die from the events alone."""

    def __init__(self, state):
        self.box = box = state.box
        self.owned = [Counter(tavern.owned(box)) for tavern in state.taverns]
        self.upgrades = [[] for _ in state.taverns]
        self.picks = [[] for _ in state.taverns]
        self.dismissed, self.rolled = Counter(), None
        guests = box.pile("regular") * len(state.taverns) + box.pile("three-beer")
        self.everything = Counter(guests + box.pile("reserve") + KINDS * PILE_SIZE)

    def record(self, move, events, state):
        for event in events:
            self._note(event)
        self._check_cards(state)
        self._check_dice(state)
        for tavern, upgrades in zip(state.taverns, self.upgrades, strict=True):
            assert list(tavern.upgrades) == upgrades and len(set(upgrades)) == len(upgrades)
            assert 0 <= tavern.coins <= tavern.coin_cap and 0 <= tavern.beer <= tavern.beer_cap
            assert 0 <= tavern.counter_guests <= 3 and tavern.known <= len(tavern.deck)
        assert state.round == ROUNDS if state.phase == "over" else state.round <= ROUNDS
        if state.turns and (turn := state.turns[move.seat]):
            self._check_copy(state, move.seat, turn)

    def _note(self, event):
        match event:
            case told.Gifted(seat, card) if card is not None:
                self.owned[seat][card] += 1
            case told.UpgradedFree(seat, tile):
                self.upgrades[seat].append(tile)
            case told.Picked(seat, value):
                self.picks[seat].append(value)
            case told.RoundBegan():
                self.picks, self.rolled = [[] for _ in self.picks], None
            case told.TurnEnded(seat, gained, upgrades, returned, dismissed):
                self.owned[seat].update(gained)
                self.owned[seat].subtract(returned + dismissed)
                self.upgrades[seat] += upgrades
                self.dismissed.update(dismissed)

    def _check_cards(self, state):
        assert [Counter(tavern.owned(self.box)) for tavern in state.taverns] == self.owned
        assert min(state.offer.piles.values()) >= 0
        found = sum(self.owned, supply(state.offer) + Counter(state.reserve) + self.dismissed)
        del found[None], found[self.box.noble]  # Empty slots; and nobles never run out.
        assert found == self.everything

    def _check_dice(self, state):
        if state.phase == "over":
            assert not any(tavern.dice or tavern.coaster for tavern in state.taverns)
            return
        for tavern, picks in zip(state.taverns, self.picks, strict=True):
            assert [die.value for die in tavern.dice if not die.coloured] == picks
            assert sum(die.coloured for die in tavern.dice) <= COLOURED_DICE
        if state.phase != "evening":
            coasters = [tavern.coaster for tavern in state.taverns]
            white = sorted(value for values in (*coasters, *self.picks) for value in values)
            self.rolled = self.rolled or white
            assert white == self.rolled and len(white) == WHITE_DICE * len(state.taverns)

    def _check_copy(self, state, seat, turn):
        """A private copy only moves cards between the offer and its own tavern."""
        public, private = state.taverns[seat], turn.tavern
        before = supply(state.offer) + self.owned[seat]
        after = supply(turn.offer) + Counter(private.owned(self.box) + turn.dismissed)
        for cards in (before, after):
            del cards[None], cards[self.box.noble]
        assert before == after
        assert [die.value for die in private.dice] == [die.value for die in public.dice]
        assert min(private.coins, private.beer, private.lifts_left) >= 0


INVARIANTS = Invariants(
    step_cap=STEP_CAP,
    variants=variants,
    sensible=sensible,
    is_optional=is_optional,
    candidate_moves=candidate_moves,
    score_bounds=score_bounds,
    scores=scores,
    points=points,
    ledger=Ledger,
)
