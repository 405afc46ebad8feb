"""Changes to a running table that are not moves: its seats, its language, undo and ending."""

from msgspec.structs import replace

from bot.play import stamps
from bot.play.requests import Answer, Request, told
from bot.play.screens import scene_of
from bot.store import Snapshot
from bot.tables import Person, Tables, Venue, Visit, seating, timing
from rendering import notices, seats
from rendering.presenter import UnknownControl, number, one_of
from rendering.screen import Payload, Screen
from rendering.verbs import Verb
from rendering.words import Words
from rules import Refusal
from rules.computer import LEVELS
from rules.saving import Unreadable


async def change(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    verb = request.payload[0]
    async with tables.visit(request.subject, venue.channel, person) as visit:
        visit.require_running()
        _require_current(visit.snapshot, request)
        await _apply(visit, request.payload)
    if request.source == "board":  # Which shows what was done.
        return Answer(table=visit.snapshot)
    return Answer(Screen(Words(person.locale)(f"done.{verb}")), table=visit.snapshot)


def _require_current(snapshot: Snapshot, request: Request) -> None:
    if request.stamp:
        is_outdated = request.stamp != stamps.of_verb(snapshot, request.payload)
    else:  # A command, or one of the first release's buttons.
        is_undo_button = request.source != "command" and request.payload == (Verb.UNDO,)
        is_outdated = is_undo_button and request.revision < snapshot.last_public
    if is_outdated:
        raise Refusal("moved-on")


async def _apply(visit: Visit, payload: Payload) -> None:
    table, person = visit.table, visit.person
    match payload:
        case [Verb.JOIN]:
            if visit.seats:
                raise Refusal("already-seated")
            visit.sit(asking=True)
        case [Verb.BORROW, "one" | "all" as many]:
            visit.table = seating.borrow(table, person, visit.due, every=many == "all")
        case [Verb.COMPUTER, level]:
            visit.require_player_or_moderator()
            visit.table = seating.seat_computer(table, one_of(LEVELS, level), visit.due)
        case [Verb.HINTS, "on" | "off" as switch]:
            visit.require_player_or_moderator()
            visit.table = replace(table, hints=switch == "on")
        case [Verb.SWITCH]:
            visit.table = seating.switch(table, person, visit.due)
        case [Verb.OPEN | Verb.CLOSE as verb]:
            visit.table = seating.set_closed(table, person, closed=verb == Verb.CLOSE)
        case [Verb.LEAVE]:
            seating.require_seat(table, person)
            visit.table = seating.vacate(table, person.id)
        case [Verb.FREE, seat]:
            visit.free(number(seat, len(table.seats)))
        case [Verb.LANGUAGE, "en" | "fr" as locale]:
            visit.require_player_or_moderator()
            visit.table = replace(table, locale=locale)
        case [Verb.UNDO]:
            await visit.undo()
        case [Verb.END]:
            visit.require_player_or_moderator()
            visit.close("ended", by=person.id)
        case _:
            raise UnknownControl


async def menu(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    async with tables.visit(request.subject, venue.channel, person) as visit:
        visit.require_running()
    scene = scene_of(visit.snapshot, Words(person.locale), person.id)
    waited = {seat: visit.waited_for(seat) for seat in visit.due}
    may_open = []
    if scene.mine or person.moderator:
        others = [seat for seat in waited if scene.chairs[seat].person not in (None, person.id)]
        may_open += [seat for seat in others if waited[seat] >= timing.ABSENT]
        may_open += [seat for seat, chair in enumerate(scene.chairs) if chair.computer]
    minutes = {seat: int(seconds // timing.MINUTE) for seat, seconds in waited.items()}
    has_borrowed = any(chair.borrowed for chair in scene.chairs)
    may_close = scene.mine and has_borrowed and not visit.snapshot.game.is_solo(scene.state)
    closed = visit.table.closed if may_close else None
    panel = seats.panel(scene, minutes, may_open, hints=visit.table.hints, closed=closed)
    return Answer(stamps.addressed(panel, visit.snapshot), table=visit.snapshot)


async def ask_to_end(tables: Tables, person: Person, venue: Venue) -> Answer:
    async with tables.lock(venue.channel, person) as channel:
        try:
            visit = await channel.visit()
        except Unreadable:  # Even its seats are lost, so there is nobody to ask.
            await channel.set_running_table_aside()
            return told(person.locale, "done.end")
        visit.require_player_or_moderator()
    return Answer(stamps.addressed(notices.confirm_end(Words(person.locale)), visit.snapshot))
