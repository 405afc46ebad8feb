"""Getting people to a table: Join, invitations, and asking for a robot's seat."""

from bot.play.answers import AtTable, Private
from bot.play.context import Context
from bot.play.requests import Invitation, Request
from bot.play.table.changes import ASKED, table_change
from bot.play.views.scenes import link_to
from bot.store.places import Thread
from bot.store.records import Named, Note
from bot.tables import Person, Visit, seating, timing
from rendering import notices
from rules import Refusal


@table_change
async def join(visit: Visit, request: Request) -> str:
    if visit.seats:
        raise Refusal("already-seated")
    return _sit_or_ask(visit)


async def join_from_card(context: Context, request: Request) -> AtTable:
    snapshot = await context.tables.latest(request.subject)
    thread = snapshot.table.place if snapshot else None
    if not (isinstance(thread, Thread) and thread.card_channel == context.venue.channel):
        raise Refusal("no-such-table")
    if not context.venue.can_write_in_threads:
        raise Refusal("you-lack-threads")
    if context.venue.thread_state(thread.channel) == "locked":
        raise Refusal("thread-is-locked")
    async with context.tables.visit(request.subject, thread.key, context.person) as visit:
        visit.require_running()
        done = _sit_or_ask(visit)
    told = context.tell(f"done.{done}").screen
    linked = notices.with_link_to_board(told, context.say, link_to(visit.snapshot))
    return AtTable(visit.snapshot, Private(linked))


def _sit_or_ask(visit: Visit) -> str:
    try:
        visit.sit(asking=True)
    except seating.NeedsConsent:
        if visit.person.id not in [note.by.person for note in _seat_requests(visit)]:
            visit.note("seat-asked", calls=seating.players(visit.table))
        return ASKED
    return "join"


def _seat_requests(visit: Visit) -> list[Note]:
    """A request stands until its author sits down."""
    latest = {}
    for note in visit.table.notes:
        latest[note.about.person if note.kind == "admitted" else note.by.person] = note
    return [note for note in latest.values() if note.kind == "seat-asked"]


@table_change
async def admit(visit: Visit, request: Request) -> str:
    """A player says yes to someone who asked for a robot's seat."""
    seating.require_seat(visit.table, visit.person)
    asker = next((n.by for n in _seat_requests(visit) if str(n.number) == request.argument), None)
    if not (asker and asker.person):
        raise Refusal("moved-on")
    newcomer = Person(asker.person, asker.name)
    visit.table = seating.sit(visit.table, newcomer, visit.due, asking=True, admitted=True)
    visit.note("admitted", about=asker, calls=[newcomer.id])
    return "admit"


async def invite(context: Context, request: Invitation) -> AtTable:
    context.require_server()
    async with context.visit() as visit:
        visit.require_running()
        visit.refuse_in_tournament()
        seating.require_starter(visit.table, context.person)
        seated = seating.players(visit.table)
        guests = [guest for guest in dict.fromkeys(request.people) if guest.id not in seated]
        if not guests:
            raise Refusal("nobody-to-invite")
        for guest in guests:
            named = Named(guest.id, guest.name)
            visit.table = seating.hold(visit.table, named, until=visit.now + timing.HELD)
            visit.note("invited", about=named, calls=[guest.id])
    told = context.tell("invited", count=len(guests), hours=timing.HELD // timing.HOUR)
    return AtTable(visit.snapshot, told)
