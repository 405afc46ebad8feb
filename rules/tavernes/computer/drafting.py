"""The expert's pick: every coaster is in sight, so only the rivals' choices are guessed."""

from functools import cache
from math import isclose

from msgspec.structs import replace

from rules import chance
from rules.bags import minus, put
from rules.tavernes import draft, steps
from rules.tavernes.computer import heuristics, plans
from rules.tavernes.computer.appraisal import Appraisal
from rules.tavernes.state import Die, State

PLAYOUTS = 16
RANDOM_PICK_ODDS = 3  # One time in this many, a rival is guessed to take any die.

Dice = tuple[int, ...]


def pick(appraisal: Appraisal, view: State, seat: int, seed: int) -> int:
    preferences = [heuristics.DiePreferences(view.box, tavern) for tavern in view.taverns]

    @cache
    def worth(hand: Dice) -> float:
        tavern = replace(view.taverns[seat], dice=tuple(map(Die, hand)))
        return plans.best(appraisal, steps.begin(tavern, view.offer)).worth

    def guess(rival: int, coaster: Dice, hand: Dice, future: int) -> int:
        stream = f"whim:{rival}:{len(coaster)}"
        drawn = chance.below(RANDOM_PICK_ODDS * len(coaster), seed, stream, future)
        if drawn < len(coaster):
            return coaster[drawn]
        return preferences[rival].favourite(coaster, hand)

    def after(
        value: int,
        coasters: tuple[Dice, ...],
        hands: tuple[Dice, ...],
        pickers: tuple[int, ...],
        future: int,
    ) -> float:
        """The turn's worth if this seat takes this die, then the best ones that reach it."""
        for picker in pickers:
            coaster, hand = coasters[picker], hands[picker]
            taken = value if picker == seat else guess(picker, coaster, hand, future)
            coasters = put(coasters, picker, minus(coaster, [taken]))
            hands = put(hands, picker, (*hand, taken))
        passed = (coasters[-1], *coasters[:-1])
        if not passed[seat]:
            return worth(tuple(sorted(hands[seat])))
        return max([after(die, passed, hands, view.order, future) for die in set(passed[seat])])

    coasters = tuple([tavern.coaster for tavern in view.taverns])
    hands, pickers = tuple(map(heuristics.hand, view.taverns)), view.order[view.done :]
    totals = {
        die: sum([after(die, coasters, hands, pickers, future) for future in range(PLAYOUTS)])
        for die in draft.choices(view, seat)
    }
    # Of dice that lead to equal turns, the one that is of use now is the safest.
    best = [die for die, total in totals.items() if isclose(total, max(totals.values()))]
    return preferences[seat].favourite(best, hands[seat])
