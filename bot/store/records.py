"""A table's record: all that the store keeps of it but its moves."""

from typing import Literal

from msgspec import field

from bot.store.places import Place, PrivatePanels
from rules.computer import Level
from rules.saving import Value

# Finished by the rules, decided before its end, ended undecided, or replaced by a new start.
Status = Literal["running", "finished", "conceded", "ended", "replaced"]
ClockSetting = Literal["5m", "1d", "3d", "off"]


class Seat(Value, frozen=True):
    person: int | None = None
    name: str = ""  # Its holder's; or its owner's, if it is held for them or they conceded.
    borrowed: bool = False  # An extra seat, which a newcomer may take over.
    preferred: bool = False  # Of its holder's seats, the one to move next.
    owner: int | None = None  # Who left this seat or was invited to it, and has first claim.
    computer: Level | None = None
    stand_in: bool = False  # Its computer came during the game, and gives way to anyone.
    held_until: float = 0  # For its owner alone.
    conceded: bool = False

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
    clock: ClockSetting = "off"
    names: tuple[str, ...] = ()  # They are as in `Family`.
    invited_only: bool = False


class Family(Value, frozen=True):
    """Those who play on one person's phone. A seat bears its name only while that person has it."""

    person: int
    names: tuple[str, ...]  # They go by seat. A person who plays too has an empty one.


class FormerHolder(Value, frozen=True):
    """Who held a seat before it changed hands."""

    seat: int
    until: int  # The last revision made while they did.
    holder: Seat


class Named(Value, frozen=True):
    person: int | None = None
    name: str = ""


class Note(Value, frozen=True):
    """Something other than a move that happened at a table."""

    number: int
    kind: str  # An attribute of the text `note`.
    revision: int  # The last before it.
    at: float
    by: Named
    about: Named = Named()
    detail: str = ""
    calls: tuple[int, ...] = ()  # Who is yet to be notified of it.


# What makes a player give up their own gain: a hint, moving for a rival, freeing a rival's seat
# before its time, or having others move for them after they went.
Aid = Literal["hint", "rival", "freed", "stand-in"]
Exit = Literal["conceded", "left", "forfeited"]


class Displacement(Value, frozen=True):
    """A player's seat was freed before its time was up."""

    by: int | None  # This entrant freed it. A moderator from outside is none.
    was_ahead: bool  # The player was ahead of that entrant.
    is_felt: bool = False  # Someone else has since made a decision in the seat.
    had_to_catch: tuple[int, ...] = ()  # The player was not ahead of these bystanders' seats.


class Entrant(Value, frozen=True):
    """Someone who has sat at a competitive table. Their number is their rank of arrival."""

    person: int | None
    name: str
    seat: int  # It is their own, whatever others they borrow.
    rounds: tuple[int, ...] = ()  # They made a decision in each of these.
    met_enough: tuple[int, ...] = ()  # They had had the day's games with these earlier entrants.
    aid: Aid | None = None
    aid_version: int = 0  # The table's versions tell what came first.
    exit: Exit | None = None
    exit_version: int = 0
    exit_round: int | None = None
    displacement: Displacement | None = None
    head_start: tuple[int, ...] = ()  # The seat that they took over was already ahead of these.
    mark: str = ""  # It stands for someone forgotten, who must not then rule on their own game.

    @property
    def is_out(self) -> bool:
        """Someone who has only left can still come back."""
        return self.exit in ("conceded", "forfeited")


class RatingMove(Value, frozen=True):
    """What a game did to a rating. It is kept so that a moderator's ruling can take it back."""

    mu: float  # It was added.
    sigma: float  # It was multiplied by this.


class Placing(Value, frozen=True):
    """One player's result."""

    seat: int
    holder: Seat
    place: int  # It counts from 1, and equals share it.
    entrant: int | None = None
    exit: Exit | None = None
    unrated: str = ""  # It says why their rating cannot rise: an attribute of the text `no-gain`.
    points: tuple[int, int] | None = None  # Their rating went from the first to the second.
    moves: dict[str, RatingMove] = field(default_factory=dict)  # Each period has one.


class Verdict(Value, frozen=True):
    """How a game ended. Every screen, statistic and rating tells this, and nothing else."""

    ending: Literal["played-out", "given-up", "no-result", "awarded", "void"]
    placings: tuple[Placing, ...]  # Each seat has one, then come those who had to share a seat.
    winners: tuple[int, ...]
    with_computers: bool = False
    level: Level | None = None  # It is the strongest computer's. The first release kept none.
    both_sides: bool = False  # One person played for rival seats.
    beaten_record: int | None = None
    ruled: tuple[int, ...] = ()  # A ruling has put these seats first, in this order.


