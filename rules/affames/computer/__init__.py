"""Computer players for Affamés. They act after people, and leave the feeding to them."""

from collections.abc import Collection, Sequence

from rules.affames import powers, turn
from rules.affames.computer import beginner, expert, gathering, hints, steady
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.lookahead import Lookahead
from rules.affames.computer.safety import Moves
from rules.affames.computer.training import AffamesTraining
from rules.affames.moves import AffamesMove, EndRound, Feed, Reroll
from rules.affames.state import State
from rules.computer import Advice, Computer, Cue, Level, Playable, Unit

SECONDS_TO_REROLL = 20  # Left to a person who could play Magic Die on a 0.


class AffamesComputer(Computer[State, AffamesMove]):
    training = AffamesTraining()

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
        if level == "expert" and not FastState(view).drags_on:
            return expert.rank(view, _expert_candidates(view, seat, led=led), seed)[0]
        if move := steady.optional_move(view, seat):
            return (move,)
        if led and not (view.question or view.waiting):
            raise ValueError("The feeding is for people to choose, so `cue` names no seat for it.")
        if level == "beginner":
            return beginner.due_moves(view, seat)
        return steady.due_moves(view, seat)

    def advise(self, view: State, seat: int, seed: int) -> Advice[AffamesMove] | None:
        return hints.advise(view, seat, seed)

    def unit(self, state: State) -> Unit:
        return "points" if state.options.mode == "survival" else "chance"

    def candidates(self, game: Playable, view: State, seat: int) -> list[Moves]:
        return expert.candidates(view, seat, holders=[seat])

    def worth(self, future: State, seat: int, moves: Sequence[AffamesMove], seed: int) -> float:
        return Lookahead(future).worth(tuple(moves), seed)


def _expert_candidates(view: State, seat: int, *, led: bool) -> list[Moves]:
    """Beside people, an expert weighs only its own moves. Otherwise it weighs the team's."""
    if not led:
        movers = turn.due(view) if view.question else gathering.turn_order(FastState(view))
        mover = movers[0] if movers else seat
        return expert.candidates(view, mover, holders=range(len(view.players)))
    if Reroll(seat) in steady.optional_moves(view):
        return [(Reroll(seat),)]  # It may have been cued out of turn, for this alone.
    own = expert.candidates(view, seat, holders=[seat])
    if view.question or view.waiting:
        return own
    return [moves for moves in own if not isinstance(moves[0], Feed | EndRound)]


def _next_seat(state: State, computers: Collection[int], people: Collection[int]) -> int | None:
    optional = [move for move in steady.optional_moves(state) if move.seat in computers]
    if optional and isinstance(optional[0], Reroll):
        return optional[0].seat  # It cannot wait: after the next move, it is too late.
    if state.question:
        return state.question.seat if state.question.seat in computers else None
    if any(seat in people for seat in state.waiting):
        return None
    seats = [move.seat for move in optional]
    seats += gathering.turn_order(FastState(state))
    if not state.waiting and not people:
        seats += sorted(computers)
    return next((seat for seat in seats if seat in computers), None)
