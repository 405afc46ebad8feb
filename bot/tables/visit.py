"""One person's stay at a table, under its lock. Changes are saved together when it ends."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from bot.store import Change, Revision, Snapshot, Store, Table
from bot.store.records import Delivery, Named, Note, Status
from bot.tables import calls, names, results, seating, timing, undo, waking
from bot.tables.people import Person
from rules import Refusal
from rules.game import Event, Move
from rules.saving import pack

MOST_NOTES = 100  # Kept for a table. The earliest go first.


class Outdated(Refusal):
    """A press on a button that the game has left behind."""


class Visit:
    def __init__(
        self, store: Store, snapshot: Snapshot, person: Person, now: float, *, is_new: bool = False
    ) -> None:
        self.snapshot = snapshot
        self.before = snapshot
        self.person = person
        self.now = now
        self._store = store
        self._is_new = is_new
        self._erased: int | None = None
        self._has_channel = True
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
    def due(self) -> tuple[int, ...]:
        return self.snapshot.due

    @property
    def seats(self) -> list[int]:
        return seating.seats_of(self.table, self.person.id, self.due)

    @property
    def idle(self) -> float:
        return self.now - self.snapshot.recent[0].at

    @property
    def changed(self) -> bool:
        return self._is_new or self.snapshot is not self.before

    @property
    def is_a_return(self) -> bool:
        """A player has come back after being away for a while."""
        table = self.before.table
        seen = [table.waiting.seen[seat] for seat in seating.seats_of(table, self.person.id)]
        return bool(seen) and table.status == "running" and self.now - max(seen) >= timing.ABSENT

    async def has_begun(self) -> bool:
        return await self._store.someone_has_moved(self.table.id)

    def note(
        self, kind: str, *, about: Named | None = None, detail: str = "", calls: Sequence[int] = ()
    ) -> None:
        """Add a line to the table's history, and perhaps notify some people of it."""
        notes = self.table.notes
        note = Note(
            number=notes[-1].number + 1 if notes else 1,
            kind=kind,
            revision=self.snapshot.revision,
            at=self.now,
            by=self._named,
            about=about or Named(),
            detail=detail,
            calls=tuple(calls),
        )
        self.table = replace(self.table, notes=(*notes, note)[-MOST_NOTES:])

    def require_running(self) -> None:
        if self.table.status != "running":
            raise Refusal("game-over")

    def require_player_or_moderator(self) -> None:
        self.require_running()
        if not self.person.moderator and not seating.seats_of(self.table, self.person.id):
            raise Refusal("players-and-moderators-only")

    def sit(self, *, asking: bool = False) -> None:
        self.require_running()
        if not self.seats:
            self.table = seating.sit(self.table, self.person, self.due, asking=asking)
            self.note("joined")

    def waited_for(self, seat: int) -> float:
        return self.now - self.table.waiting.due_since[seat] if seat in self.due else 0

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
        if self.waited_for(seat) < timing.ABSENT:
            raise Refusal("not-absent", minutes=timing.ABSENT // timing.MINUTE)
        self.table = seating.vacate(replace(self.table, closed=False), holder.person)
        self.note("freed", about=Named(holder.person, holder.name), calls=[holder.person])

    def close(self, status: Status, by: int | None = None) -> None:
        self.table = replace(self.table, status=status, ended_by=by, over_at=self.now)

    def lose_channel(self) -> None:
        """End the table, if it is not over, and give up showing it."""
        if self.table.status == "running":
            self.close("ended")
        self._has_channel = False
        self.delivery = Delivery()
        self.table = calls.mark_notified(self.table)

    def erase(self, person: int) -> None:
        self._erased = person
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
            person=self.person.id or None,
            origin=origin,
            moves=pack(moves),
            events=pack(events),
            position=game.codec.dump_position(state),
            is_public=bool(events),
        )
        self._append(revision)
        if game.outcome(state):
            self.close("finished")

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
        move, earlier = await undo.last_move(self._store, self.snapshot, self.person.id)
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

    # Saving

    async def finish(self) -> Change:
        """Work out what follows from the changes, and return all that there is to save."""
        if self._is_new:
            wake = waking.next_wake(self.snapshot, self.now)
            return Change(
                self.snapshot, wake, moved=True, newcomers=self.table.people, renamed=self._named
            )
        before, moved = self.before, self.snapshot.revision > self.before.revision
        reseated = self.table.seats != before.table.seats
        if reseated:
            self.table = seating.remember_holders(self.table, before.table.seats, before.revision)
        if self._erased:  # Or they would now be remembered as a former holder.
            self.table = names.erase(self.table, self._erased)
        if self.table.status == "running" and (moved or reseated):
            waiting = calls.restart_waits(before, self.snapshot, self.person.id, self.now)
            self.table = replace(self.table, waiting=waiting)
        self.table = calls.mark_seen(self.table, self.person.id, self.now)
        if self._has_channel and self._changes_the_board():
            self.delivery = replace(self.delivery, owed=True)
        self.table = replace(self.table, version=before.table.version + 1)

        change = Change(
            self.snapshot,
            wake=waking.next_wake(self.snapshot, self.now),
            moved=moved,
            newcomers=self.table.people - before.table.people,
            renamed=self._named if reseated and self.person.id else None,
        )
        if before.table.status == "running" and self.table.status in ("finished", "conceded"):
            change = await results.with_results(self._store, change, self.now)
            self.snapshot = change.snapshot
        return change

    @property
    def _named(self) -> Named:
        return Named(self.person.id, self.person.name)

    def _changes_the_board(self) -> bool:
        """A last board stays as it was posted."""
        has_a_board = self.before.table.status == "running" and self.table.place.board == "message"
        return has_a_board and self.snapshot.public != self.before.public
