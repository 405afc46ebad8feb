"""The claims that a review of Affamés puts forward, and the tip that goes with a mistake."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from rules.affames import actions, plans, rounds
from rules.affames import moves as m
from rules.affames.box import CROPS, Foods
from rules.affames.computer import gathering
from rules.affames.computer.fast_state import FastState
from rules.affames.events import AffamesEvent, Arrived, Rolled
from rules.affames.review import claims, siege
from rules.affames.review.siege import Moves
from rules.affames.state import NEXT_TO_THE_GATE, State
from rules.claims import Claim
from rules.review.reviewer import Slip, Step


def slips(state: State, moves: Moves) -> Iterator[Slip]:
    if rounds.is_threatened(state) and (line := siege.rescue(state)):
        # The feeding is one decision, and any move before it is another.
        yield claims.LostTheGate(line if isinstance(line[0], m.Feed) else line[:1])
    first = moves[0]
    if isinstance(first, m.Pass) and (action := gathering.best_action(FastState(state))):
        yield claims.IdlePawn((m.Act(first.seat, action),))
    if not isinstance(first, m.Feed | m.EndRound):
        return
    yield claims.LostPlanks(siege.closing(state, plans.best_plan(state, state.track)))
    may_help = state.chief is not None and actions.open_favours(state)
    if may_help and (favour := gathering.best_favour(FastState(state))):
        yield claims.UnusedBonus((m.Help(state.chief or 0, favour),))


def for_option(state: State, moves: Moves) -> Iterator[Claim]:
    if moves and isinstance(moves[-1], m.EndRound):
        yield claims.LeavesPlanks(claims.play(state, moves)[0].tiles)
        return
    if served := _served(state, moves):
        yield served
    if moves and rounds.is_threatened(state):
        yield claims.HoldsTheGate()
        yield claims.DoomsTheGate()


def _served(state: State, moves: Moves) -> claims.Serves | None:
    """Finds the nearest creature that the option works for. A crop that grows needs no sowing."""
    if not moves:
        return None
    foods = claims.sought(state, moves[0])
    growing = Counter(state.ripe + state.unripe if _sows(moves[0]) else ())
    for card, missing in claims.lacks(state).items():
        for food in missing:
            if growing[food]:
                growing[food] -= 1
            elif food in foods:
                return claims.Serves(card, food)
            elif food == "cheese" and "milk" in foods:
                return claims.Serves(card, food, takes_milk=True)
    return None


def _sows(move: m.AffamesMove) -> bool:
    match move:
        case m.Act(_, what) | m.BonusAct(_, what) | m.Help(_, what):
            return what in CROPS
    return False


def for_luck(step: Step[State], *, is_good: bool) -> Iterator[Claim]:
    events = cast(Sequence[AffamesEvent], step.events)
    if any(isinstance(event, Arrived) for event in events):
        yield claims.Newcomers.of(step.after, events)
    elif is_good:
        yield from _meals_helped(step.before, Counter(claims.brought(step.before, events)))
    else:
        hoped = _hoped_for(step.before, events)
        for card, missing in claims.lacks(step.after).items():
            if any(not hoped or food in hoped for food in missing):
                yield claims.StillLacks(card, missing)
                return


def _meals_helped(state: State, came: Counter[str]) -> Iterator[Claim]:
    for card, missing in claims.lacks(state).items():
        if useful := Counter[str](missing) & came:
            came -= useful
            yield claims.Brought(card, cast(Foods, tuple(useful.elements())))


def _hoped_for(state: State, events: Sequence[AffamesEvent]) -> Foods:
    """Lists what a roll could have led to. It lists nothing for the market, which sells all."""
    match [event.roll.place for event in events if isinstance(event, Rolled)]:
        case ["cowshed"]:
            return "milk", "cheese"
        case ["henhouse"]:
            return ("egg",)
        case ["garden"]:
            return CROPS
    return ()


def tip(state: State, played: Moves, better: Moves) -> str:
    if isinstance(played[0], m.PowerMove):
        return "powers"
    if isinstance(played[0], m.Pass) or (better and isinstance(better[0], m.PowerMove | m.Help)):
        return "discuss"
    if isinstance(played[0], m.Feed | m.EndRound):
        needless = _fed(played) - _fed(better)
        is_early = any(v.card in needless and v.step > NEXT_TO_THE_GATE for v in state.track)
        return "wait" if is_early else "threats"
    if not (served := _served(state, better)):
        return "plan" if state.pile and not state.besieged else "threats"
    if served.food == "cheese" or _sows(better[0]):
        return "plan"
    is_new = any(visitor.card == served.creature and visitor.fresh for visitor in state.track)
    return "adapt" if is_new and state.round > 1 else "threats"


def _fed(moves: Moves) -> set[int]:
    return {move.creature for move in moves if isinstance(move, m.Feed)}
