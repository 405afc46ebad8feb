"""A table as it is loaded: its record, with its latest moves."""

from collections.abc import Hashable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from bot.store.records import Table
from rules import GAMES
from rules.game import AnyGame, Event

RECENT = 7  # Revisions loaded with a table: enough for a recap, even if the latest is private.


class Revision(NamedTuple):
    """One press's moves and their result. The bytes are in the game's saved form."""

    number: int
    at: float
    person: int | None
    origin: str  # Which control was pressed. Empty for a computer.
    moves: bytes
    events: bytes
    position: bytes
    is_public: bool  # False for a player's private step.
    restores: int | None = None  # For an undo, the revision that it goes back to.


class Posted(NamedTuple):
    """The live board's message."""

    message: int
    at: float


@dataclass(frozen=True)
class Snapshot:
    """A table as it stands. Its game is decoded on demand, so that a broken one can be ended."""

    table: Table
    box: bytes
    recent: tuple[Revision, ...]  # The latest, then some earlier ones that are public.
    board: Posted | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def revision(self) -> int:
        return self.recent[0].number

    @property
    def last_public(self) -> int:
        return next((revision.number for revision in self.recent if revision.is_public), 0)

    @property
    def last_played_at(self) -> float:
        """Private steps and standing orders do not count, or one player could stall for ever."""
        return next((move.at for move in self.recent if move.is_public), self.recent[0].at)

    @property
    def shown_moves(self) -> list[Revision]:
        """A board draws on as many moves whether the table was just loaded or played at."""
        return [revision for revision in self.recent if revision.is_public][: RECENT - 1]

    @property
    def public(self) -> Hashable:
        """This changes whenever the public board would."""
        table = self.table
        notes = tuple((note.number, note.by, note.about) for note in table.notes)
        settings = table.closed, table.invited_only, table.locale, table.hints, table.clock.setting
        times = tuple((t.deadline, t.is_overdue, t.paused_until) for t in table.clock.seats)
        conduct = tuple((e.name, e.aid, e.exit, e.met_enough) for e in table.entrants or ())
        seating = table.seats, table.former, conduct
        return self.last_public, table.status, seating, notes, settings, times, table.round_deadline

    @cached_property
    def state(self) -> Any:
        return self.state_at(self.recent[0])

    @cached_property
    def due(self) -> tuple[int, ...]:
        return self.game.due(self.state)

    @cached_property
    def state_before(self) -> Any:
        """Go back over the last public move by a person, and all that computers played since."""
        public = self.shown_moves if self.table.status == "running" else []
        for move, earlier in pairwise(public):
            if move.origin or move.restores is not None or earlier is public[-1]:
                return self.state_at(earlier)
        return None

    def with_table(self, table: Table) -> "Snapshot":
        changed = copy(self)  # Which keeps the state, if it has been decoded.
        object.__setattr__(changed, "table", table)
        return changed

    def with_board(self, board: Posted) -> "Snapshot":
        changed = copy(self)
        object.__setattr__(changed, "board", board)
        return changed

    def state_at(self, revision: Revision) -> Any:
        return self.game.codec.load_position(revision.position, self.box)

    def events_of(self, revision: Revision) -> Sequence[Event]:
        return self.game.codec.load_events(revision.events)
