"""Who sits where. There is no lobby: a seat is taken by the first press."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.store import Seat, Table
from bot.store.records import FormerHolder, Named
from bot.tables.people import Person
from rules import Refusal
from rules.bags import put
from rules.computer import Level


class NeedsConsent(Refusal):
    """The only seats to be had are those of computers that the players chose."""


def players(table: Table) -> list[int]:
    return [person for person in dict.fromkeys(seat.person for seat in table.seats) if person]


def seats_of(table: Table, person: int, due: Sequence[int] = ()) -> list[int]:
    """The seat to move next comes first."""
    held = [number for number, seat in enumerate(table.seats) if seat.person == person]
    return sorted(held, key=lambda number: (number not in due, not table.seats[number].preferred))


def open_seats(table: Table, due: Sequence[int]) -> list[int]:
    """The one to give away first comes first. Those held for a guest are left out."""
    free = [n for n, seat in enumerate(table.seats) if seat.is_open and not seat.held_until]
    return sorted(free, key=lambda number: number not in due)


def _require_open_seats(table: Table, due: Sequence[int]) -> list[int]:
    if not (free := open_seats(table, due)):
        raise Refusal("only-held-seats" if any(s.is_open for s in table.seats) else "no-open-seat")
    return free


def require_seat(table: Table, person: Person) -> None:
    if not seats_of(table, person.id):
        raise Refusal("not-seated")


def require_starter(table: Table, person: Person) -> None:
    """Once the starter has left, any player will do."""
    require_seat(table, person)
    if table.starter and person.id != table.starter and seats_of(table, table.starter):
        raise Refusal("starter-only")


def is_joinable(table: Table) -> bool:
    """Return whether Join may get someone a seat."""
    if table.place.is_personal:
        return any(seat.is_open and seat.owner for seat in table.seats)
    if table.invited_only:
        return any(seat.owner and not seat.conceded for seat in table.seats)
    spare = any(seat.borrowed or (seat.computer and not seat.conceded) for seat in table.seats)
    return any(seat.is_open for seat in table.seats) or (spare and not table.closed)


def has_seat_to_give(table: Table) -> bool:
    """The seat of a robot that was chosen at the start is not offered, but can be asked for."""
    return is_joinable(table) and any(
        seat.is_open or seat.borrowed or seat.stand_in or seat.owner
        for seat in table.seats
        if not seat.conceded
    )


def sit(
    table: Table,
    person: Person,
    due: Sequence[int],
    *,
    asking: bool = False,
    admitted: bool = False,
) -> Table:
    """Give a newcomer their own seats back, or else an open one, or else a borrowed one.

    A computer gives way to someone who is `asking` to join. One that was chosen at the start does
    so only once a player has `admitted` them.
    """
    owned = [number for number, seat in enumerate(table.seats) if seat.owner == person.id]
    if any(table.seats[number].conceded for number in owned):
        raise Refusal("you-conceded")
    taken = [number for number in owned if not table.seats[number].person]
    taken = taken or [number for number in owned if table.seats[number].borrowed][:1]
    taken = taken or [_spare_seat(table, person, due, asking=asking, admitted=admitted)]
    seats = table.seats
    for number in taken:
        seats = put(seats, number, Seat(person.id, person.name, borrowed=number != taken[0]))
    return replace(table, seats=seats)


def _spare_seat(
    table: Table, person: Person, due: Sequence[int], *, asking: bool, admitted: bool
) -> int:
    seats = table.seats
    if table.invited_only:  # A guest's seat may have been borrowed while they were awaited.
        if lent := [number for number, seat in enumerate(seats) if seat.owner == person.id]:
            return lent[0]
        raise Refusal("invited-only")
    kept = [n for n, seat in enumerate(seats) if seat.held_until or (table.closed and seat.owner)]
    if free := [number for number in open_seats(table, due) if number not in kept]:
        return min(free, key=lambda number: bool(seats[number].owner))  # Who may come back.
    borrowed = [number for number, seat in enumerate(seats) if seat.borrowed]
    computers = [n for n, seat in enumerate(seats) if seat.computer and not seat.conceded]
    computers = [number for number in computers if number not in kept]
    if table.closed and (borrowed or computers or kept):
        raise Refusal("table-closed")
    if borrowed:
        return min(borrowed, key=lambda n: (seats[n].owner != person.id, n not in due))
    if not computers:
        raise Refusal("seats-held" if kept else "table-full")
    if not asking:
        raise Refusal("ask-the-computer")
    number = min(computers, key=lambda number: not seats[number].stand_in)
    if not (seats[number].stand_in or admitted):
        raise NeedsConsent("table-full")
    return number


def hold(table: Table, guest: Named, until: float) -> Table:
    """Keep a seat for someone. A computer plays on in its seat until they come."""
    free = [
        number
        for number, seat in enumerate(table.seats)
        if (seat.is_open or seat.computer)
        and not seat.conceded
        and (not seat.held_until or seat.owner == guest.person)
    ]
    if not free:
        raise Refusal("no-seat-to-hold")
    seats = table.seats
    number = min(
        free,
        key=lambda n: (seats[n].owner != guest.person, not seats[n].is_open, bool(seats[n].owner)),
    )
    held = replace(seats[number], owner=guest.person, name=guest.name, held_until=until)
    return replace(table, seats=put(seats, number, held))


def release_held(table: Table, by: float) -> Table:
    """Whoever was invited keeps first claim."""
    seats = (
        replace(seat, name="", held_until=0) if 0 < seat.held_until <= by else seat
        for seat in table.seats
    )
    return replace(table, seats=tuple(seats))


def vacate(table: Table, person: int) -> Table:
    """At a closed table, the seats that they had only borrowed are kept for them too."""

    def vacated(seat: Seat) -> Seat:
        if not seat.borrowed:
            return Seat(owner=person)
        return Seat(owner=seat.owner or (person if table.closed else None))

    seats = (vacated(seat) if seat.person == person else seat for seat in table.seats)
    return replace(table, seats=tuple(seats))


def remember_holders(table: Table, before: Sequence[Seat], revision: int) -> Table:
    """Note who held each seat that has changed hands, if a move was made in their time."""
    former = list(table.former)
    for number, (old, new) in enumerate(zip(before, table.seats, strict=True)):
        since = max((earlier.until for earlier in former if earlier.seat == number), default=0)
        if (old.person, old.computer) != (new.person, new.computer) and revision > since:
            holder = Seat(old.person, old.name if old.person else "", computer=old.computer)
            former.append(FormerHolder(number, revision, holder))
    return replace(table, former=tuple(former))


def borrow(table: Table, person: Person, due: Sequence[int], *, every: bool) -> Table:
    require_seat(table, person)
    free = _require_open_seats(table, due)
    if seats_of(table, person.id, due)[0] in due:
        raise Refusal("own-seat-first")
    seats = table.seats
    for number in free if every else free[:1]:
        lent = Seat(person.id, person.name, borrowed=True, owner=seats[number].owner)
        seats = put(seats, number, lent)
    return replace(table, seats=seats)


def seat_computer(table: Table, level: Level, due: Sequence[int]) -> Table:
    free = _require_open_seats(table, due)
    taken = Seat(computer=level, stand_in=True, owner=table.seats[free[0]].owner)
    return replace(table, seats=put(table.seats, free[0], taken))


def reopen(table: Table, number: int) -> Table:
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
    require_starter(table, person)
    invited_only = closed and (table.invited_only or bool(table.family))
    return replace(table, closed=closed, invited_only=invited_only)
