"""Presses that must be confirmed, since they would waste a power, a meal or the game."""

from collections.abc import Iterator, Sequence

from rendering.affames import danger
from rendering.scene import Scene
from rendering.screen import lines
from rules.affames import actions, plans, powers
from rules.affames.moves import AffamesMove, EndRound, Feed, KeepRoll, PowerMove, Reroll
from rules.affames.state import State

# A letter that stands for the reason in a confirmation's payload, and its text.
ReasonToConfirm = tuple[str, str]


def reasons_to_confirm(scene: Scene[State], moves: Sequence[AffamesMove]) -> dict[str, str]:
    """Maps the letter of each reason to confirm these legal moves to its text."""
    state = scene.state
    plan = [move for move in moves if isinstance(move, Feed)]
    ends_round = isinstance(moves[-1], EndRound)
    if danger.throws_the_game(state, moves):
        return dict([_defeat(scene, ends_round)])
    found = dict(_wasted_reroll(scene, moves[0]))
    if plan or ends_round:
        fed = plans.after(state, plan)
        if fed.won or (ends_round and not plans.tiles_after(state, plan)):
            return {}  # The game ends whatever they do, so there is nothing to keep.
        found.update(_unused_bonus(scene))
    if ends_round:
        found.update([*_hungry_at_gate(scene, plan), *_unused_rescue(scene, plan)])
    return found


def _defeat(scene: Scene[State], ends_round: bool) -> ReasonToConfirm:
    state, say = scene.state, scene.say
    if ends_round and not plans.tiles_after(state, plans.best_plan(state, state.besiegers)):
        return "l", lines([say("affames-confirm-loss"), danger.rescue(scene)])
    return "d", say("affames-confirm-defeat")


def _unused_bonus(scene: Scene[State]) -> Iterator[ReasonToConfirm]:
    chief = scene.state.chief
    if chief is not None and actions.open_favours(scene.state) and not scene.chairs[chief].computer:
        yield "c", scene.say("affames-confirm-chief", name=scene.name(chief))


def _wasted_reroll(scene: Scene[State], move: AffamesMove) -> Iterator[ReasonToConfirm]:
    state = scene.state
    holder = state.holder("reroll")
    if holder is None or holder in scene.mine or scene.chairs[holder].person is None:
        return
    if powers.could_reroll_a_blank(state) and not isinstance(move, Reroll | KeepRoll):
        yield "r", scene.say("affames-confirm-reroll", name=scene.name(holder))


def _hungry_at_gate(scene: Scene[State], plan: Sequence[Feed]) -> Iterator[ReasonToConfirm]:
    if not plan and plans.best_plan(scene.state, scene.state.besiegers):
        yield "h", scene.say("affames-confirm-hungry")


def _unused_rescue(scene: Scene[State], plan: Sequence[Feed]) -> Iterator[ReasonToConfirm]:
    computers = [seat for seat, chair in enumerate(scene.chairs) if chair.computer]
    move = plans.rescue(scene.state, plan, ignoring=computers)
    if isinstance(move, PowerMove):
        title = scene.say(f"affames-power.{powers.POWER_OF[type(move)]}")
        yield "p", scene.say("affames-confirm-power", name=scene.name(move.seat), power=title)
