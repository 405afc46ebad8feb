"""Hints, and the button that plays one.

The button's id holds a digest of what the hint said, and no move. A press asks for the hint again
and plays it only if the digest is the same. Otherwise it shows the new hint.
"""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from msgspec import structs

from bot.play import moves, stories
from bot.play.memo import Memo
from bot.play.requests import Answer, Following, Request
from bot.play.scenes import scene_of
from bot.play.screens import panel_now
from bot.play.stamps import TIMELESS, digest
from bot.store import Snapshot
from bot.tables import Outdated, Person, Tables, Venue, Visit, computers
from bot.workers import Workers
from rendering import PRESENTERS, notices
from rendering.screen import Payload, Row, Screen, fits, lines
from rendering.verbs import Verb
from rendering.words import Words
from rules import Refusal
from rules.computer import Advice

REMEMBERED = 256  # Hints, so that their buttons need not wait for a worker.


class Hint(NamedTuple):
    advice: Advice[Any]
    warnings: list[str]
    digest: str


class Hints:
    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self._recent: Memo[Advice[Any] | None] = Memo(REMEMBERED)

    async def answer(self, person: Person, venue: Venue, request: Request) -> Answer:
        """To Hint, or to the button that plays one."""
        async with self._tables.visit(request.subject, venue.channel, person) as asked:
            asked.require_running()
            if not asked.seats:
                return moves.refusal_to_watcher(asked, Refusal("not-seated"))
            if not asked.table.hints:
                raise Refusal("hints-are-off")
            asked.refuse_double_click(_origin(request))
        hint = await self._hint(asked)

        async with self._tables.visit(request.subject, venue.channel, person) as visit:
            visit.require_running()
            visit.table = structs.replace(visit.table, hinted=True)
            is_pressed = request.payload[:2] == (Verb.PLAY_HINT, hint.digest)
            if plays := is_pressed and bool(hint.advice.moves):
                if not visit.seats or _question(visit) != _question(asked):
                    raise Outdated("moved-on")  # While the hint was being worked out.
                visit.play(hint.advice.moves, _origin(request))
        return _played(visit, request) if plays else _shown(visit, request, hint, asked.snapshot)

    async def _hint(self, visit: Visit) -> Hint:
        snapshot, person, seat = visit.snapshot, visit.person, visit.seats[0]
        advise = partial(computers.advise, self._workers, snapshot, seat)
        if not (advice := await self._recent.get(_question(visit), advise)):
            raise Refusal("nothing-to-advise")
        scene = scene_of(snapshot, Words(person.locale), person.id)
        presenter = PRESENTERS[visit.table.game]
        warnings = presenter.warnings(scene, advice.moves) if advice.moves else {}
        # With their last move, so that a hint is played once even if the next is the same.
        last_move = await self._tables.store.last_move_of(
            visit.table.id, person.id, up_to=snapshot.revision
        )
        meaning = tuple(advice.moves), tuple(warnings), _moment(visit), last_move
        return Hint(advice, list(warnings.values()), digest(meaning))


def _moment(visit: Visit) -> Hashable:
    return visit.snapshot.game.moment(visit.snapshot.state, visit.seats[0])


def _question(visit: Visit) -> Hashable:
    """All that a hint depends on. Other people's private steps are no part of it."""
    return visit.table.id, visit.snapshot.last_public, visit.seats[0], _moment(visit)


def _origin(request: Request) -> str:
    return ".".join(request.payload[:2])


def _panel_of(request: Request) -> Payload:
    """The press that opened the game's panel, if the request comes from one."""
    own_words = 2 if request.payload[0] == Verb.PLAY_HINT else 1
    return request.payload[own_words:] if request.source == "panel" else ()


def _shown(visit: Visit, request: Request, hint: Hint, asked_at: Snapshot) -> Answer:
    snapshot, person, say = visit.snapshot, visit.person.id, Words(visit.person.locale)
    sentence = PRESENTERS[visit.table.game].hint(scene_of(asked_at, say, person), hint.advice)
    told = notices.hint(say, sentence, hint.advice.chance, hint.warnings)
    is_renewed = request.payload[0] == Verb.PLAY_HINT
    if is_renewed:
        told = told.under(say("hint-renewed"))

    if not hint.advice.moves:
        return Answer(told, apart=not is_renewed, table=snapshot)

    def button_row(opened_by: Payload) -> Row:
        button = Verb.PLAY_HINT.button(say("play-hint"), "▶️", hint.digest, *opened_by, style="go")
        return [replace(button, stamp=TIMELESS)]

    if opened_by := _panel_of(request):
        panel, opened_by = panel_now(snapshot, say, person, opened_by, live=True)
        if panel and opened_by and fits(rows := [button_row(opened_by), *panel.rows]):
            following = Following(opened_by, live=True, screen=panel)
            shown = replace(panel, text=lines([panel.text, told.text]), rows=rows)
            return Answer(shown, following=following, table=snapshot)
    # The hint names buttons from the board's first step.
    is_due = request.source == "board" and any(seat in visit.due for seat in visit.seats)
    return Answer(
        replace(told, rows=[button_row(())], address=snapshot.table.id),
        apart=not is_renewed,
        table=snapshot,
        focus=() if is_due else None,
    )


def _played(visit: Visit, request: Request) -> Answer:
    snapshot, say = visit.snapshot, Words(visit.person.locale)
    told = stories.last_move(snapshot, scene_of(snapshot, say, visit.person.id))
    opened_by = _panel_of(request)
    answer = moves.panel_with_note(visit, opened_by, told) if opened_by else None
    return replace(answer or Answer(Screen(told or say("done.move"))), table=snapshot)
