"""Hints, and the button that plays one.

The button's id holds a digest of what the hint said, and no move. A press asks for the hint again
and plays it only if the digest is the same. Otherwise it shows the new hint.
"""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from msgspec import structs

from bot.play.answers import Answer, AtTable, FollowingPanel, Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.table import moves
from bot.play.table.changes import needs_warning, warn
from bot.play.views.panels import panel_now
from bot.play.views.scenes import scene_of
from bot.play.views.stamps import TIMELESS, digest
from bot.store import Snapshot
from bot.tables import Outdated, Visit, computers
from bot.tables.verdict import entrants
from rendering import PRESENTERS
from rendering.screen import Button, Payload
from rendering.table import hints as screens
from rendering.verbs import Verb
from rendering.words import Words
from rules import Refusal
from rules.computer import Advice


class Hint(NamedTuple):
    advice: Advice[Any]
    warnings: list[str]
    digest: str


async def hint(context: Context, request: Request) -> Answer:
    """Answer Hint, or the button that plays one."""
    async with context.visit(request.subject) as asked:
        asked.require_running()
        if not asked.seats:
            return moves.refusal_to_watcher(asked, Refusal("not-seated"))
        asked.refuse_in_tournament()
        if not asked.table.hints:
            raise Refusal("hints-are-off")
        if needs_warning(asked, request):
            return warn(asked, request, "hint")
        asked.refuse_double_click(_origin(request))
    found = await _work_out(context, asked)

    async with context.visit(request.subject) as visit:
        visit.require_running()
        hinted = structs.replace(visit.table, hinted=True)
        visit.table = entrants.give_up_gain(hinted, context.person.id, "hint")
        is_pressed = request.payload[:2] == (Verb.PLAY_HINT, found.digest)
        if plays := is_pressed and bool(found.advice.moves):
            if not visit.seats or _question(visit) != _question(asked):
                raise Outdated("moved-on")  # The game went on while the hint was worked out.
            visit.play(found.advice.moves, _origin(request))
    if plays:
        return AtTable(visit.snapshot, moves.after_move(visit, _panel_of(request)))
    return _shown(visit, request, found, asked.snapshot)


async def _work_out(context: Context, visit: Visit) -> Hint:
    snapshot, person, services = visit.snapshot, visit.person.id, context.services
    advise = partial(computers.advise, services.workers, snapshot, visit.seats[0])
    if not (advice := await services.hints.get(_question(visit), advise)):
        raise Refusal("nothing-to-advise")
    scene = scene_of(snapshot, context.say, person)
    warnings = PRESENTERS[visit.table.game].warnings(scene, advice.moves) if advice.moves else {}
    # Their last move counts, so that a hint is played once even if the next is the same.
    last_move = await context.store.last_move_of(visit.table.id, person, up_to=snapshot.revision)
    meaning = tuple(advice.moves), tuple(warnings), _moment(visit), last_move
    return Hint(advice, list(warnings.values()), digest(meaning))


def _moment(visit: Visit) -> Hashable:
    return visit.snapshot.game.moment(visit.snapshot.state, visit.seats[0])


def _question(visit: Visit) -> Hashable:
    """A hint depends on this alone. Other people's private steps are no part of it."""
    return visit.table.id, visit.snapshot.last_public, visit.seats[0], _moment(visit)


def _origin(request: Request) -> str:
    return ".".join(request.payload[:2])


def _panel_of(request: Request) -> Payload:
    """Return the press that opened the game's panel, if the request comes from one."""
    own_words = 2 if request.payload[0] == Verb.PLAY_HINT else 1
    return request.payload[own_words:] if request.source == "panel" else ()


def _shown(visit: Visit, request: Request, found: Hint, asked_at: Snapshot) -> AtTable:
    snapshot, person, say = visit.snapshot, visit.person.id, Words(visit.person.locale)
    sentence = PRESENTERS[visit.table.game].hint(scene_of(asked_at, say, person), found.advice)
    told = screens.hint(say, sentence, found.advice.chance, found.warnings)
    if is_renewed := request.payload[0] == Verb.PLAY_HINT:
        told = screens.renewed(say, told)
    if not found.advice.moves:
        return AtTable(snapshot, Private(told, keeps_panel=not is_renewed))

    def button(opened_by: Payload) -> Button:
        return replace(screens.play_button(say, found.digest, opened_by), stamp=TIMELESS)

    if opened_by := _panel_of(request):
        panel, opened_by = panel_now(snapshot, say, person, opened_by, live=True)
        if panel and opened_by and (shown := screens.in_panel(told, button(opened_by), panel)):
            following = FollowingPanel(shown, opened_by=opened_by, live=True, without_note=panel)
            return AtTable(snapshot, following)
    alone = Private(screens.alone(told, button(()), snapshot.table.id), keeps_panel=not is_renewed)
    # The hint names buttons from the board's first step.
    is_due = request.source == "board" and any(seat in visit.due for seat in visit.seats)
    return AtTable(snapshot, alone, focus=() if is_due else None)
