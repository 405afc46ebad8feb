"""The beginner has a newcomer's habits, until the gate is about to fall.

It ignores a creature until it is next to the gate, and it spends its power at the first chance.
"""

from rules.affames import moves as m
from rules.affames import powers, rounds
from rules.affames.computer import gathering, steady
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.safety import Moves
from rules.affames.state import NEXT_TO_THE_GATE, State


def due_moves(view: State, seat: int) -> Moves:
    if view.question or not view.waiting or rounds.is_threatened(view):
        return steady.due_moves(view, seat)
    position = FastState(view)
    position.track = [(step, who) for step, who in position.track if step <= NEXT_TO_THE_GATE]
    action = gathering.best_action(position)
    if power := _hasty_power(view, seat, action):
        return (power,)
    return (m.Act(seat, action),) if action else steady.due_moves(view, seat)


def _hasty_power(view: State, seat: int, action: m.Action | None) -> m.PowerMove | None:
    nearest = min(view.track, key=lambda visitor: visitor.step, default=None)
    ideas: list[m.PowerMove] = [m.Repair(seat)]
    if action:
        ideas.append(m.BonusAct(seat, action))
    if nearest:
        ideas += m.Freeze(seat, nearest.card), m.Gust(seat, nearest.card)
    return next((use for use in powers.uses(view, seat) if use in ideas), None)
