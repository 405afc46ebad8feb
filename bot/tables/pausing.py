"""Stopping the clock for a while, which takes every player's agreement."""

from msgspec.structs import replace

from bot.tables import clock, seating
from bot.tables.visit import Visit
from rules import Refusal


def ask(visit: Visit) -> bool:
    """Ask for a pause, or agree to one. Return whether the clock has stopped."""
    table = visit.table
    seating.require_seat(table, visit.person)
    visit.refuse_in_tournament()
    if not clock.is_running(table):
        raise Refusal("no-clock")
    if clock.is_paused(table.clock, visit.now):
        raise Refusal("already-paused")
    earlier = table.clock.pause_wanted_by
    wanting = tuple(sorted({*earlier, *seating.seats_of(table, visit.person.id)}))
    agreed = [table.seats[seat].person for seat in wanting]
    others = [person for person in seating.players(table) if person not in agreed]
    if not others:
        visit.table = replace(table, clock=clock.pause(table.clock, visit.now))
        visit.note("paused")
    elif wanting != earlier:
        visit.table = replace(table, clock=replace(table.clock, pause_wanted_by=wanting))
        visit.note("pause-agreed" if earlier else "pause-asked", calls=[] if earlier else others)
    return not others


def resume(visit: Visit) -> None:
    table = visit.table
    seating.require_seat(table, visit.person)
    if not any(table.clock.seats[seat].paused_until > visit.now for seat in visit.seats):
        raise Refusal("not-paused")
    is_first = clock.is_paused(table.clock, visit.now)
    others = [person for person in seating.players(table) if person != visit.person.id]
    visit.table = replace(table, clock=clock.resume(table.clock, visit.seats, visit.now))
    visit.note("unpaused", calls=others if is_first else [])
