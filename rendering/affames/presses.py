"""This module turns a control's payload into moves, or into a panel."""

from rendering.affames import panels
from rendering.affames.codes import read_feed, read_foods
from rendering.affames.confirmations import reasons_to_confirm
from rendering.presenter import Panel, Play, Reaction, UnknownControl, number, one_of
from rendering.scene import Scene
from rendering.screen import Button, Payload, Screen, lines
from rules import Refusal
from rules.affames import moves as m
from rules.affames import turn
from rules.affames.actions import ACTIONS, FAVOURS
from rules.affames.box import Power
from rules.affames.state import State


def react(scene: Scene[State], payload: Payload) -> Reaction:
    match payload:
        case ["powers"]:
            return Panel(panels.powers_panel(scene))
        case ["chief"]:
            return Panel(panels.chief_panel(scene))
        case ["choose"]:
            return Panel(panels.choose_creature(scene))
        case ["choose", card]:
            return Panel(panels.choose_payment(scene, _card(scene.state, card)))

    accepted = ""  # The reasons that the player has seen: the game may have raised others since.
    if payload[0] == "sure" and len(payload) > 2:
        accepted, payload = payload[1], payload[2:]
    moves = _checked(scene.state, _read_moves(scene, payload))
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


def _read_moves(scene: Scene[State], payload: Payload) -> list[m.AffamesMove]:
    state, me = scene.state, scene.mine[0]
    asked = state.question.seat if state.question else me
    match payload:
        case ["act", action]:
            return [m.Act(me, one_of(ACTIONS, action))]
        case ["pass"]:
            return [m.Pass(me)]
        case ["pick", crops]:
            return [m.Pick(asked, read_foods(crops))]
        case ["lose", who]:
            return [m.Lose(asked, None if who == "barn" else number(who, len(state.players)))]
        case ["help", favour]:
            return [m.Help(me if state.chief is None else state.chief, one_of(FAVOURS, favour))]
        case ["feed", feed]:
            return [read_feed(feed)]
        case ["plan", *feeds]:
            return [*map(read_feed, feeds), m.EndRound(me)]
        case ["kiss", card]:
            return [m.Kiss(_holder(state, "kiss"), _card(state, card))]
        case ["freeze", card]:
            return [m.Freeze(_holder(state, "freeze"), _card(state, card))]
        case ["gust", card]:
            return [m.Gust(_holder(state, "gust"), _card(state, card))]
        case ["bonus", action]:
            return [m.BonusAct(_holder(state, "bonus"), one_of(ACTIONS, action))]
        case ["repair"]:
            return [m.Repair(_holder(state, "repair"))]
        case ["reroll" | "keep" as verb, roll]:
            holder = _holder(state, "reroll")
            if roll != str(state.rolls):
                raise Refusal("affames-roll-is-past")
            return [m.Reroll(holder) if verb == "reroll" else m.KeepRoll(holder)]
    raise UnknownControl


def _holder(state: State, power: Power) -> int:
    if (seat := state.holder(power)) is None:
        raise Refusal("affames-power-not-held")
    return seat


def _card(state: State, word: str) -> int:
    return number(word, len(state.box.creatures))
