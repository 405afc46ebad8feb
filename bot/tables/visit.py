"""One person's stay at a table, under its lock. `saving.py` takes over when it ends."""

import dataclasses
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from bot.store import Revision, Snapshot, Store, StoreError, Table, Unconfirmed
from bot.store.records import Delivery, Named, Note, Status, ThreadState
from bot.tables import calls, clock, names, seating, timing, undo
from bot.tables.people import Person
from bot.tables.uptime import Outages
from bot.tables.verdict import entrants, results
from rules import Refusal
from rules.game import Event, Move
from rules.saving import pack

log = logging.getLogger(__name__)

MOST_NOTES = 100  # Kept for a table. The earliest go first.


class Outdated(Refusal):
    """A press on a button that the game has left behind."""


@contextmanager
def even_if_the_game_is_broken() -> Iterator[None]:
    """A game whose code or saved state fails must still be possible to end."""
    try:
        yield
    except (StoreError, Unconfirmed):
        raise
    except Exception as error:
        log.warning("A table goes on without asking its game: %r", error)


class Visit:
    def __init__(
        self,
        store: Store,
        snapshot: Snapshot,
        person: Person,
        now: float,
        outages: Outages = (),
        *,
        is_new: bool = False,
    ) -> None:
        self.snapshot = snapshot
        if snapshot.table.status == "running":
            self.table = clock.advance(snapshot.table, outages, now)
        # Time alone is no change to save, unless the board has to show it.
        self.before = self.snapshot if self.snapshot.public == snapshot.public else snapshot
        self.outages = outages
        self.ruling: results.Ruling | None = None
        self.deciders: set[int] = set()
        self.has_left_an_order = False
        self.known_entrants = len(snapshot.table.entrants or ())
        self.person = person
        self.now = now
        self.store = store
        self.is_new = is_new
        self.erased: int | None = None
        self.has_channel = True
        if self.table.status == "running" and person.id:
            self.table = names.rename(self.table, person.id, person.name)
            if calls.is_thought_away(self.table, person.id, now):
                self.table = calls.mark_seen(self.table, person.id, now)

    @property
    def table(self) -> Table:
        return self.snapshot.table

    @table.setter
    def table(self, table: Table) -> None:
        if table != self.table:
            self.snapshot = self.snapshot.with_table(table)

    @property
    def delivery(self) -> Delivery:
        return self.table.delivery

    @delivery.setter
    def delivery(self, delivery: Delivery) -> None:
        self.table = replace(self.table, delivery=delivery)

    @property
    def named(self) -> Named:
        return Named(self.person.id, self.person.name)

    @property
    def due(self) -> tuple[int, ...]:
        return self.snapshot.due

    @property
    def seats(self) -> list[int]:
        return seating.seats_of(self.table, self.person.id, self.due)

    @property
    def idle(self) -> float:
        return self.now - self.snapshot.recent[0].at

    @property
    def is_neglected(self) -> bool:
        """A start may replace the table. A pause, or time when the bot was off, is no neglect."""
        silences = (time.silent for time in self.table.clock.seats if time.is_due)
        return min(self.idle, max(silences, default=self.idle)) >= timing.IDLE

    @property
    def changed(self) -> bool:
        return self.is_new or self.snapshot is not self.before

    @property
    def is_a_return(self) -> bool:
        """A player has come back after being away for a while."""
        table = self.before.table
        seen = [table.waiting.seen[seat] for seat in seating.seats_of(table, self.person.id)]
        return bool(seen) and table.status == "running" and self.now - max(seen) >= timing.ABSENT

    @property
    def has_authority(self) -> bool:
        return self.person.moderator or (self.person.runs_events and bool(self.table.match))

    @property
    def is_referee(self) -> bool:
        """At their own competitive table, a moderator is only a player."""
        mark = names.mark_of(self.table, self.person.id)
        has_played = any(
            entrant.person == self.person.id or entrant.mark == mark
            for entrant in self.table.entrants or ()
        )
        return self.has_authority and not has_played

    async def has_begun(self) -> bool:
        """A tournament's game counts from the moment when it is dealt."""
        return bool(self.table.match) or await self.store.someone_has_moved(self.table.id)

    async def recall_entrants(self) -> None:
        """A game that began under an earlier release gets them from its history."""
        with even_if_the_game_is_broken():
            history = await self.store.revisions(self.table.id)
            self.table = entrants.from_history(self.snapshot, history)
            self.known_entrants = len(self.table.entrants or ())

    def note(
        self,
        kind: str,
        *,
        by: Named | None = None,
        about: Named | None = None,
        detail: str = "",
        calls: Sequence[int] = (),
    ) -> None:
        """Add a line to the table's history, and perhaps notify some people of it."""
        notes = self.table.notes
        note = Note(
            number=notes[-1].number + 1 if notes else 1,
            kind=kind,
            revision=self.snapshot.revision,
            at=self.now,
            by=by or self.named,
            about=about or Named(),
            detail=detail,
            calls=tuple(calls),
        )
        self.table = replace(self.table, notes=(*notes, note)[-MOST_NOTES:])

    def require_running(self) -> None:
        if self.table.status != "running":
            raise Refusal("game-over")

    def refuse_in_tournament(self) -> None:
        if self.table.match:
            raise Refusal("tournament-fixed")

    def require_player_or_moderator(self) -> None:
        self.require_running()
        if not self.is_referee and not seating.seats_of(self.table, self.person.id):
            raise Refusal("players-and-moderators-only")

    def sit(self, *, asking: bool = False) -> None:
        self.require_running()
        if not self.seats:
            if (entrant := entrants.of(self.table, self.person.id)) and entrant.is_out:
                raise Refusal("you-conceded")
            self.table = seating.sit(self.table, self.person, self.due, asking=asking)
            self.note("joined")

    def leave(self) -> None:
        seating.require_seat(self.table, self.person)
        self._vacate(self.person.id)
        self.note("left")

    def _vacate(self, person: int) -> None:
        self.table = entrants.go(self.snapshot, entrants.number_of(self.table, person), "left")
        self.table = seating.vacate(self.table, person)

    def waited_for(self, seat: int) -> float:
        return self.table.clock.seats[seat].silent if seat in self.due else 0

    def is_absent(self, seat: int) -> bool:
        return self.table.clock.seats[seat].is_overdue or self.waited_for(seat) >= timing.ABSENT

    def free(self, seat: int) -> None:
        """Open a computer's seat, a held one, or those of someone who keeps the table waiting."""
        self.require_player_or_moderator()
        holder = self.table.seats[seat]
        if holder.conceded:
            raise Refusal("seat-conceded")
        if holder.computer or holder.held_until:
            self.table = seating.reopen(self.table, seat)
            self.note("reopened")
            return
        if holder.person is None:
            raise Refusal("seat-already-open")
        if not self.is_absent(seat):
            raise Refusal("not-absent", minutes=timing.ABSENT // timing.MINUTE)
        self.table = replace(self.table, closed=False)
        if self.table.clock.seats[seat].is_overdue or holder.person == self.person.id:
            self._vacate(holder.person)
        else:
            self.table = entrants.displace(self.snapshot, holder.person, by=self.person.id)
            self.table = seating.vacate(self.table, holder.person)
        self.note("freed", about=Named(holder.person, holder.name), calls=[holder.person])

    def close(self, status: Status, by: int | None = None) -> None:
        self.table = replace(self.table, status=status, ended_by=by, over_at=self.now)

    def lose_channel(self) -> None:
        """End the table, if it is not over, and give up showing it."""
        if self.table.status == "running":
            self.close("ended")
        self.has_channel = False
        self.table = replace(self.table, delivery=Delivery(), thread=ThreadState())
        self.table = calls.mark_notified(self.table)

    def erase(self, person: int) -> None:
        self.erased = person
        self.table = names.erase(self.table, person)

    # Moves

    def refuse_double_click(self, origin: str) -> None:
        """The same press again would otherwise be played for a person's next seat."""
        for move in self.snapshot.recent:
            if move.person == self.person.id:
                if move.origin == origin and 0 <= self.now - move.at < timing.DOUBLE_CLICK:
                    raise Outdated("already-played")
                return

    def play(self, moves: Sequence[Move], origin: str = "") -> None:
        """Play one press's moves, or a computer's, as one revision: all of them, or none."""
        snapshot, game = self.snapshot, self.snapshot.game
        state = snapshot.state
        events: list[Event] = []
        for move in moves:
            state, happened = game.apply(state, move)
            if origin:
                self._require_right_to(move)
            events += happened

        revision = Revision(
            number=snapshot.revision + 1,
            at=self.now,
            person=self.person.id if origin else None,
            origin=origin,
            moves=pack(moves),
            events=pack(events),
            position=game.codec.dump_position(state),
            is_public=bool(events),
        )
        self._note_decisions([move.seat for move in moves if game.is_decision(move)])
        self.has_left_an_order |= bool(origin) and not any(map(game.is_decision, moves))
        self._append(revision)
        if game.outcome(state):
            self.close("finished")

    def carry_on(self) -> None:
        moves = self.snapshot.game.carry_on(self.snapshot.state, self.seats[0])
        if not (moves and self.table.status == "finished"):
            raise Refusal("game-over")
        table = replace(self.table, status="running", over_at=None)
        table = replace(table, clock=replace(table.clock, counted_until=self.now))
        self.table = replace(table, carried_on=self.snapshot.revision + 1)
        self.play(moves, "carry-on")

    def _note_decisions(self, seats: Sequence[int]) -> None:
        self.deciders.update(seats)
        if entrants.are_kept(self.snapshot):
            self.table = entrants.follow_seats(self.table)
            table = entrants.note_head_start(self.snapshot, self.person.id) if seats else self.table
            round_number = entrants.round_of(self.snapshot, self.snapshot.recent[0])
            for seat in set(seats):
                table = entrants.decide(table, self.person.id, seat, round_number)
            self.table = table

    def _require_right_to(self, move: Move) -> None:
        holder = self.table.seats[move.seat].person
        patience = self.snapshot.game.patience(move)
        # A last move in the future means that the clock was set back, which locks nobody out.
        has_waited = patience is not None and not -timing.EARLY < self.idle < patience
        if holder == self.person.id or has_waited:
            return
        if patience:
            raise Refusal("not-yours-yet", seat=move.seat, seconds=int(patience - self.idle))
        raise Refusal("not-yours", seat=move.seat)

    async def undo(self) -> None:
        self.require_running()
        seating.require_seat(self.table, self.person)
        move, earlier = await undo.last_move(self.store, self.snapshot, self.person.id)
        revision = Revision(
            number=self.snapshot.revision + 1,
            at=self.now,
            person=self.person.id,
            origin="",
            moves=pack(()),
            events=pack(()),
            position=earlier.position,
            is_public=move.is_public,
            restores=earlier.number,
        )
        self._append(revision)

    def _append(self, revision: Revision) -> None:
        self.snapshot = dataclasses.replace(self.snapshot, recent=(revision, *self.snapshot.recent))
