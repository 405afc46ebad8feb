"""One tavern playing on alone, without search. Only the draft differs from the real rules."""

from msgspec.structs import replace

from rules import chance
from rules.tavernes import evening, steps
from rules.tavernes.box import COLOURED_DICE, DIE_FACES, ROUNDS, WHITE_DICE
from rules.tavernes.computer import heuristics, plans
from rules.tavernes.computer.appraisal import SOLO_SEAT, Appraisals
from rules.tavernes.offer import refill
from rules.tavernes.state import Die, State, Turn

MOST_DICE = COLOURED_DICE + sum(range(WHITE_DICE + 1))


def alone(state: State, seat: int) -> State:
    """Returns the same position with no other seat."""
    return replace(state, taverns=(state.taverns[seat],), first=SOLO_SEAT, done=0, turns=())


def finish_evening(by_round: Appraisals, solo: State) -> State:
    while solo.taverns[SOLO_SEAT].stage != "set":
        solo, _ = evening.play(solo, heuristics.evening_move(by_round, solo, SOLO_SEAT))
    return solo


def draft_dice(solo: State) -> Turn:
    """Draft from coasters that are rolled afresh for each pick."""
    tavern = solo.taverns[SOLO_SEAT]
    # One large number gives all the rolls, as its digits in base six.
    digits = chance.below(DIE_FACES**MOST_DICE, solo.seed, "dice", solo.round)
    rolls = [1 + digits // DIE_FACES**place % DIE_FACES for place in range(MOST_DICE)]
    hand = [*heuristics.hand(tavern), *rolls[: tavern.waitresses]][:COLOURED_DICE]
    preferences = heuristics.DiePreferences(solo.box, tavern)
    for left in range(WHITE_DICE, 0, -1):
        hand.append(preferences.favourite([rolls.pop() for _ in range(left)], hand))
    return steps.begin(replace(tavern, dice=tuple(map(Die, hand))), solo.offer)


def end_round(solo: State, ended: Turn) -> State:
    tavern = evening.clear(ended.tavern, solo.box)
    coins, beer = tavern.stored(tavern.coins, tavern.beer)
    return replace(solo, taverns=(replace(tavern, coins=coins, beer=beer),), offer=ended.offer)


def score_from_evening(by_round: Appraisals, solo: State) -> int:
    solo = finish_evening(by_round, solo)
    return score_from_turn(by_round, solo, draft_dice(solo))


def score_from_turn(by_round: Appraisals, solo: State, turn: Turn) -> int:
    turn = plans.finish(by_round[solo.round], turn)
    return score_from_round_end(by_round, end_round(solo, turn))


def score_from_round_end(by_round: Appraisals, solo: State) -> int:
    if solo.round == ROUNDS:
        return solo.taverns[SOLO_SEAT].score(solo.box)
    solo, _ = refill(solo)
    solo, _ = evening.begin(solo)
    return score_from_evening(by_round, solo)
