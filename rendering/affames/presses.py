"""This module turns a control's payload into moves, or into a panel."""

from rendering.affames import panels
from rendering.affames.codes import read_card, read_moves
from rendering.affames.confirmations import reasons_to_confirm
from rendering.presenter import Panel, Play, Reaction
from rendering.scene import Scene
from rendering.screen import Button, Payload, Screen, lines
from rules.affames import moves as m
from rules.affames import turn
from rules.affames.state import State


def react(scene: Scene[State], payload: Payload) -> Reaction:
    match payload:
        case ["powers"]:
            return Panel(panels.powers_panel(scene))
        case ["bonus"]:
            return Panel(panels.bonus_panel(scene))
        case ["chief"]:
            return Panel(panels.chief_panel(scene))
        case ["choose"]:
            return Panel(panels.choose_creature(scene))
        case ["choose", card]:
            return Panel(panels.choose_payment(scene, read_card(scene.state, card)))

    accepted = ""  # The reasons that the player has seen: the game may have raised others since.
    if payload[0] == "sure" and len(payload) > 2:
        accepted, payload = payload[1], payload[2:]
    moves = _checked(scene.state, read_moves(scene, payload))
    reasons = reasons_to_confirm(scene, moves)
    say = scene.say
    if not set(reasons) <= set(accepted):
        anyway = Button(("sure", "".join(reasons), *payload), say("affames-anyway"), style="danger")
        return Panel(Screen(lines([*reasons.values(), say("affames-or-dismiss")]), [[anyway]]))
    return Play(moves)


def _checked(state: State, moves: list[m.AffamesMove]) -> list[m.AffamesMove]:
    """Check the moves. A plan that wins the game stops short of ending the round."""
    for count, move in enumerate(moves, 1):
        state, _ = turn.apply(state, move)
        if state.over:
            return moves[:count]
    return moves
