"""Changes to a running table that are not moves: its seats, its settings, and undo."""

import dataclasses

from msgspec.structs import replace

from bot.play import joining, moves, stamps, stories
from bot.play.requests import Answer, Request
from bot.play.scenes import scene_of
from bot.play.screens import with_join
from bot.store import Snapshot
from bot.tables import Person, Tables, Venue, Visit, seating, timing
from rendering import seats
from rendering.presenter import UnknownControl, number, one_of
from rendering.screen import Payload, Screen
from rendering.verbs import Verb
from rendering.words import Words
from rules import Refusal
from rules.computer import LEVELS


async def change(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    try:
        async with tables.visit(request.subject, venue.channel, person) as visit:
            visit.require_running()
            _require_current(visit.snapshot, request)
            done = await _apply(visit, request.payload) or request.payload[0]
    except Refusal as refusal:
        if refusal.reason in ("not-seated", "players-and-moderators-only"):
            return moves.refusal_to_watcher(visit, refusal)
        raise
    note = Words(person.locale)(f"done.{done}")
    if request.source == "board" and request.beside_picture and done != "asked":
        return Answer(table=visit.snapshot)  # The board shows what was done.
    in_game_panel = request.source == "panel" and request.beside_picture
    answer = moves.panel_with_note(visit, request.payload, note) if in_game_panel else None
    return dataclasses.replace(answer or Answer(Screen(note)), table=visit.snapshot)


def _require_current(snapshot: Snapshot, request: Request) -> None:
    if request.stamp:
        is_outdated = request.stamp != stamps.of_verb(snapshot, request.payload)
    else:  # A command, or one of the first release's buttons.
        is_undo_button = request.source != "command" and request.payload == (Verb.UNDO,)
        is_outdated = is_undo_button and request.revision < snapshot.last_public
    if is_outdated:
        raise Refusal("moved-on")


async def _apply(visit: Visit, payload: Payload) -> str | None:
    """Returns what was done, unless the verb says it: an attribute of the text `done`."""
    table, person = visit.table, visit.person
    match payload:
        case [Verb.JOIN]:
            return joining.join(visit)
        case [Verb.ADMIT, request]:
            joining.admit(visit, request)
        case [Verb.BORROW, "one" | "all" as many]:
            visit.table = seating.borrow(table, person, visit.due, every=many == "all")
            visit.note("borrowed")
        case [Verb.COMPUTER, level]:
            visit.require_player_or_moderator()
            visit.table = seating.seat_computer(table, one_of(LEVELS, level), visit.due)
            visit.note("computer", detail=level)
        case [Verb.HINTS, "on" | "off" as switch]:
            visit.require_player_or_moderator()
            if table.hints != (switch == "on"):
                visit.table = replace(table, hints=switch == "on")
                visit.note(f"hints-{switch}")
            return f"hints-{switch}"
        case [Verb.SWITCH]:
            visit.table = seating.switch(table, person, visit.due)
        case [Verb.OPEN | Verb.CLOSE as verb]:
            visit.table = seating.set_closed(table, person, closed=verb == Verb.CLOSE)
        case [Verb.LEAVE]:
            seating.require_seat(table, person)
            visit.table = seating.vacate(table, person.id)
            visit.note("left")
        case [Verb.FREE, seat]:
            visit.free(number(seat, len(table.seats)))
        case [Verb.LANGUAGE, "en" | "fr" as locale]:
            visit.require_player_or_moderator()
            visit.table = replace(table, locale=locale)
            return f"language-{locale}"
        case [Verb.UNDO]:
            await visit.undo()
        case _:
            raise UnknownControl
    return None


async def menu(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    async with tables.visit(request.subject, venue.channel, person) as visit:
        visit.require_running()
    scene = scene_of(visit.snapshot, Words(person.locale), person.id)
    minutes = {seat: int(visit.waited_for(seat) // timing.MINUTE) for seat in visit.due}
    may_free = _seats_to_free(visit) if scene.mine or person.moderator else []
    has_borrowed = any(chair.borrowed for chair in scene.chairs)
    may_close = scene.mine and has_borrowed and not visit.snapshot.game.is_solo(scene.state)
    closed = visit.table.closed if may_close else None
    panel = seats.panel(scene, minutes, may_free, hints=visit.table.hints, closed=closed)
    panel = panel if scene.mine else with_join(panel, visit.snapshot, scene.say)
    aside = await stories.welcome_back(tables.store, visit)
    return Answer(stamps.addressed(panel, visit.snapshot), table=visit.snapshot, aside=aside)


def _seats_to_free(visit: Visit) -> list[int]:
    """Other people's that have kept the table waiting, then computers' and those that are held."""
    holders = visit.table.seats
    others = [seat for seat in visit.due if holders[seat].person not in (None, visit.person.id)]
    absent = [seat for seat in others if visit.waited_for(seat) >= timing.ABSENT]
    return absent + [
        seat
        for seat, holder in enumerate(holders)
        if (holder.computer or holder.held_until) and not holder.conceded
    ]
