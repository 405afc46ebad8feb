"""What `test_every_game` needs to know about Affamés."""

from collections import Counter
from itertools import combinations_with_replacement

from bot.testing import Invariants
from rules.affames import events as told
from rules.affames.actions import ACTIONS, FAVOURS
from rules.affames.box import CROPS, FOODS, PESTS
from rules.affames.moves import (
    Act,
    BonusAct,
    EndRound,
    Feed,
    Freeze,
    Gust,
    Help,
    Kiss,
    Lose,
    Pass,
    Pick,
    PowerMove,
    Repair,
    Reroll,
)

# The rules set no limit: a team could mend the gate for ever. Random players do not.
STEP_CAP = 600


def variants(players):
    yield {"face": "A"}
    yield {"face": "B"}
    yield {"mode": "hardcore", "face": "AB"[players % 2]}
    yield {"mode": "chief", "face": "BA"[players % 2]}
    yield {"mode": "survival"}
    yield {"no_black_border": True, "repair_2": True}
    yield {"strong_gate": True, "short_game": bool(players % 2)}
    if players in (2, 3):
        yield {"solo_psycho": True}


def sensible(state, moves):
    feeds = [move for move in moves if isinstance(move, Feed)]
    return feeds or [move for move in moves if not isinstance(move, Pass)]


def is_optional(move):
    return isinstance(move, PowerMove | Help)


def candidate_moves(state):
    seats = range(len(state.players))
    creatures = [*(visitor.card for visitor in state.track), *state.fed[-1:], *state.pile[:1]]
    picks = [crops for n in range(3) for crops in combinations_with_replacement(sorted(CROPS), n)]
    for seat in seats:
        yield from (kind(seat) for kind in (Pass, EndRound, Reroll, Repair))
        yield from (kind(seat, action) for kind in (Act, BonusAct) for action in ACTIONS)
        yield from (Help(seat, favour) for favour in FAVOURS)
        yield from (Pick(seat, crops) for crops in picks)
        yield from (Lose(seat, victim) for victim in (None, *seats))
        for card in creatures:
            yield from (kind(seat, card) for kind in (Kiss, Freeze, Gust))
            for meal in map(sorted, state.box.creatures[card].wants):
                yield Feed(seat, card, tuple(meal[1:]))
                for cut in range(len(meal) + 1):
                    yield Feed(seat, card, tuple(meal[:cut]), tuple(meal[cut:]))
    yield from (Pass(-1), Pass(len(seats)))


def scores(state):
    return [state.score] * len(state.players)


def points(event, seat):
    return event.points if isinstance(event, told.Fed) else 0


def score_bounds(state):
    return 0, 48 + 8


class Ledger:
    """Follows every token, card, creature, power and tile from the events alone."""

    def __init__(self, state):
        self.barn, self.ripe, self.unripe = Counter(), Counter(), Counter()
        self.hands = [Counter(player.hand) for player in state.players]
        self.powers = [player.power for player in state.players]
        self.market = list(state.market)
        self.unseen = {*state.pile, *state.spare}
        self.track = {visitor.card for visitor in state.track}
        self.fed = []
        self.tiles = self.whole_gate = 12 if state.options.strong_gate else 6
        self.last_gain = ()  # What Magic Die would take back.

    def record(self, move, events, state):
        for event in events:
            self._note(move, event)
            assert all(n >= 0 for bag in (self.barn, self.ripe, *self.hands) for n in bag.values())

        assert Counter(state.barn) == self.barn
        assert (Counter(state.ripe), Counter(state.unripe)) == (self.ripe, self.unripe)
        assert self.barn + self.ripe + self.unripe <= Counter(state.box.tokens)
        assert (self.ripe + self.unripe).total() <= state.box.plots
        assert [Counter(player.hand) for player in state.players] == self.hands
        assert [player.power for player in state.players] == self.powers
        assert list(state.market) == self.market
        assert sorted(state.pile + state.spare) == sorted(self.unseen)
        assert sorted(visitor.card for visitor in state.track) == sorted(self.track)
        assert list(state.fed) == self.fed
        assert state.tiles == max(self.tiles, 0) <= self.whole_gate

        assert len({visitor.letter for visitor in state.track}) == len(state.track)
        assert all(0 <= v.step <= state.creature(v).start for v in state.track)
        for place, pawns in Counter(pawn.place for pawn in state.pawns).items():
            assert pawns <= state.footprints(place)

    def _note(self, move, event):
        match event:
            case told.Arrived(visitors):
                for visitor in visitors:
                    self.unseen.remove(visitor.card)
                    self.track.add(visitor.card)
            case told.Ripened(crops):
                self.unripe.subtract(crops)
                self.ripe.update(crops)
            case told.Rolled(roll):
                assert len(roll.gain) <= roll.value
                self._gather(roll.gain)
            case told.Picked(_, crops):
                self._gather(crops)
            case told.Churned(_, milk):
                self.barn.update(milk=-milk, cheese=1)
            case told.Planted(_, crops):
                self.unripe.update(crops)
            case told.Fetched(_, food):
                self.barn[food] += 1
            case told.Shopped(seat, cards):
                assert [self.market.pop(0) for _ in cards] == list(cards)
                self.hands[seat].update(card for card in cards if card in FOODS)
            case told.Nibbled(pest, victim):
                (self.barn if victim is None else self.hands[victim])[PESTS[pest]] -= 1
            case told.Mended(_, tiles):
                self.tiles += tiles
            case told.Struck(_, damage):
                self.tiles -= damage
            case told.Fed(seat, visitor, meal):
                assert Counter(meal) == Counter(move.tokens + move.cards)
                self.barn.subtract(move.tokens)
                self.hands[seat].subtract(move.cards)
                self.track.remove(visitor.card)
                self.fed.append(visitor.card)
            case told.PowerPlayed(seat, power, target):
                assert self.powers[seat] == power
                self.powers[seat] = None
                if power == "kiss":
                    self.track.remove(target.card)
                elif power == "reroll":
                    self.barn.subtract(self.last_gain)
                    self.ripe.update(food for food in self.last_gain if food in CROPS)
                elif power == "repair" and isinstance(move, EndRound):
                    self.tiles += 2

    def _gather(self, gain):
        self.last_gain = gain
        self.barn.update(gain)
        self.ripe.subtract(food for food in gain if food in CROPS)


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
