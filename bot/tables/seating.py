"""Who sits where. There is no lobby: a seat is taken by the first press."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.store import Seat, Table
from bot.store.records import FormerHolder
from bot.tables.people import Person
from rules import Refusal
from rules.bags import put
from rules.computer import Level


def seats_of(table: Table, person: int, due: Sequence[int] = ()) -> list[int]:
    """A person's seats, the one to move next first."""
    held = [number for number, seat in enumerate(table.seats) if seat.person == person]
    return sorted(held, key=lambda number: (number not in due, not table.seats[number].preferred))


def open_seats(table: Table, due: Sequence[int]) -> list[int]:
    return sorted(
        (n for n, seat in enumerate(table.seats) if seat.is_open), key=lambda n: n not in due
    )


def require_seat(table: Table, person: Person) -> None:
    if not seats_of(table, person.id):
        raise Refusal("not-seated")


def sit(table: Table, person: Person, due: Sequence[int], *, asking: bool = False) -> Table:
    """Give a newcomer an open seat, or else a borrowed one. Others only have their name updated.

    A computer gives up its seat to the seat's owner, and to anyone who is `asking` to join.
    """
    if seats_of(table, person.id):
        seats = (replace(s, name=person.name) if s.person == person.id else s for s in table.seats)
        return replace(table, seats=tuple(seats))
    borrowed = [number for number, seat in enumerate(table.seats) if seat.borrowed]
    computers = [number for number, seat in enumerate(table.seats) if seat.computer]
    free = [*open_seats(table, due), *(n for n in computers if table.seats[n].owner == person.id)]
    free.sort(key=lambda number: _claim(table.seats[number], person))
    if not free and not table.closed:
        free = sorted(borrowed, key=lambda n: (table.seats[n].owner != person.id, n not in due))
        if computers and not free and not asking:
            raise Refusal("ask-the-computer")
        free += computers
    if not free:
        raise Refusal("table-closed" if borrowed or computers else "table-full")
    return replace(table, seats=put(table.seats, free[0], Seat(person.id, person.name)))


def _claim(seat: Seat, person: Person) -> int:
    """One's own seat comes first, and one that somebody else may come back to last."""
    return 0 if seat.owner == person.id else 2 if seat.owner else 1


def vacate(table: Table, person: int) -> Table:
    seats = (
        Seat(owner=seat.owner if seat.borrowed else person) if seat.person == person else seat
        for seat in table.seats
    )
    return replace(table, seats=tuple(seats))


def remember_holders(table: Table, before: Sequence[Seat], revision: int) -> Table:
    """Note who held each seat that has changed hands, if a move was made in their time."""
    former = list(table.former)
    for number, (old, new) in enumerate(zip(before, table.seats, strict=True)):
        since = max((earlier.until for earlier in former if earlier.seat == number), default=0)
        if (old.person, old.computer) != (new.person, new.computer) and revision > since:
            holder = Seat(old.person, old.name, computer=old.computer)
            former.append(FormerHolder(number, revision, holder))
    return replace(table, former=tuple(former))


def erase(table: Table, person: int) -> Table:
    """The table, with no trace of this person."""
    seats = vacate(table, person).seats
    return replace(
        table,
        seats=tuple(replace(seat, owner=None) if seat.owner == person else seat for seat in seats),
        former=tuple(
            replace(former, holder=Seat()) if former.holder.person == person else former
            for former in table.former
        ),
        starter=None if table.starter == person else table.starter,
        ended_by=None if table.ended_by == person else table.ended_by,
        successor=None if table.successor and table.successor.person == person else table.successor,
    )


def borrow(table: Table, person: Person, due: Sequence[int], *, every: bool) -> Table:
    require_seat(table, person)
    free = open_seats(table, due)
    if not free:
        raise Refusal("no-open-seat")
    if seats_of(table, person.id, due)[0] in due:
        raise Refusal("own-seat-first")
    seats = table.seats
    for number in free if every else free[:1]:
        lent = Seat(person.id, person.name, borrowed=True, owner=seats[number].owner)
        seats = put(seats, number, lent)
    return replace(table, seats=seats)


def seat_computer(table: Table, level: Level, due: Sequence[int]) -> Table:
    if not (free := open_seats(table, due)):
        raise Refusal("no-open-seat")
    taken = Seat(computer=level, owner=table.seats[free[0]].owner)
    return replace(table, seats=put(table.seats, free[0], taken))


def unseat_computer(table: Table, number: int) -> Table:
    return replace(table, seats=put(table.seats, number, Seat(owner=table.seats[number].owner)))


def switch(table: Table, person: Person, due: Sequence[int]) -> Table:
    """Let the person's next seat that is due move before the others."""
    require_seat(table, person)
    mine = [number for number in seats_of(table, person.id, due) if number in due]
    if len(mine) < 2:
        raise Refusal("nothing-to-switch")
    following = min(mine[1:], key=lambda number: (number - mine[0]) % len(table.seats))
    seats = tuple(
        replace(seat, preferred=number == following) if seat.person == person.id else seat
        for number, seat in enumerate(table.seats)
    )
    return replace(table, seats=seats)


def set_closed(table: Table, person: Person, *, closed: bool) -> Table:
    require_seat(table, person)
    if table.starter and person.id != table.starter and seats_of(table, table.starter):
        raise Refusal("starter-only")
    return replace(table, closed=closed)
