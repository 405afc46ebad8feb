"""The beginner: it often settles for steady's second or third idea, but for nothing absurd."""

from rules.affames.computer import gathering, safety, steady
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.safety import Moves
from rules.affames.moves import Act
from rules.affames.state import State
from rules.chance import below

CHOICES = (0, 0, 0, 1, 1, 2)  # Places in steady's ranking, one of which is drawn.
LEAST_SHARE_OF_BEST = 0.2


def due_moves(view: State, seat: int, seed: int) -> Moves:
    if view.question or not view.waiting or safety.is_threatened(view):
        return steady.due_moves(view, seat)
    rated = gathering.rate_actions(FastState(view))
    bar = max([0, *rated.values()]) * LEAST_SHARE_OF_BEST
    ideas = sorted([action for action in rated if rated[action] > bar], key=lambda a: -rated[a])
    if not ideas:
        return steady.due_moves(view, seat)
    place = CHOICES[below(len(CHOICES), seed, "whim", 0)]
    return (Act(seat, ideas[min(place, len(ideas) - 1)]),)
