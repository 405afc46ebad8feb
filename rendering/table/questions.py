"""The questions that are asked before a game is given up, or a rating put at risk."""

from rendering.scene import bold
from rendering.screen import Payload, Screen, lines
from rendering.verbs import Verb
from rendering.words import Words


def confirm_end(say: Words, *, needs_agreement: bool, may_concede: bool, has_exits: bool) -> Screen:
    losses = say("losses-stand") if has_exits else ""
    if not needs_agreement:
        end = Verb.END.button(say("end-button"), style="danger")
        return Screen(lines([say("end-question"), losses]), [[end]])
    ask = Verb.END.button(say("end-ask-button"), style="main")
    concede = Verb.CONCEDE.button(say("concede-button"), style="danger")
    if not may_concede:
        return Screen(lines([say("end-needs-agreement"), losses]), [[ask]])
    question = f"{say('end-needs-agreement')} {say('end-or-concede')}"
    return Screen(lines([question, losses]), [[ask, concede]])


def confirm_conceding(say: Words, *, unrates: bool) -> Screen:
    button = Verb.CONCEDE.button(say("concede-button"), style="danger")
    told = [say("concede-question"), say("too-early-to-rate") if unrates else ""]
    return Screen(lines(told), [[button]])


def confirm_cost(say: Words, cost: str, payload: Payload) -> Screen:
    """The button makes the same request again."""
    button = Verb.ANYWAY.button(say(f"anyway-button.{cost}"), "", *payload, style="danger")
    return Screen(say(f"costs-rating.{cost}"), [[button]])


def confirm_ruling(say: Words, winner: Payload, name: str) -> Screen:
    kind = "award" if winner else "void"
    button = Verb.RULE.button(say(f"ruling-button.{kind}"), "", *winner, style="danger")
    return Screen(say(f"ruling-question.{kind}", name=bold(name)), [[button]])


def confirm_replacing(say: Words, game: str, days: int) -> Screen:
    button = Verb.REPLACE.button(say("replace-button"), style="danger")
    return Screen(say("replace-question", title=say(f"{game}-title"), days=days), [[button]])
