"""What a review of Affamés can say. A creature lacks what the picture leaves without a tick."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import ClassVar

from rules.affames import actions, plans, rounds, turn
from rules.affames import moves as m
from rules.affames.box import CROPS, Food, Foods
from rules.affames.events import AffamesEvent, Arrived, Rolled, Shopped
from rules.affames.review import siege
from rules.affames.shares import share_out
from rules.affames.state import State
from rules.bags import holds
from rules.claims import Claim
from rules.review.reviewer import Slip

Moves = Sequence[m.AffamesMove]
YIELDS: dict[str, Foods] = {
    "cowshed": ("milk",),
    "henhouse": ("egg",),
    "dairy": ("cheese",),
    "milk": ("milk",),
    "egg": ("egg",),
}


def play(state: State, moves: Moves) -> tuple[State, list[AffamesEvent]]:
    told: list[AffamesEvent] = []
    for move in moves:
        state, events = turn.apply(state, move)
        told += events
    return state, told


def lacks(state: State) -> dict[int, Foods]:
    """Gives each creature's missing foods by its card, the nearest creature first."""
    shares = share_out(state)
    nearest = sorted(shares, key=lambda visitor: visitor.step)
    return {visitor.card: shares[visitor].missing for visitor in nearest}


def sought(state: State, move: m.AffamesMove) -> Foods:
    """Lists the foods that this move goes for."""
    match move:
        case m.Pick(_, crops):
            return crops
        case m.Act(_, "harvest") | m.BonusAct(_, "harvest"):
            return state.ripe
        case m.Act(_, what) | m.BonusAct(_, what) | m.Help(_, what):
            return tuple(crop for crop in CROPS if crop == what) or YIELDS.get(what, ())
    return ()


def brought(state: State, events: Iterable[AffamesEvent]) -> list[str]:
    """Lists what the rolls and the market brought. An open harvest offers any crop that is ripe."""
    found: list[str] = []
    for event in events:
        if isinstance(event, Shopped):
            found += event.cards
        elif isinstance(event, Rolled) and event.roll.value:
            is_open = event.roll.place == "garden" and not event.roll.gain
            found += set(state.ripe) if is_open else event.roll.gain
    return found


# Options


class Serves(Claim, frozen=True):
    """The option goes for a food that this creature lacks, or for the milk of its cheese."""

    creature: int
    food: Food
    takes_milk: bool = False

    def holds(self, state: State, moves: Moves) -> bool:
        if self.takes_milk and self.food != "cheese":
            return False
        wanted = "milk" if self.takes_milk else self.food
        is_lacking = self.food in lacks(state).get(self.creature, ())
        return is_lacking and bool(moves) and wanted in sought(state, moves[0])


class LeavesPlanks(Claim, frozen=True):
    """The option ends the round, and the gate then has this many planks."""

    count: int

    def holds(self, state: State, moves: Moves) -> bool:
        after, _ = play(state, moves)
        return (after.over or after.round > state.round) and after.tiles == self.count


class HoldsTheGate(Claim, frozen=True):
    """The gate is about to fall, and after this option the team can surely hold it this round."""

    def holds(self, state: State, moves: Moves) -> bool:
        return rounds.is_threatened(state) and siege.rescue(state, moves) is not None


class DoomsTheGate(Claim, frozen=True):
    def holds(self, state: State, moves: Moves) -> bool:
        return siege.is_doomed(state, moves)


# Slips


class LostTheGate(Slip, frozen=True):
    kind: ClassVar[str] = "gate"
    is_fatal: ClassVar[bool] = True

    def holds(self, state: State, moves: Moves) -> bool:
        return siege.is_doomed(state, moves) and siege.rescue(state, self.instead) is not None


class IdlePawn(Slip, frozen=True):
    """A pawn passed, though it could act and there was still work to do."""

    kind: ClassVar[str] = "pass"

    def holds(self, state: State, moves: Moves) -> bool:
        [action] = self.instead
        is_idle = isinstance(moves[0], m.Pass) and isinstance(action, m.Act)
        return is_idle and action in turn.legal_moves(state) and _has_work_left(state)


class UnusedBonus(Slip, frozen=True):
    """The feeding began, so the chief's bonus was lost, and there was still work to do."""

    kind: ClassVar[str] = "chief"

    def holds(self, state: State, moves: Moves) -> bool:
        [bonus] = self.instead
        is_lost = isinstance(moves[0], m.Feed | m.EndRound) and not play(state, moves)[0].won
        return is_lost and bonus.favour in actions.open_favours(state) and _has_work_left(state)


class LostPlanks(Slip, frozen=True):
    """The round ended, and another feeding would have cost the gate fewer planks."""

    kind: ClassVar[str] = "planks"

    def holds(self, state: State, moves: Moves) -> bool:
        if not isinstance(moves[-1], m.EndRound):
            return False
        return 0 < play(state, moves)[0].tiles < play(state, self.instead)[0].tiles


def _has_work_left(state: State) -> bool:
    return bool(state.pile) or not plans.after(state, plans.best_plan(state, state.track)).won


# Luck


class Brought(Claim, frozen=True):
    """The roll or the market brought these foods, which this creature lacked."""

    creature: int
    foods: Foods

    def holds(self, state: State, moves: Moves) -> bool:
        came = Counter(brought(state, play(state, moves)[1]))
        lacked = lacks(state).get(self.creature, ())
        return bool(self.foods) and Counter(self.foods) <= came and holds(lacked, self.foods)


class StillLacks(Claim, frozen=True):
    creature: int
    foods: Foods

    def holds(self, state: State, moves: Moves) -> bool:
        return bool(self.foods) and lacks(play(state, moves)[0]).get(self.creature) == self.foods


class Newcomers(Claim, frozen=True):
    """These creatures arrived. The village had the meals of some, and lacked these foods."""

    creatures: tuple[int, ...]
    served: tuple[int, ...]
    missing: Foods

    def holds(self, state: State, moves: Moves) -> bool:
        return self == Newcomers.of(*play(state, moves))

    @classmethod
    def of(cls, after: State, events: Iterable[AffamesEvent]) -> "Newcomers":
        came = [v.card for event in events if isinstance(event, Arrived) for v in event.visitors]
        lacking = lacks(after)
        return cls(
            creatures=tuple(came),
            served=tuple(card for card in came if not lacking[card]),
            missing=tuple(sorted(food for card in came for food in lacking[card])),
        )
