"""Changes to a running table that are not moves: its seats, its language, undo and ending."""

from msgspec.structs import replace

from bot.tables import Visit, seating, timing
from cogs.base import Services
from cogs.messages import Press
from cogs.reply import Reply
from cogs.scenes import addressed, scene_of
from rendering import notices, seats
from rendering.presenter import UnknownControl, number, one_of
from rendering.screen import Payload
from rules import Refusal
from rules.computer import LEVELS
from rules.saving import Unreadable


async def change(
    services: Services, reply: Reply, payload: Payload, press: Press | None = None
) -> None:
    """From a button, or without `press` from a command."""
    async with services.visit(reply, press and press.subject) as visit:
        visit.require_running()
        if payload == ("undo",) and press and press.revision < visit.snapshot.last_public:
            raise Refusal("moved-on")
        await _apply(visit, payload)
    if not reply.pressed_board:
        await reply.tell(f"done.{payload[0]}")
    await services.publish(visit.table.id, reply)


async def _apply(visit: Visit, payload: Payload) -> None:
    table, person = visit.table, visit.person
    match payload:
        case ["join"]:
            if visit.seats:
                raise Refusal("already-seated")
            visit.sit(asking=True)
        case ["borrow", "one" | "all" as many]:
            visit.table = seating.borrow(table, person, visit.due, every=many == "all")
        case ["computer", level]:
            visit.require_say()
            visit.table = seating.seat_computer(table, one_of(LEVELS, level), visit.due)
        case ["hints", "on" | "off" as switch]:
            visit.require_say()
            visit.table = replace(table, hints=switch == "on")
        case ["switch"]:
            visit.table = seating.switch(table, person, visit.due)
        case ["open" | "close" as word]:
            visit.table = seating.set_closed(table, person, closed=word == "close")
        case ["leave"]:
            seating.require_seat(table, person)
            visit.table = seating.vacate(table, person.id)
        case ["free", seat]:
            visit.free(number(seat, len(table.seats)))
        case ["language", "en" | "fr" as locale]:
            visit.require_say()
            visit.table = replace(table, locale=locale)
        case ["undo"]:
            await visit.undo()
        case ["end"]:
            visit.require_say()
            visit.close("ended", by=person.id)
        case _:
            raise UnknownControl


async def show(services: Services, reply: Reply, table_id: str | None = None) -> None:
    async with services.visit(reply, table_id) as visit:
        visit.require_running()
    scene = scene_of(visit.snapshot, reply.say, reply.person.id)
    waited = {seat: visit.waited_for(seat) for seat in visit.due}
    others = [s for s in waited if scene.chairs[s].person not in (None, reply.person.id)]
    has_say = scene.mine or reply.person.moderator
    absent = [seat for seat in others if has_say and waited[seat] >= timing.ABSENT]
    absent += [seat for seat, chair in enumerate(scene.chairs) if has_say and chair.computer]
    minutes = {seat: int(seconds // timing.MINUTE) for seat, seconds in waited.items()}
    panel = seats.panel(scene, minutes, absent, hints=visit.table.hints)
    await reply.show_privately(addressed(panel, visit.snapshot))


async def ask_to_end(services: Services, reply: Reply) -> None:
    table_id = await services.tables.find(reply.venue.channel)
    try:
        async with services.visit(reply, table_id) as visit:
            visit.require_say()
    except Unreadable:  # Even its seats are lost, so there is nobody to ask.
        await services.tables.store.set_aside(table_id)
        await reply.tell("done.end")
    else:
        await reply.whisper(addressed(notices.confirm_end(reply.say), visit.snapshot))
