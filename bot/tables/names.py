"""Wherever a table names a person: keeping that name up to date, and erasing it."""

from collections.abc import Callable

from msgspec.structs import astuple, replace

from bot.store import Seat, Table
from bot.store.records import Entrant, Named


def rename(table: Table, person: int, name: str) -> Table:
    def in_seat(seat: Seat) -> Seat:
        return replace(seat, name=name) if seat.name and person == _named_by(seat) else seat

    return _rewrite(
        table, in_seat, lambda who: Named(person, name) if who.person == person else who
    )


def erase(table: Table, person: int) -> Table:
    """Leave no trace of this person. Their seats become open."""

    def in_seat(seat: Seat) -> Seat:
        if seat.person == person:
            seat = Seat(owner=seat.owner)
        elif _named_by(seat) == person:
            seat = replace(seat, name="", held_until=0)
        return replace(seat, owner=None) if seat.owner == person else seat

    table = _rewrite(table, in_seat, lambda who: Named() if who.person == person else who)
    notes = (replace(n, calls=tuple(p for p in n.calls if p != person)) for n in table.notes)
    return replace(
        table,
        notes=tuple(notes),
        starter=None if table.starter == person else table.starter,
        ended_by=None if table.ended_by == person else table.ended_by,
        successor=None if table.successor and table.successor.person == person else table.successor,
    )


def _named_by(seat: Seat) -> int | None:
    return seat.person or seat.owner


def _rewrite(
    table: Table, in_seat: Callable[[Seat], Seat], in_note: Callable[[Named], Named]
) -> Table:
    def in_entrant(entrant: Entrant) -> Entrant:
        person, name = astuple(in_note(Named(entrant.person, entrant.name)))
        return replace(entrant, person=person, name=name)

    if verdict := table.verdict:
        placings = (
            replace(placing, holder=in_seat(placing.holder)) for placing in verdict.placings
        )
        verdict = replace(verdict, placings=tuple(placings))
    return replace(
        table,
        seats=tuple(map(in_seat, table.seats)),
        former=tuple(replace(former, holder=in_seat(former.holder)) for former in table.former),
        notes=tuple(replace(n, by=in_note(n.by), about=in_note(n.about)) for n in table.notes),
        entrants=table.entrants and tuple(map(in_entrant, table.entrants)),
        verdict=verdict,
    )
