"""The questions that are asked before a game is ended, conceded or replaced."""

from rendering.screen import Screen
from rendering.verbs import Verb
from rendering.words import Words


def confirm_end(say: Words, *, needs_agreement: bool, may_concede: bool) -> Screen:
    if not needs_agreement:
        return Screen(say("end-question"), [[Verb.END.button(say("end-button"), style="danger")]])
    ask = Verb.END.button(say("end-ask-button"), style="main")
    concede = Verb.CONCEDE.button(say("concede-button"), style="danger")
    if not may_concede:
        return Screen(say("end-needs-agreement"), [[ask]])
    return Screen(f"{say('end-needs-agreement')} {say('end-or-concede')}", [[ask, concede]])


def confirm_conceding(say: Words) -> Screen:
    button = Verb.CONCEDE.button(say("concede-button"), style="danger")
    return Screen(say("concede-question"), [[button]])


def confirm_replacing(say: Words, game: str, days: int) -> Screen:
    button = Verb.REPLACE.button(say("replace-button"), style="danger")
    return Screen(say("replace-question", title=say(f"{game}-title"), days=days), [[button]])
