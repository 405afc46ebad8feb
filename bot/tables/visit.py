"""One person's stay at a table, under its lock. Changes are saved together when it ends."""

import dataclasses
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from bot.store import Change, Revision, Snapshot, Store, StoreError, Table, Unconfirmed
from bot.store.pairings import Pairing
from bot.store.places import Thread
from bot.store.records import Delivery, Named, Note, Status, ThreadState
from bot.tables import calls, clock, keepsakes, matches, names, seating, timing, undo, waking
from bot.tables.people import Person
from bot.tables.uptime import Outages
from bot.tables.verdict import entrants, fairness, placing, results, tries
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
        self._deciders: set[int] = set()
        self._has_left_an_order = False
        self._known_entrants = len(snapshot.table.entrants or ())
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
    def is_neglected(self) -> bool:
        """A start may replace the table. A pause, or time when the bot was off, is no neglect."""
        silences = (time.silent for time in self.table.clock.seats if time.is_due)
        return min(self.idle, max(silences, default=self.idle)) >= timing.IDLE

    @property
    def changed(self) -> bool:
        return self._is_new or self.snapshot is not self.before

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
        return bool(self.table.match) or await self._store.someone_has_moved(self.table.id)

    async def recall_entrants(self) -> None:
        """A game that began under an earlier release gets them from its history."""
        with even_if_the_game_is_broken():
            history = await self._store.revisions(self.table.id)
            self.table = entrants.from_history(self.snapshot, history)
            self._known_entrants = len(self.table.entrants or ())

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
            by=by or self._named,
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
        self._has_channel = False
        self.table = replace(self.table, delivery=Delivery(), thread=ThreadState())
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
            person=self.person.id if origin else None,
            origin=origin,
            moves=pack(moves),
            events=pack(events),
            position=game.codec.dump_position(state),
            is_public=bool(events),
        )
        self._note_decisions([move.seat for move in moves if game.is_decision(move)])
        self._has_left_an_order |= bool(origin) and not any(map(game.is_decision, moves))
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
        self._deciders.update(seats)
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
        before = self.before
        reseated = self.table.seats != before.table.seats
        if reseated:
            self.table = seating.remember_holders(self.table, before.table.seats, before.revision)
        if self._erased:  # Or they would now be remembered as a former holder.
            self.table = names.erase(self.table, self._erased)
        pairings = await self._follow_the_players(reseated=reseated or self._is_new)
        # Someone who leaves a standing order looks away at once, and counts on being called.
        away_for = timing.WATCHING + timing.EARLY if self._has_left_an_order else 0
        self.table = calls.mark_seen(self.table, self.person.id, self.now - away_for)
        if self._has_channel and self._changes_the_board():
            self.delivery = replace(self.delivery, owed=True)
        if self._has_channel and self._may_change_the_card():
            self.table = replace(self.table, thread=replace(self.table.thread, check_at=self.now))
        if not self._is_new:
            self.table = replace(self.table, version=before.table.version + 1)

        change = Change(
            self.snapshot,
            wake=waking.next_wake(self.snapshot, self.now),
            moved=self.snapshot.revision - before.revision + self._is_new,
            newcomers=self.table.people - (set() if self._is_new else before.table.people),
            new_pairings=pairings,
            renamed=self._named if (reseated or self._is_new) and self.person.id else None,
            has_arrived=self.table.place.key != before.table.place.key
            or self.table.carried_on != before.table.carried_on,
        )
        has_just_ended = before.table.status == "running" != self.table.status
        if (has_just_ended and not self.table.carried_on) or self.ruling is not None:
            change = await self._settle(change)
            self.snapshot = change.snapshot
        if has_just_ended:
            change = change._replace(new_keepsakes=keepsakes.earned(self.snapshot))
        if self.table.match:
            report = matches.report_of(self.snapshot)
            change = change._replace(report=None if report == matches.report_of(before) else report)
        return change

    async def _follow_the_players(self, *, reseated: bool) -> list[Pairing]:
        if self.table.status != "running":
            self.table = clock.stop(self.table)
            return []
        pairings: list[Pairing] = []
        if reseated:
            self._cancel_orders_of_those_gone()
        if reseated and entrants.are_kept(self.snapshot):
            self.table, pairings = await fairness.pair_up(
                self._store, entrants.follow_seats(self.table), self._known_entrants, self.now
            )
        if reseated or self.snapshot.revision > self.before.revision:
            waiting = calls.restart_waits(self.before, self.snapshot, self.person.id, self.now)
            self.table = replace(self.table, waiting=waiting)
        with even_if_the_game_is_broken():
            self.table = clock.follow(self.before, self.snapshot, self._deciders, self.now)
        return pairings

    def _cancel_orders_of_those_gone(self) -> None:
        holders = zip(self.before.table.seats, self.table.seats, strict=True)
        gone = [seat for seat, (old, new) in enumerate(holders) if old.person != new.person]
        game, state = self.snapshot.game, self.snapshot.state
        if moves := [move for seat in gone for move in game.cancel_orders(state, seat)]:
            self.play(moves)

    async def _settle(self, change: Change) -> Change:
        if self.table.daily:
            return await tries.settle(self._store, change)
        if self.table.status == "finished" or self.ruling is not None:
            return await results.settle(self._store, change, self.ruling)
        with even_if_the_game_is_broken():
            if placing.has_an_exit(self.snapshot):
                return await results.settle(self._store, change, ruling=None)
        return change._replace(settlement=results.NO_RESULT)

    @property
    def _named(self) -> Named:
        return Named(self.person.id, self.person.name)

    def _may_change_the_card(self) -> bool:
        def shown(t: Table) -> object:
            return (
                t.place,
                t.status,
                t.seats,
                t.closed,
                t.invited_only,
                t.locale,
                t.starter,
                t.verdict,
            )

        if not isinstance(self.table.place, Thread):
            return False
        is_news = self._is_new or self.ruling is not None
        return is_news or shown(self.table) != shown(self.before.table)

    def _changes_the_board(self) -> bool:
        """A last board stays as it was posted, unless a moderator rules on its game."""
        is_live = (
            "running" in (self.before.table.status, self.table.status) or self.ruling is not None
        )
        has_a_board = is_live and self.table.place.board == "message"
        return has_a_board and self.snapshot.public != self.before.public
