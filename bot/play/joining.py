"""Getting people to a table: Join, invitations, and asking for a robot's seat."""

from typing import NamedTuple

from bot.play.requests import Answer, Request, told
from bot.play.scenes import link_to
from bot.store.records import Named, Note
from bot.tables import Person, Tables, Venue, Visit, seating, timing
from rendering.screen import Screen
from rendering.words import Words
from rules import Refusal


class Invitation(NamedTuple):
    people: list[Person]


def join(visit: Visit) -> str:
    """Returns what was done: an attribute of the text `done`."""
    if visit.seats:
        raise Refusal("already-seated")
    try:
        visit.sit(asking=True)
    except seating.NeedsConsent:
        if visit.person.id not in [note.by.person for note in _seat_requests(visit)]:
            visit.note("seat-asked", calls=seating.players(visit.table))
        return "asked"
    return "join"


def _seat_requests(visit: Visit) -> list[Note]:
    """Those whose authors have not sat down since."""
    latest = {}
    for note in visit.table.notes:
        latest[note.about.person if note.kind == "admitted" else note.by.person] = note
    return [note for note in latest.values() if note.kind == "seat-asked"]


async def join_from_card(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    snapshot = await tables.latest(request.subject)
    if not snapshot or snapshot.table.card_channel != venue.channel:
        raise Refusal("no-such-table")
    async with tables.visit(request.subject, snapshot.table.channel, person) as visit:
        visit.require_running()
        done = "join" if visit.seats else join(visit)
    say = Words(person.locale)
    text = f"{say(f'done.{done}')}\n{say('see-board', link=link_to(visit.snapshot))}"
    return Answer(Screen(text), table=visit.snapshot)


def admit(visit: Visit, note_number: str) -> None:
    """A player's yes to someone who asked for a robot's seat."""
    seating.require_seat(visit.table, visit.person)
    asker = next((n.by for n in _seat_requests(visit) if str(n.number) == note_number), None)
    if not (asker and asker.person):
        raise Refusal("moved-on")
    newcomer = Person(asker.person, asker.name)
    visit.table = seating.sit(visit.table, newcomer, visit.due, asking=True, admitted=True)
    visit.note("admitted", about=asker, calls=[newcomer.id])


async def invite(tables: Tables, person: Person, venue: Venue, request: Invitation) -> Answer:
    if venue.guild is None:
        raise Refusal("servers-only")
    async with tables.visit(None, venue.channel, person) as visit:
        visit.require_running()
        seating.require_starter(visit.table, person)
        seated = seating.players(visit.table)
        guests = [guest for guest in dict.fromkeys(request.people) if guest.id not in seated]
        if not guests:
            raise Refusal("nobody-to-invite")
        for guest in guests:
            named = Named(guest.id, guest.name)
            visit.table = seating.hold(visit.table, named, until=visit.now + timing.HELD)
            visit.note("invited", about=named, calls=[guest.id])
    answer = told(person.locale, "invited", count=len(guests), hours=timing.HELD // timing.HOUR)
    return Answer(answer.private, table=visit.snapshot)
