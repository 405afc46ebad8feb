"""What the store keeps of a table."""

from collections.abc import Hashable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from rules import GAMES
from rules.computer import Level
from rules.game import AnyGame, Event
from rules.saving import Value, pack

# Finished by the rules, ended by a person, or replaced by a new start.
Status = Literal["running", "finished", "ended", "replaced"]
NO_EVENTS = pack(())


class Seat(Value, frozen=True):
    person: int | None = None
    name: str = ""
    borrowed: bool = False  # An extra seat, which a newcomer may take over.
    preferred: bool = False  # Of its holder's seats, the one to move next.
    owner: int | None = None  # Who left this open or borrowed seat, and has first claim to it.
    computer: Level | None = None

    @property
    def is_open(self) -> bool:
        return not (self.person or self.computer)


class Start(Value, frozen=True):
    """What someone asked for with a start command."""

    person: int
    name: str
    locale: str
    game: str
    players: int
    options: dict[str, str | int | bool]
    computers: int = 0  # They take the last seats.
    level: Level = "steady"
    hints: bool = True


class Table(Value, frozen=True):
    id: str
    game: str
    guild: int
    channel: int
    options: dict[str, str | int | bool]
    locale: str
    starter: int | None
    seats: tuple[Seat, ...]
    due_since: tuple[float, ...]  # For each seat that is due.
    closed: bool = False  # Newcomers may not take borrowed seats over.
    hints: bool = True
    box_mark: str = ""  # Empty for our own components.
    begun: bool = False  # A person has moved.
    hinted: bool = False
    computer_has_moved: bool = False
    status: Status = "running"
    ended_by: int | None = None
    over_at: float | None = None
    successor: Start | None = None  # Waits for its author to confirm replacing this idle table.
    version: int = 0  # Grows with every change, moves or not, and guards against lost updates.
    paused: bool = False  # A long pause has come in this round.
    recall: int = 0  # The last revision at which absent players were to be called back.
    reminded: int = 0  # Reminders due since the last move.
    wake: float = 0  # When it next needs attention, with nobody pressing anything.

    @property
    def people(self) -> set[int]:
        """Everyone whom it names."""
        named = [self.starter, self.ended_by, self.successor and self.successor.person]
        named += [person for seat in self.seats for person in (seat.person, seat.owner)]
        return {person for person in named if person}


class Origin(NamedTuple):
    """Where a button was pressed. One person's presses there count once."""

    revision: int
    private: bool = False

    def __str__(self) -> str:
        return f"{'panel' if self.private else 'board'} {self.revision}"


class Revision(NamedTuple):
    """One click's moves and their result. The bytes are in the game's saved form."""

    number: int
    at: float
    person: int | None
    origin: str  # Where the pressed button was: see `Origin`.
    moves: bytes
    events: bytes
    position: bytes
    restores: int | None = None  # For an undo, the revision that it goes back to.

    @property
    def is_public(self) -> bool:
        """A move without events is a player's private step."""
        return self.events != NO_EVENTS or self.restores is not None


class Posted(NamedTuple):
    """The live board's message."""

    message: int
    at: float
    revision: int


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
    def public(self) -> Hashable:
        """Changes whenever the public board would."""
        table = self.table
        return self.last_public, table.status, table.seats, table.closed, table.locale, table.hints

    @cached_property
    def state(self) -> Any:
        return self.state_at(self.recent[0])

    @cached_property
    def due(self) -> tuple[int, ...]:
        return self.game.due(self.state)

    def with_table(self, table: Table) -> "Snapshot":
        changed = copy(self)  # Which keeps the state, if it has been decoded.
        object.__setattr__(changed, "table", table)
        return changed

    def state_at(self, revision: Revision) -> Any:
        return self.game.codec.load_position(revision.position, self.box)

    def events_of(self, revision: Revision) -> Sequence[Event]:
        return self.game.codec.load_events(revision.events)
