"""Nobody spoils a friend's chance by a quick tap: some presses are confirmed first."""

from collections.abc import Sequence

from rendering.scene import Scene
from rules.affames import feeding, plans, powers
from rules.affames.moves import AffamesMove, EndRound, Feed, Reroll
from rules.affames.state import GATE, State


def doubts(scene: Scene[State], moves: Sequence[AffamesMove]) -> list[str]:
    """The reasons to think twice about these legal moves."""
    found = [_wasted_reroll(scene, moves[0])]
    if isinstance(moves[-1], EndRound):
        plan = [move for move in moves if isinstance(move, Feed)]
        found += [_worse_plan(scene, plan), _unused_rescue(scene, plan)]
    return [doubt for doubt in found if doubt]


def _wasted_reroll(scene: Scene[State], move: AffamesMove) -> str | None:
    state, holder = scene.state, scene.state.holder("reroll")
    if holder is None or holder in scene.mine or scene.chairs[holder].person is None:
        return None
    if isinstance(move, Reroll) or not state.roll or state.roll.value:
        return None
    if not powers.could_roll_better(state):
        return None
    return scene.say("affames-doubt-reroll", name=scene.name(holder))


def _worse_plan(scene: Scene[State], plan: Sequence[Feed]) -> str | None:
    state = scene.state
    if not plans.tiles_after(state, plan):
        best = plans.best_plan(state, state.track)
        if plans.tiles_after(state, best):
            return scene.say("affames-doubt-defeat")
    besiegers = [visitor.card for visitor in state.track if visitor.step == GATE]
    if not plan and any(feed.creature in besiegers for feed in feeding.feeds(state)):
        return scene.say("affames-doubt-hungry")
    return None


def _unused_rescue(scene: Scene[State], plan: Sequence[Feed]) -> str | None:
    if not (move := plans.rescue(scene.state, plan)):
        return None
    name = scene.name(move.seat)
    for kind, power in powers.POWER_OF.items():
        if isinstance(move, kind):
            title = scene.say(f"affames-power.{power}")
            return scene.say("affames-doubt-power", name=name, power=title)
    return scene.say("affames-doubt-chief", name=name)
