"""One tavern playing on alone, by habit. The rules are the real ones, but for the draft."""

from msgspec.structs import replace

from rules import chance
from rules.tavernes import evening, steps
from rules.tavernes.box import COLOURED_DICE, ROUNDS, WHITE_DICE
from rules.tavernes.computer import habits, plans
from rules.tavernes.computer.appraisal import ME, Appraisal
from rules.tavernes.offer import refill
from rules.tavernes.secrets import redeal
from rules.tavernes.state import Die, State, Turn

MOST_DICE = COLOURED_DICE + sum(range(WHITE_DICE + 1))


def alone(view: State, seat: int, seed: int) -> State:
    """A guessed future, in which this seat is the only one."""
    solo = replace(view, taverns=(view.taverns[seat],), first=ME, done=0, turns=())
    return redeal(solo, ME, seed)


def settle(appraisals: dict[int, Appraisal], solo: State) -> State:
    """Play the rest of the evening."""
    while solo.taverns[ME].stage != "set":
        solo, _ = evening.play(solo, habits.evening_move(appraisals, solo, ME))
    return solo


def open_doors(solo: State) -> Turn:
    """Draft from coasters that are rolled afresh for each pick."""
    tavern = solo.taverns[ME]
    digits = chance.below(6**MOST_DICE, solo.seed, "dice", solo.round)
    rolls = [1 + digits // 6**place % 6 for place in range(MOST_DICE)]
    hand = [*habits.hand(tavern), *rolls[: tavern.waitresses]][:COLOURED_DICE]
    wishes = habits.Wishes(solo.box, tavern)
    for left in range(WHITE_DICE, 0, -1):
        hand.append(wishes.favourite([rolls.pop() for _ in range(left)], hand))
    return steps.begin(replace(tavern, dice=tuple(map(Die, hand))), solo.offer)


def close_doors(solo: State, ended: Turn) -> State:
    tavern = evening.clear(ended.tavern, solo.box)
    coins, beer = tavern.stored(tavern.coins, tavern.beer)
    return replace(solo, taverns=(replace(tavern, coins=coins, beer=beer),), offer=ended.offer)


def score_from_evening(appraisals: dict[int, Appraisal], solo: State) -> int:
    solo = settle(appraisals, solo)
    appraisal, turn = appraisals[solo.round], open_doors(solo)
    ended = plans.carry_out(appraisal, turn, plans.best(appraisal, turn))
    return score_from_closing(appraisals, close_doors(solo, ended))


def score_from_closing(appraisals: dict[int, Appraisal], solo: State) -> int:
    if solo.round == ROUNDS:
        return solo.taverns[ME].score(solo.box)
    return score_from_evening(appraisals, evening.begin(refill(solo)[0])[0])
