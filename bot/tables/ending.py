"""Stopping a game before its end: by agreement, by a concession or a claim, or as it lapses.

A game belongs to those who sit at it and to those whose result a seat's is. In a competitive one,
none of them can void it alone. Nor can a newcomer, in any game.
"""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.store import Seat, Store
from bot.store.records import Entrant, Exit, Named, Note, Status
from bot.tables import seating, timing
from bot.tables.uptime import time_off
from bot.tables.verdict import entrants
from bot.tables.verdict.authors import Authors
from bot.tables.visit import Visit, even_if_the_game_is_broken
from rules import Refusal


@dataclass
class Ending:
    visit: Visit
    owners: list[int | None]  # A seat that has been conceded has none.
    has_begun: bool
    opened_at: float

    @classmethod
    async def of(cls, store: Store, visit: Visit) -> "Ending":
        visit.require_running()
        seats = visit.table.seats
        holders, history = list(seats), await store.revisions(visit.table.id)
        with even_if_the_game_is_broken():
            authors = Authors(visit.snapshot, history)
            holders = [authors.owner(seat)[0] for seat in range(len(seats))]
        owners = [None if s.conceded else h.person for s, h in zip(seats, holders, strict=True)]
        return cls(visit, owners, await visit.has_begun(), opened_at=history[0].at)

    # Ending with no result

    def require_right_to_end(self) -> None:
        if not self.visit.is_referee:
            self.visit.refuse_in_tournament()
        person = self.visit.person.id
        is_deserted = not seating.players(self.visit.table)
        if person not in self.owners and not (is_deserted and person == self.visit.table.starter):
            self.visit.require_player_or_moderator()

    def objectors(self) -> list[int]:
        """List those whose agreement this person still needs."""
        visit = self.visit
        is_an_owner = visit.person.id in self.owners
        if visit.is_referee or not self.has_begun:
            return []
        if is_an_owner and visit.snapshot.game.cooperative:
            return []
        agreed: set[int | None] = {visit.person.id, *(note.by.person for note in self._requests())}
        if is_an_owner:  # Whoever has left has left it to them.
            agreed |= {entrant.person for entrant in visit.table.entrants or () if entrant.exit}
        return [p for p in self._stakeholders() if p not in agreed and not self._is_long_gone(p)]

    def end(self, *, only_agreeing: bool) -> None:
        """End the game, or else ask those whose agreement that takes."""
        visit, requests = self.visit, self._requests()
        self.require_right_to_end()
        if only_agreeing and not requests:
            raise Refusal("end-request-lapsed")
        if not (others := self.objectors()):
            visit.note("ended", calls=self._absent())
            visit.close("ended", by=visit.person.id)
        elif not requests:
            visit.note("end-asked", calls=others)
        elif visit.person.id not in [note.by.person for note in requests]:
            visit.note("end-agreed")

    def play_on(self) -> None:
        person = self.visit.person.id
        if person not in self._stakeholders():
            raise Refusal("not-seated")
        if not (requests := self._requests()):
            raise Refusal("end-request-lapsed")
        asker = requests[0].by.person
        self.visit.note("end-refused", calls=[asker] if asker and asker != person else [])

    # Conceding and claiming

    @property
    def may_concede(self) -> bool:
        visit = self.visit
        is_seated = bool(seating.seats_of(visit.table, visit.person.id))
        return not visit.snapshot.game.cooperative and is_seated and visit.person.id in self.owners

    def require_right_to_concede(self) -> None:
        visit = self.visit
        seating.require_seat(visit.table, visit.person)
        if visit.snapshot.game.cooperative:
            raise Refusal("nobody-to-concede-to")
        if not self.has_begun:
            raise Refusal("nothing-to-concede")
        if not self.may_concede:
            raise Refusal("not-yours-to-concede")

    def concede(self) -> None:
        self.require_right_to_concede()
        self.concede_for(self.visit.person.id)

    def concede_for(self, person: int, note: str = "conceded") -> None:
        """Someone who has left has nothing to give up, unless a seat's result is still theirs."""
        entrant = entrants.of(self.visit.table, person)
        is_in = entrant and not entrant.is_out and (not entrant.exit or person in self.owners)
        if entrant and is_in and self.has_begun:
            self._put_out(person, "conceded")
            goes_on = self._goes_on()
            self.visit.note(
                note, by=Named(person, entrant.name), calls=[] if goes_on else self._absent()
            )
            if not goes_on:
                self.visit.close("ended")

    def claim(self) -> None:
        """Everyone whose time is up forfeits."""
        visit, table = self.visit, self.visit.table
        is_an_organiser = table.match and visit.is_referee
        if not (is_an_organiser or entrants.is_displaced(table, visit.person.id)):
            seating.require_seat(table, visit.person)
        overdue = (seat for seat, time in enumerate(table.clock.seats) if time.is_overdue)
        numbers = {entrants.answering_for(table, seat) for seat in overdue}
        absentees = [e for number, e in enumerate(table.entrants or ()) if number in numbers]
        if not absentees:
            raise Refusal("nobody-is-overdue")
        if visit.person.id in [absentee.person for absentee in absentees]:
            raise Refusal("you-are-overdue")
        for absentee in absentees:
            assert absentee.person
            self._put_out(absentee.person, "forfeited")
            about = Named(absentee.person, absentee.name)
            visit.note("claimed", about=about, calls=[absentee.person])
        if self._goes_on():
            return
        if all(map(self._never_came, absentees)) and not any(e.exit for e in table.entrants or ()):
            visit.table = table
            visit.note("ended")
        visit.close("ended")

    def _never_came(self, entrant: Entrant) -> bool:
        """A rematch seats people without asking them, which must not cost them a defeat."""
        seen = self.visit.table.waiting.seen[entrant.seat]
        return not entrant.rounds and seen < self.opened_at

    def _put_out(self, person: int, how: Exit) -> None:
        """A computer is to finish the seats whose results are theirs."""
        visit, entrant = self.visit, entrants.of(self.visit.table, person)
        assert entrant
        table = entrants.go(visit.snapshot, entrants.number_of(visit.table, person), how)
        seats = list(seating.vacate(table, person).seats)
        for number, owner in enumerate(self.owners):
            if owner == person:
                self.owners[number] = None
                if not seats[number].person:
                    given_up = Seat(name=entrant.name, owner=person, conceded=True)
                    seats[number] = replace(given_up, computer="steady")
        visit.table = replace(table, seats=tuple(seats))

    def _goes_on(self) -> bool:
        rivals = sum(not seat.conceded for seat in self.visit.table.seats)
        return rivals >= 2 and bool(self._stakeholders())

    # Who is concerned

    def _stakeholders(self) -> list[int]:
        people = dict.fromkeys([*seating.players(self.visit.table), *self.owners])
        return [person for person in people if person]

    def _absent(self) -> list[int]:
        """List those who would not otherwise learn that the game is over."""
        others = (person for person in self._stakeholders() if person != self.visit.person.id)
        return [person for person in others if self.visit.now - self._seen(person) >= timing.AWAY]

    def _seen(self, person: int) -> float:
        table = self.visit.table
        return max((table.waiting.seen[s] for s in seating.seats_of(table, person)), default=0)

    def _is_long_gone(self, person: int) -> bool:
        """They have been silent for long while the game awaited them.

        So may a request to end it, unless either of them has a rated game at stake. Nobody is
        silent whom a rival has put out of their seat.
        """
        visit, table = self.visit, self.visit.table
        if entrants.is_displaced(table, person):
            return False
        if self._time_since(self._seen(person)) < timing.LONG_ABSENCE:
            return False
        theirs = [
            number
            for number, seat in enumerate(table.seats)
            if seat.person == person or (seat.is_open and self.owners[number] == person)
        ]
        waits = [visit.waited_for(seat) for seat in theirs]
        both = entrants.of(table, visit.person.id), entrants.of(table, person)
        if not any(entrant and len(entrant.rounds) >= entrants.FEWEST_ROUNDS for entrant in both):
            waits += [self._time_since(request.at) for request in self._requests()]
        return max(waits, default=0) >= timing.LONG_ABSENCE

    def _time_since(self, time: float) -> float:
        return self.visit.now - time - time_off(self.visit.outages, time, self.visit.now)

    def _requests(self) -> list[Note]:
        """Give the request to end, then its agreements. A refusal or a move withdraws them."""
        moves = (move for move in self.visit.snapshot.recent if move.origin and move.is_public)
        last_move = next((move.number for move in moves), 0)
        requests: list[Note] = []
        for note in self.visit.table.notes:
            if note.kind == "end-refused":
                requests = []
            elif note.kind in ("end-asked", "end-agreed") and note.revision >= last_move:
                requests.append(note)
        return requests


