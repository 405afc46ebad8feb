"""Presses that must be confirmed, since they would waste a power, a meal or the game."""

from collections.abc import Iterator, Sequence

from rendering.scene import Scene
from rules.affames import plans, powers
from rules.affames.moves import AffamesMove, EndRound, Feed, KeepRoll, PowerMove, Reroll
from rules.affames.state import State

# A letter that stands for the reason in a confirmation's payload, and its text.
ReasonToConfirm = tuple[str, str]


def reasons_to_confirm(scene: Scene[State], moves: Sequence[AffamesMove]) -> dict[str, str]:
    """Maps the letter of each reason to confirm these legal moves to its text."""
    found = dict(_wasted_reroll(scene, moves[0]))
    if isinstance(moves[-1], EndRound):
        plan = [move for move in moves if isinstance(move, Feed)]
        found.update([*_worse_plan(scene, plan), *_unused_rescue(scene, plan)])
    return found


def _wasted_reroll(scene: Scene[State], move: AffamesMove) -> Iterator[ReasonToConfirm]:
    state = scene.state
    holder = state.holder("reroll")
    if holder is None or holder in scene.mine or scene.chairs[holder].person is None:
        return
    if powers.could_reroll_a_blank(state) and not isinstance(move, Reroll | KeepRoll):
        yield "r", scene.say("affames-confirm-reroll", name=scene.name(holder))


def _worse_plan(scene: Scene[State], plan: Sequence[Feed]) -> Iterator[ReasonToConfirm]:
    state = scene.state
    best = plans.best_plan(state, state.besiegers)
    if not plans.tiles_after(state, plan) and plans.tiles_after(state, best):
        yield "d", scene.say("affames-confirm-defeat")
    elif best and not plan:
        yield "h", scene.say("affames-confirm-hungry")


def _unused_rescue(scene: Scene[State], plan: Sequence[Feed]) -> Iterator[ReasonToConfirm]:
    computers = [seat for seat, chair in enumerate(scene.chairs) if chair.computer]
    if not (move := plans.rescue(scene.state, plan, ignoring=computers)):
        return
    name = scene.name(move.seat)
    if isinstance(move, PowerMove):
        title = scene.say(f"affames-power.{powers.POWER_OF[type(move)]}")
        yield "p", scene.say("affames-confirm-power", name=name, power=title)
    else:
        yield "c", scene.say("affames-confirm-chief", name=name)
