"""Stopping a game before its end.

A game belongs to those who sit at it and to those who made most of a seat's moves. In a competitive
one, none of them can void it alone. Nor can a newcomer, in any game.
"""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.store import Seat, Store
from bot.store.records import Note
from bot.tables import results, seating, timing
from bot.tables.visit import Visit
from rules import Refusal


@dataclass
class Ending:
    visit: Visit
    authors: list[int | None]  # Of each seat that has not been conceded.
    has_begun: bool
    reachable_since: float  # When the bot last came back to the server.

    @classmethod
    async def of(cls, store: Store, visit: Visit) -> "Ending":
        visit.require_running()
        table = visit.table
        authors = await results.main_authors(store, visit.snapshot)
        pairs = zip(table.seats, authors, strict=True)
        return cls(
            visit,
            authors=[None if seat.conceded else author.person for seat, author in pairs],
            has_begun=await visit.has_begun(),
            reachable_since=await store.servers.returned_at(table.place.guild),
        )

    # Ending with no result

    def require_right_to_end(self) -> None:
        person = self.visit.person.id
        is_deserted = not seating.players(self.visit.table)
        if person not in self.authors and not (is_deserted and person == self.visit.table.starter):
            self.visit.require_player_or_moderator()

    def objectors(self) -> list[int]:
        """Those whose agreement this person still needs."""
        visit = self.visit
        is_an_author = visit.person.id in self.authors
        if visit.person.moderator or not self.has_begun:
            return []
        if is_an_author and visit.snapshot.game.cooperative:
            return []
        agreed = {visit.person.id, *(note.by.person for note in self._requests())}
        if is_an_author:  # Whoever has left has left it to them.
            last_word = {note.by.person: note.kind for note in visit.table.notes}
            agreed |= {person for person, kind in last_word.items() if kind == "left"}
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

    # Conceding

    @property
    def may_concede(self) -> bool:
        return not self.visit.snapshot.game.cooperative and bool(self._own_seats())

    def require_right_to_concede(self) -> None:
        visit = self.visit
        seating.require_seat(visit.table, visit.person)
        if visit.snapshot.game.cooperative:
            raise Refusal("nobody-to-concede-to")
        if not self.has_begun:
            raise Refusal("nothing-to-concede")
        if not self._own_seats():
            raise Refusal("not-yours-to-concede")

    def concede(self) -> None:
        """A loss. A computer finishes the seat if the others still have a game to play."""
        self.require_right_to_concede()
        visit, person, own = self.visit, self.visit.person, self._own_seats()
        given_up = Seat(name=person.name, owner=person.id, computer="steady", conceded=True)
        seats = seating.vacate(visit.table, person.id).seats
        seats = tuple(given_up if number in own else seat for number, seat in enumerate(seats))
        visit.table = replace(visit.table, seats=seats)
        has_other_people = any(other != person.id for other in self._stakeholders())
        if len(seats) - sum(seat.conceded for seat in seats) >= 2 and has_other_people:
            visit.note("conceded")
        else:
            visit.note("conceded", calls=self._absent())
            visit.close("conceded")

    def _own_seats(self) -> list[int]:
        person = self.visit.person.id
        return [s for s in seating.seats_of(self.visit.table, person) if self.authors[s] == person]

    # Who is concerned

    def _stakeholders(self) -> list[int]:
        people = dict.fromkeys([*seating.players(self.visit.table), *self.authors])
        return [person for person in people if person]

    def _absent(self) -> list[int]:
        """Who would not otherwise learn that the game is over."""
        others = (person for person in self._stakeholders() if person != self.visit.person.id)
        return [person for person in others if self.visit.now - self._seen(person) >= timing.AWAY]

    def _seen(self, person: int) -> float:
        table = self.visit.table
        return max((table.waiting.seen[s] for s in seating.seats_of(table, person)), default=0)

    def _is_long_gone(self, person: int) -> bool:
        """They have been silent for long, while the game or a request to end it awaited them."""
        visit = self.visit
        if visit.now - max(self._seen(person), self.reachable_since) < timing.LONG_ABSENCE:
            return False
        waits = [visit.waited_for(seat) for seat in seating.seats_of(visit.table, person)]
        waits += [visit.now - request.at for request in self._requests()]
        return max(waits, default=0) >= timing.LONG_ABSENCE

    def _requests(self) -> list[Note]:
        """The request to end, then its agreements. A refusal or a person's move withdraws it."""
        moves = (move for move in self.visit.snapshot.recent if move.origin and move.is_public)
        last_move = next((move.number for move in moves), 0)
        requests: list[Note] = []
        for note in self.visit.table.notes:
            if note.kind == "end-refused":
                requests = []
            elif note.kind in ("end-asked", "end-agreed") and note.revision >= last_move:
                requests.append(note)
        return requests
