"""One person's stay at a table, under its lock. Changes are saved together when it ends."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from bot.store import Origin, Result, Revision, Snapshot, Store, Table
from bot.store.records import NO_EVENTS, Status
from bot.tables import seating, timing, undo
from bot.tables.seating import Person
from rules import Refusal
from rules.game import Event, Move
from rules.saving import pack


class Outdated(Refusal):
    """A press on a button that the game has left behind."""


class Visit:
    def __init__(self, store: Store, snapshot: Snapshot, person: Person, now: float) -> None:
        self.snapshot = snapshot
        self.before = snapshot
        self.person = person
        self.now = now
        self._store = store

    @property
    def table(self) -> Table:
        return self.snapshot.table

    @table.setter
    def table(self, table: Table) -> None:
        if table != self.table:
            self.snapshot = self.snapshot.with_table(table)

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
        return self.snapshot is not self.before

    def require_running(self) -> None:
        if self.table.status != "running":
            raise Refusal("game-over")

    def require_say(self) -> None:
        """Players and moderators decide what becomes of a table."""
        self.require_running()
        if not self.person.moderator and not seating.seats_of(self.table, self.person.id):
            raise Refusal("players-and-moderators-only")

    def sit(self, *, asking: bool = False) -> None:
        self.require_running()
        self.table = seating.sit(self.table, self.person, self.due, asking=asking)

    def waited_for(self, seat: int) -> float:
        return self.now - self.table.due_since[seat] if seat in self.due else 0

    def free(self, seat: int) -> None:
        """Open a computer's seat, or those of someone who keeps the table waiting."""
        self.require_say()
        if self.table.seats[seat].computer:
            self.table = seating.unseat_computer(self.table, seat)
            return
        if (absent := self.table.seats[seat].person) is None:
            raise Refusal("seat-already-open")
        if self.waited_for(seat) < timing.ABSENT:
            raise Refusal("not-absent", minutes=timing.ABSENT // timing.MINUTE)
        self.table = seating.vacate(self.table, absent)

    def close(self, status: Status, by: int | None = None) -> None:
        self.table = replace(self.table, status=status, ended_by=by, over_at=self.now)

    # Moves

    async def require_current(self, origin: Origin, seat: int) -> None:
        """Refuse an earlier button, unless it still means what it said to this seat."""
        snapshot = self.snapshot
        if origin.revision == snapshot.revision:
            return
        since = await self._store.revisions(self.table.id, origin.revision)
        if not since or any(later.restores is not None for later in since[1:]):
            raise Outdated("moved-on")
        if (self.person.id, str(origin)) in [(later.person, later.origin) for later in since]:
            raise Outdated("already-played")
        moment = snapshot.game.moment
        if moment(snapshot.state_at(since[0]), seat) != moment(snapshot.state, seat):
            raise Outdated("moved-on")

    def play(self, moves: Sequence[Move], origin: Origin | None = None) -> None:
        """Play one click's moves, or a computer's, as one revision: all of them, or none."""
        snapshot, game = self.snapshot, self.snapshot.game
        state = snapshot.state
        events: list[Event] = []
        for move in moves:
            state, happened = game.apply(state, move)
            if origin:
                self._require_right_to(move)
            events += happened

        self.table = replace(self.table, **{"begun" if origin else "computer_has_moved": True})
        if self.idle >= timing.PAUSE:
            self.table = replace(self.table, paused=True)
        if self.table.paused and game.chapter(state) != game.chapter(snapshot.state):
            self.table = replace(self.table, paused=False, recall=snapshot.revision + 1)
        self._append(str(origin or ""), pack(moves), pack(events), game.codec.dump_position(state))
        if game.outcome(state):
            self.close("finished")

    def _require_right_to(self, move: Move) -> None:
        holder = self.table.seats[move.seat].person
        patience = self.snapshot.game.patience(move)
        if holder == self.person.id or (patience is not None and self.idle >= patience):
            return
        if patience:
            raise Refusal("not-yours-yet", seat=move.seat, seconds=int(patience - self.idle))
        raise Refusal("not-yours", seat=move.seat)

    async def undo(self) -> None:
        self.require_running()
        seating.require_seat(self.table, self.person)
        earlier = await undo.before_last_move(self._store, self.snapshot, self.person.id)
        self._append("", pack(()), NO_EVENTS, earlier.position, restores=earlier.number)

    def _append(
        self, origin: str, moves: bytes, events: bytes, position: bytes, restores: int | None = None
    ) -> None:
        number, person = self.snapshot.revision + 1, self.person.id or None
        revision = Revision(number, self.now, person, origin, moves, events, position, restores)
        table, recent = replace(self.table, reminded=0), (revision, *self.snapshot.recent)
        self.snapshot = dataclasses.replace(self.snapshot, table=table, recent=recent)

    # Saving

    async def commit(self) -> None:
        if not self.changed:
            return
        before, moved = self.before.table, self.snapshot.revision > self.before.revision
        if self.table.status == "running" and (moved or self.table.seats != before.seats):
            self._restart_clocks(moved=moved)
        self.table = replace(self.table, version=before.version + 1)
        self.table = replace(self.table, wake=timing.next_wake(self.snapshot))
        await self._store.save(
            self.table,
            self.snapshot.recent[0] if moved else None,
            newcomers=self.table.people - before.people,
            outcome=self._results() if moved and self.table.status == "finished" else (),
        )

    def _restart_clocks(self, *, moved: bool) -> None:
        """A seat's wait begins when it becomes due, changes hands, or its holder moves."""
        table, before = self.table, self.before
        since = [
            self.now
            if number not in before.due
            or seat.person != before.table.seats[number].person
            or (moved and seat.person == self.person.id)
            else table.due_since[number]
            for number, seat in enumerate(table.seats)
        ]
        self.table = replace(table, due_since=tuple(since))

    def _results(self) -> list[Result]:
        table, game, state = self.table, self.snapshot.game, self.snapshot.state
        outcome = game.outcome(state)
        assert outcome
        aid = int(table.hinted), int(table.computer_has_moved)
        played = table.guild, table.game, game.variant(state), table.box_mark, *aid, self.now
        return [
            Result(
                *(table.id, number, *played),
                *(seat.person, seat.name, int(bool(seat.computer))),
                *(score, int(number in outcome.winners)),
            )
            for number, (seat, score) in enumerate(zip(table.seats, outcome.scores, strict=True))
        ]
