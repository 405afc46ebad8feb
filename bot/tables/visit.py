"""One person's stay at a table, under its lock. Changes are saved together when it ends."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from bot.store import Origin, Revision, Snapshot, Store, Table
from bot.tables import seating
from bot.tables.seating import Person
from rules import Refusal
from rules.game import Event, Move
from rules.saving import pack

PAUSE = 180  # Seconds without a move after which players have probably put their phones down.


class Outdated(Refusal):
    """A press on a button that the game has left behind."""


class Visit:
    def __init__(self, store: Store, snapshot: Snapshot, person: Person, now: float) -> None:
        self.snapshot = snapshot
        self.person = person
        self.now = now
        self._store = store
        self._saved = snapshot

    @property
    def table(self) -> Table:
        return self.snapshot.table

    @table.setter
    def table(self, table: Table) -> None:
        if table != self.table:
            self.snapshot = dataclasses.replace(self.snapshot, table=table)

    @property
    def due(self) -> tuple[int, ...]:
        return self.snapshot.game.due(self.snapshot.state)

    @property
    def seats(self) -> list[int]:
        return seating.seats_of(self.table, self.person.id, self.due)

    @property
    def changed(self) -> bool:
        return self.snapshot is not self._saved

    def require_running(self) -> None:
        if self.table.status != "running":
            raise Refusal("game-over")

    def require_say(self) -> None:
        """Players and moderators decide what becomes of a table."""
        if not self.person.moderator and not seating.seats_of(self.table, self.person.id):
            raise Refusal("players-and-moderators-only")

    def sit(self) -> None:
        self.require_running()
        self.table = seating.sit(self.table, self.person, self.due)

    async def require_current(self, origin: Origin, seat: int) -> None:
        """Refuse an earlier button, unless it still means what it said to this seat."""
        snapshot = self.snapshot
        if origin.revision == snapshot.revision:
            return
        since = await self._store.revisions(self.table.id, origin.revision)
        if not since:
            raise Outdated("moved-on")
        if (self.person.id, str(origin)) in [(later.person, later.origin) for later in since]:
            raise Outdated("already-played")
        moment = snapshot.game.moment
        if moment(snapshot.state_at(since[0]), seat) != moment(snapshot.state, seat):
            raise Outdated("moved-on")

    def play(self, moves: Sequence[Move], origin: Origin) -> None:
        """Play one click's moves as one revision: all of them, or none."""
        snapshot, game = self.snapshot, self.snapshot.game
        idle = self.now - snapshot.recent[0].at
        state = snapshot.state
        events: list[Event] = []
        for move in moves:
            state, happened = game.apply(state, move)
            self._require_right_to(move, idle)
            events += happened

        number = snapshot.revision + 1
        table = replace(self.table, paused=self.table.paused or idle >= PAUSE)
        if table.paused and game.chapter(state) != game.chapter(snapshot.state):
            table = replace(table, paused=False, recall=number)
        if game.outcome(state):
            table = replace(table, status="finished")
        position = game.codec.dump_position(state)
        revision = Revision(
            number, self.now, self.person.id, str(origin), pack(moves), pack(events), position
        )
        recent = (revision, *snapshot.recent)
        self.snapshot = dataclasses.replace(snapshot, table=table, recent=recent)

    def _require_right_to(self, move: Move, idle: float) -> None:
        holder = self.table.seats[move.seat].person
        patience = self.snapshot.game.patience(move)
        if holder == self.person.id or (patience is not None and idle >= patience):
            return
        if patience:
            raise Refusal("not-yours-yet", seat=move.seat, seconds=int(patience - idle))
        raise Refusal("not-yours", seat=move.seat)

    def end(self) -> None:
        self.require_running()
        self.require_say()
        self.table = replace(self.table, status="ended", ended_by=self.person.id)

    async def commit(self) -> None:
        if self.changed:
            moved = self.snapshot.revision > self._saved.revision
            self.table = replace(self.table, version=self.table.version + 1)
            await self._store.save(self.table, self.snapshot.recent[0] if moved else None)
