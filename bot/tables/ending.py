"""Stopping a game before its end. In a competitive one, no player can void the others' game."""

from msgspec.structs import replace

from bot.store import Seat
from bot.store.records import Note
from bot.tables import seating, timing
from bot.tables.visit import Visit
from rules import Refusal


def require_right_to_end(visit: Visit) -> None:
    if visit.person.id not in _stakeholders(visit):
        visit.require_player_or_moderator()


async def end(visit: Visit, *, only_agreeing: bool) -> None:
    """End the game with no result, or else ask those whose agreement that takes."""
    require_right_to_end(visit)
    if only_agreeing and not _open_requests(visit):
        raise Refusal("end-request-lapsed")
    if not (others := await objectors(visit)):
        visit.note("ended", calls=_absent_players(visit))
        visit.close("ended", by=visit.person.id)
    elif not (asking := _open_requests(visit)):
        visit.note("end-asked", calls=others)
    elif visit.person.id not in [note.by.person for note in asking]:
        visit.note("end-agreed")


def refuse_to_end(visit: Visit) -> None:
    if visit.person.id not in _stakeholders(visit):
        raise Refusal("not-seated")
    if not _open_requests(visit):
        raise Refusal("end-request-lapsed")
    visit.note("end-refused")


async def objectors(visit: Visit) -> list[int]:
    """Those who have not agreed to this person's ending the game, and are not long gone."""
    if visit.person.moderator or visit.snapshot.game.cooperative or not await visit.has_begun():
        return []
    asking = _open_requests(visit)
    agreed = {visit.person.id, *(note.by.person for note in asking)}
    return [
        person
        for person, seat in _stakeholders(visit).items()
        if person not in agreed and not _is_long_gone(visit, seat, asking)
    ]


def concede(visit: Visit) -> None:
    """A loss. A computer finishes the seat if the others still have a game to play."""
    require_right_to_concede(visit)
    person = visit.person
    given_up = Seat(name=person.name, owner=person.id, computer="steady", conceded=True)
    own = [seat for seat in visit.seats if not visit.table.seats[seat].borrowed] or visit.seats
    seats = seating.vacate(visit.table, person.id).seats
    seats = tuple(given_up if number in own else seat for number, seat in enumerate(seats))
    visit.table = replace(visit.table, seats=seats)
    left = [seat for seat in seats if not seat.conceded]
    if len(left) >= 2 and any(seat.person for seat in left):
        visit.note("conceded")
    else:
        visit.note("conceded", calls=_absent_players(visit))
        visit.close("conceded")


def require_right_to_concede(visit: Visit) -> None:
    visit.require_running()
    seating.require_seat(visit.table, visit.person)
    if visit.snapshot.game.cooperative:
        raise Refusal("nobody-to-concede-to")


def _absent_players(visit: Visit) -> list[int]:
    """Who would not otherwise learn that the game is over."""
    seats = zip(visit.table.seats, visit.table.waiting.seen, strict=True)
    away = (seat.person for seat, seen in seats if visit.now - seen >= timing.AWAY)
    return [person for person in dict.fromkeys(away) if person and person != visit.person.id]


def _stakeholders(visit: Visit) -> dict[int, int]:
    """The players, and those whose seat was opened without their leaving. Each with a seat."""
    table = visit.table
    last_word = {note.by.person: note.kind for note in table.notes}
    ousted = {note.about.person for note in table.notes if note.kind == "freed"}
    people = {}
    for number, seat in enumerate(table.seats):
        if seat.owner in ousted and seat.owner and last_word.get(seat.owner) != "left":
            people[seat.owner] = number
        if seat.person:
            people[seat.person] = number
    return {person: seat for person, seat in people.items() if not table.seats[seat].conceded}


def _open_requests(visit: Visit) -> list[Note]:
    """The request to end and its agreements. A refusal or a person's move puts an end to them."""
    moves = (move for move in visit.snapshot.recent if move.origin and move.is_public)
    last_move = next((move.number for move in moves), 0)
    asking: list[Note] = []
    for note in visit.table.notes:
        if note.kind == "end-refused":
            asking = []
        elif note.kind in ("end-asked", "end-agreed") and note.revision >= last_move:
            asking.append(note)
    return asking


def _is_long_gone(visit: Visit, seat: int, asking: list[Note]) -> bool:
    """They have long left the game waiting, or the request unanswered."""
    waiting = visit.table.waiting
    if asking and visit.now - asking[0].at >= timing.LONG_ABSENCE:
        return waiting.seen[seat] <= asking[0].at
    silence = visit.now - waiting.seen[seat]
    return min(visit.waited_for(seat), silence) >= timing.LONG_ABSENCE
