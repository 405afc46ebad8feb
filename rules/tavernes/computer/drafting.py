"""The expert's pick: every coaster is in sight, so only the rivals' choices are guessed."""

from functools import cache

from msgspec.structs import replace

from rules import chance
from rules.bags import minus, put
from rules.search import future_seed, race
from rules.tavernes import draft, steps
from rules.tavernes.computer import heuristics, plans
from rules.tavernes.computer.appraisal import Appraisal
from rules.tavernes.state import Die, State, Turn

BUDGET = 64  # Drafts played out for one pick.
RANDOM_PICK_ODDS = 3  # One time in this many, a rival is guessed to take any die.
DIGITS = 6  # Of a worth, so that equal turns tie whatever the order of their sums.

Dice = tuple[int, ...]
Hands = tuple[Dice, ...]  # By seat.


class Drafter:
    """A drafter wants good dice for its seat, and poor ones for the player that it passes to."""

    def __init__(self, appraisal: Appraisal, view: State, seat: int) -> None:
        self._appraisal, self._view, self._seat = appraisal, view, seat
        self._preferences = [heuristics.DiePreferences(view.box, each) for each in view.taverns]
        self._worth = cache(self._appraise)

    def ranking(self, seed: int) -> list[int]:
        """Sorts the dice, best first. Of those that tie, one that is of use now is safest."""
        view, seat = self._view, self._seat
        hand, appeal = heuristics.hand(view.taverns[seat]), self._preferences[seat].appeal
        dice = sorted(draft.choices(view, seat), key=lambda die: -appeal(die, hand))

        def playout(die: int, number: int) -> float:
            return self._merit(self.finish(view, future_seed(seed, number), die))

        return race(dict.fromkeys(dice, 0.0), playout, BUDGET)

    def finish(self, state: State, seed: int, die: int | None = None) -> Hands:
        """Returns everyone's dice, once this seat takes `die` or its held one, then the best."""
        coasters = tuple([tavern.coaster for tavern in state.taverns])
        hands, pickers = tuple(map(heuristics.hand, state.taverns)), state.order[state.done :]
        if state.phase != "draft":
            return hands
        if self._seat not in pickers:
            return self._lap(0, coasters, hands, pickers, seed)
        chosen = die or state.taverns[self._seat].held
        dice = [chosen] if chosen else sorted(set(coasters[self._seat]))
        return max([self._lap(n, coasters, hands, pickers, seed) for n in dice], key=self._merit)

    def turn(self, seat: int, hand: Dice) -> Turn:
        tavern = replace(self._view.taverns[seat], dice=tuple(map(Die, hand)))
        return steps.begin(tavern, self._view.offer)

    def worth_to_rivals(self, hands: Hands) -> float:
        """Appraises the next player's dice, and shares their worth among all the rivals."""
        follower = (self._seat + 1) % len(hands)
        return self._worth(follower, tuple(sorted(hands[follower]))) / (len(hands) - 1)

    def _merit(self, hands: Hands) -> float:
        own = self._worth(self._seat, tuple(sorted(hands[self._seat])))
        return round(own - self.worth_to_rivals(hands), DIGITS)

    def _appraise(self, seat: int, hand: Dice) -> float:
        return plans.best(self._appraisal, self.turn(seat, hand)).worth

    def _lap(self, die: int, coasters: Hands, hands: Hands, pickers: Dice, seed: int) -> Hands:
        for picker in pickers:
            coaster, hand = coasters[picker], hands[picker]
            taken = die if picker == self._seat else self._guess(picker, coaster, hand, seed)
            coasters = put(coasters, picker, minus(coaster, [taken]))
            hands = put(hands, picker, (*hand, taken))
        passed = (coasters[-1], *coasters[:-1])
        dice = sorted(set(passed[self._seat]))
        ends = [self._lap(later, passed, hands, self._view.order, seed) for later in dice]
        return max(ends, key=self._merit, default=hands)

    def _guess(self, rival: int, coaster: Dice, hand: Dice, seed: int) -> int:
        drawn = chance.below(RANDOM_PICK_ODDS * len(coaster), seed, f"whim:{rival}", len(coaster))
        if drawn < len(coaster):
            return coaster[drawn]
        return self._preferences[rival].favourite(coaster, hand)
