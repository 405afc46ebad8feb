"""The names at a table: reading those of a family, keeping them up to date, and erasing them."""

import re
import unicodedata
from collections.abc import Callable
from hashlib import blake2b

from msgspec.structs import astuple, replace

from bot.store import Seat, Table
from bot.store.records import Entrant, Named
from rules import Refusal

LONGEST_NAME = 32  # This is Discord's own limit.
_SEPARATOR = re.compile(r"[,;/|+&·•\n\t、]|\s(?:et|and|[-–—])(?=\s)", re.IGNORECASE)
_PADDING = ' ."«»“”'


def read(typed: str, seats: int) -> tuple[str, ...]:
    """Give the names to the seats after the starter's, or to all if there is one for each."""
    parts = _SEPARATOR.split(unicodedata.normalize("NFKC", typed))
    if len(parts) == 1 and len(parts[0].split()) == seats - 1:
        parts = parts[0].split()
    trimmed = (" ".join(part.split()).strip(_PADDING) for part in parts)
    names = [name for name in trimmed if any(map(str.isprintable, name))]
    if len(names) > seats > 0:
        raise Refusal("too-many-names", names=len(names), seats=seats)
    if any(len(name) > LONGEST_NAME for name in names):
        raise Refusal("name-too-long", most=LONGEST_NAME)
    return ("", *names) if 0 < len(names) < seats else tuple(names)


def nickname(table: Table, seat: int, holder: Seat) -> str:
    family = table.family
    if family and family.person == holder.person and seat < len(family.names):
        return family.names[seat]
    return ""


def rename(table: Table, person: int, name: str) -> Table:
    def in_seat(seat: Seat) -> Seat:
        return replace(seat, name=name) if seat.name and person == _named_by(seat) else seat

    return _rewrite(
        table, in_seat, lambda who: Named(person, name) if who.person == person else who
    )


def erase(table: Table, person: int) -> Table:
    """Leave neither this person's id nor their name. Their seats become open."""

    def in_seat(seat: Seat) -> Seat:
        if seat.person == person:
            seat = Seat(owner=seat.owner)
        elif _named_by(seat) == person:
            seat = replace(seat, name="", held_until=0)
        return replace(seat, owner=None) if seat.owner == person else seat

    if table.entrants:
        marked = (
            replace(entrant, mark=mark_of(table, person)) if entrant.person == person else entrant
            for entrant in table.entrants
        )
        table = replace(table, entrants=tuple(marked))
    table = _rewrite(table, in_seat, lambda who: Named() if who.person == person else who)
    notes = (replace(n, calls=tuple(p for p in n.calls if p != person)) for n in table.notes)
    return replace(
        table,
        notes=tuple(notes),
        family=None if table.family and table.family.person == person else table.family,
        invited_only=table.invited_only and any(map(_named_by, table.seats)),
        thread=replace(table.thread, members=tuple(p for p in table.thread.members if p != person)),
        starter=None if table.starter == person else table.starter,
        ended_by=None if table.ended_by == person else table.ended_by,
        successor=None if table.successor and table.successor.person == person else table.successor,
    )


def mark_of(table: Table, person: int) -> str:
    return blake2b(f"{table.id} {person}".encode(), digest_size=8).hexdigest()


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
