"""What a review of Les Tavernes looks at."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from rules.bags import put
from rules.game import Event
from rules.review import Decision, Reviewer, Step
from rules.tavernes import placement, steps
from rules.tavernes.events import Drew, Rolled, RolledGift
from rules.tavernes.moves import Order
from rules.tavernes.state import State

PLAYOUTS = 1200


class TavernesReviewer(Reviewer[State]):
    def playouts(self, start: State) -> int:
        return PLAYOUTS

    def round(self, state: State) -> int:
        return state.round

    def decisions(self, steps: Sequence[Step[State]]) -> list[Decision[State]]:
        """Only a seat's last word counts: a pick can be changed, and a turn played again."""
        last_words = {
            _question(step): step
            for step in steps
            if step.moves and not isinstance(step.moves[-1], Order)
        }
        return [_decision(step) for step in last_words.values() if step.is_judged]

    def is_luck(self, event: Event, seat: int) -> bool:
        is_own = isinstance(event, Drew | RolledGift) and event.seat == seat
        return is_own or isinstance(event, Rolled)


def _question(step: Step[State]) -> Hashable:
    state, seat = step.before, step.moves[-1].seat
    if state.phase == "evening":  # Its choices are final.
        return step.number
    return seat, state.round, state.phase, state.lap


def _decision(step: Step[State]) -> Decision[State]:
    """A turn is judged whole, with the offer that its player saw on ending it."""
    state, seat = step.before, step.moves[-1].seat
    moves = tuple([move for move in step.moves if not isinstance(move, Order)])
    if state.phase != "service":
        return Decision(step.number, state, seat, moves)
    turn, tavern = state.turns[seat], state.taverns[seat]
    assert turn
    placing = placement.moves_between(seat, tavern, replace(tavern, dice=turn.plan))
    start = replace(state, turns=put(state.turns, seat, steps.begin(tavern, state.offer)))
    return Decision(step.number, start, seat, (*placing, *turn.steps, *moves))