class SeatTime(Value, frozen=True):
    """The time that a seat has kept its table waiting, in seconds."""

    is_due: bool = True
    silent: float = 0  # It counts from their last decision.
    spent: float = 0  # It counts from when the seat became due.
    total: float = 0
    before_chapter: float = 0  # An undo across a chapter gives this back to `spent`.
    paused_until: float = 0
    deadline: int = 0  # The board shows it. It is 0 unless the clock is running.
    is_overdue: bool = False
    is_warned: bool = False


class Clock(Value, frozen=True):
    """Every table counts its seats' time. Only a setting other than "off" limits it."""

    seats: tuple[SeatTime, ...]
    counted_until: float
    setting: ClockSetting = "off"
    chosen: ClockSetting = "off"  # A lull can change the setting, but a rematch starts from this.
    turn_began: float | None = None  # The clock starts once every seat has been taken.
    time_off: float = 0  # The bot has been off this long since the last move.
    pause_wanted_by: tuple[int, ...] = ()  # These are seats.
    ends_at: float = 0  # A tournament's round ends then. Time that is not counted puts it off.


class Match(Value, frozen=True):
    """A table's place in a tournament."""

    tournament: str
    name: str
    round: int  # It counts from 1, as does the table's number.
    number: int
    has_expired: bool = False  # The round's deadline stopped the game.


class Daily(Value, frozen=True):
    day: int  # Since 1970, in UTC.
    counted: bool


class Waiting(Value, frozen=True):
    """What tells whom to call, and when. Each tuple has an item a seat."""

    due_since: tuple[float, ...]
    seen: tuple[float, ...]  # When its holder last pressed something at this table.
    called: tuple[bool, ...]  # Whether they have been called since.
    reminded: int = 0  # Reminders due since the last move.


class Delivery(Value, frozen=True):
    """What the channel may still lack. By default, nothing."""

    owed: bool = False  # The board has changed, and is not yet known to have been shown.
    posting: bool = False  # A new board was sent, and Discord has not said that it has it.
    old_boards: tuple[int, ...] = ()  # Messages whose controls are yet to be taken away.
    failing_since: float | None = None
    retry_at: float = 0


class ThreadState(Value, frozen=True):
    """What Discord is known to show around a table in a thread. Texts are kept as digests."""

    card: str = ""
    title: str = ""
    members: tuple[int, ...] = ()
    check_at: float | None = None  # They are compared with the table then.
    failing_since: float | None = None


class Table(Value, frozen=True, kw_only=True):
    id: str
    version: int = 0  # Grows with every change, moves or not, and guards against lost updates.
    place: Place

    game: str
    options: dict[str, str | int | bool]
    box_mark: str = ""  # Empty for our own components.
    daily: Daily | None = None
    match: Match | None = None
    known_deal: bool = False  # Its players have seen it, so it has no result.
    locale: str
    hints: bool = True  # Whether they are offered.
    hinted: bool = False  # Whether one was taken.

    starter: int | None
    seats: tuple[Seat, ...]
    former: tuple[FormerHolder, ...] = ()  # The earliest first.
    closed: bool = False  # Newcomers may not take borrowed seats over.
    invited_only: bool = False  # Nor may they take any other.
    family: Family | None = None
    notes: tuple[Note, ...] = ()  # The earliest first.
    entrants: tuple[Entrant, ...] | None = ()  # Earlier releases kept none.

    status: Status = "running"
    ended_by: int | None = None
    over_at: float | None = None
    verdict: Verdict | None = None
    carried_on: int = 0  # This revision last took a lost game up again. Its verdict stands.
    rematch: str = ""  # That table's id.
    successor: Start | None = None  # Waits for its author to confirm replacing this idle table.

    waiting: Waiting
    clock: Clock
    delivery: Delivery = Delivery()
    thread: ThreadState = ThreadState()

    @property
    def channel(self) -> int:
        """The board is posted there."""
        assert not isinstance(self.place, PrivatePanels)
        return self.place.channel

    @property
    def round_deadline(self) -> int:
        """It is 0 unless a tournament's time is running at this table."""
        is_counted = self.status == "running" and self.delivery.failing_since is None
        return round(self.clock.ends_at) if is_counted else 0

    @property
    def people(self) -> set[int]:
        """Return everyone whom the table names."""
        named = [self.starter, self.ended_by, self.successor and self.successor.person]
        named += [person for seat in self.seats for person in (seat.person, seat.owner)]
        named += [self.family.person] if self.family else []
        named += [former.holder.person for former in self.former]
        named += [entrant.person for entrant in self.entrants or ()]
        named += [who.person for note in self.notes for who in (note.by, note.about)]
        return {person for person in named if person}

    def holder(self, seat: int, revision: int) -> Seat:
        """Return who sat there when that revision was made."""
        earlier = (f.holder for f in self.former if f.seat == seat and revision <= f.until)
        return next(earlier, self.seats[seat])
