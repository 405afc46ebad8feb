"""Computer players for Affamés. They act after people, and leave the feeding to them."""

from collections.abc import Collection, Sequence

from rules.affames import powers
from rules.affames.computer import expert, gathering, hints, steady
from rules.affames.computer.fast_state import FastState
from rules.affames.moves import AffamesMove
from rules.affames.state import State
from rules.computer import Advice, Computer, Cue, Level

SECONDS_TO_REROLL = 20  # Left to a person who could play Magic Die on a 0.


class AffamesComputer(Computer[State, AffamesMove]):
    def cue(self, state: State, computers: Collection[int], people: Collection[int]) -> Cue | None:
        if state.over or (seat := _next_seat(state, computers, people)) is None:
            return None
        rolled_nothing = state.roll is not None and state.roll.value == 0
        if rolled_nothing and state.holder("reroll") in people and powers.could_roll_better(state):
            return Cue(seat, SECONDS_TO_REROLL)
        return Cue(seat)

    def choose(
        self, view: State, seat: int, level: Level, seed: int, *, led: bool
    ) -> Sequence[AffamesMove]:
        if move := steady.optional_move(view, seat):
            return (move,)
        if led and not (view.question or view.waiting):
            raise ValueError("The feeding is for people to choose, so `cue` names no seat for it.")
        if level == "expert":
            return expert.due_moves(view, seat, seed)
        return steady.due_moves(view, seat)

    def advise(self, view: State, seat: int, seed: int) -> Advice[AffamesMove] | None:
        return hints.advise(view, seat, seed)


def _next_seat(state: State, computers: Collection[int], people: Collection[int]) -> int | None:
    if (reroll := steady.reroll(state)) and reroll.seat in computers:
        return reroll.seat  # It cannot wait: after the next move, it is too late.
    if state.question:
        return state.question.seat if state.question.seat in computers else None
    if any(seat in people for seat in state.waiting):
        return None
    seats = [move.seat for move in steady.optional_moves(state)]
    seats += gathering.turn_order(FastState(state))
    if not state.waiting and not people:
        seats += sorted(computers)
    return next((seat for seat in seats if seat in computers), None)