def lapse(visit: Visit, status: Status) -> None:
    """Close a table that nobody plays at any more. Whoever alone kept it waiting forfeits."""
    table = visit.table
    waited = [seat for seat, time in enumerate(table.clock.seats) if time.is_due]
    awaited = {entrants.answering_for(table, seat) for seat in waited}
    has_rivals = len(table.entrants or ()) > 1
    # Time when the game was paused, or could not be shown, is nobody's fault.
    is_to_blame = any(table.clock.seats[seat].silent >= timing.LONG_ABSENCE for seat in waited)
    if has_rivals and is_to_blame and len(awaited) == 1:
        visit.table = entrants.go(visit.snapshot, awaited.pop(), "forfeited")
    visit.close(status)


def expire_if_due(visit: Visit) -> None:
    """At a round's deadline, whoever has taken the most time forfeits. The rest go by score.

    Those who are already out count too, or a staller could pass the forfeit on by conceding.
    """
    table = visit.table
    if not (table.match and 0 < table.round_deadline <= visit.now + timing.EARLY):
        return
    times = [round(table.clock.seats[entrant.seat].total) for entrant in table.entrants or ()]
    for number, time in enumerate(times):
        if time == max(times):
            visit.table = entrants.go(visit.snapshot, number, "forfeited")
    visit.table = replace(visit.table, match=replace(table.match, has_expired=True))
    visit.note("expired", calls=seating.players(table))
    visit.close("ended")
