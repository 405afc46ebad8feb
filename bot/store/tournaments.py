"""A tournament is one record, which outlives its tables. They report to it as they are saved."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec import json
from msgspec.structs import replace

from bot.store.agenda import Agenda
from bot.store.database import Query, Rows
from bot.store.errors import Conflict
from bot.store.records import ClockSetting, Delivery, Match
from rules.bags import put
from rules.saving import Unreadable, Value, pack, unpack


class Player(Value, frozen=True):
    person: int | None
    name: str
    exit: Literal["withdrew", "removed"] | None = None


class Finish(Value, frozen=True):
    """It is one seat's line in its table's verdict."""

    place: int
    score: int | None = None  # A game that was cut short has none, but giving it up scores 0.
    forfeited: bool = False


class Report(Value, frozen=True):
    """A table tells this much to its tournament."""

    thread: int = 0
    ends_at: int = 0  # It is 0 while the bot cannot write there.
    out: tuple[int, ...] = ()  # These seats have conceded or forfeited.
    finishes: tuple[Finish, ...] = ()  # Each seat has one, once the game is over.
    is_undecided: bool = False  # It was voided, or stopped with no winner.


class Fixture(Value, frozen=True):
    table_id: str
    players: tuple[int, ...]  # Each seat has its player's number.
    report: Report = Report()


class Round(Value, frozen=True):
    fixtures: tuple[Fixture, ...]
    byes: tuple[int, ...] = ()

    def includes(self, player: int) -> bool:
        return player in self.byes or any(player in fixture.players for fixture in self.fixtures)


class Tournament(Value, frozen=True, kw_only=True):
    id: str
    version: int = 0
    guild: int
    channel: int
    organiser: int | None

    name: str
    game: str
    locale: str
    round_count: int
    table_size: int
    clock: ClockSetting
    round_length: float
    begins_at: float

    # A "late" one had too few players when its time came, and waits for its organiser.
    status: Literal["open", "late", "running", "finished", "stopped"] = "open"
    players: tuple[Player, ...] = ()
    rounds: tuple[Round, ...] = ()

    message: int = 0
    shown: str = ""  # It is a digest of what that message is known to say.
    delivery: Delivery = Delivery(owed=True)
    announced: tuple[str, ...] = ()  # These notifications have been sent.

    @property
    def is_signing_up(self) -> bool:
        return self.status in ("open", "late")

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "stopped")

    @property
    def under_way(self) -> list[Fixture]:
        return [f for round_ in self.rounds[-1:] for f in round_.fixtures if not f.report.finishes]

    @property
    def people(self) -> set[int]:
        named = [self.organiser, *(player.person for player in self.players)]
        return {person for person in named if person}

    def number_of(self, person: int) -> int | None:
        return next((n for n, player in enumerate(self.players) if player.person == person), None)

    def is_at_a_table(self, person: int) -> bool:
        """They have a game under way, and have not given it up."""
        return any(
            self.players[number].person == person and seat not in fixture.report.out
            for fixture in self.under_way
            for seat, number in enumerate(fixture.players)
        )

    def owing(self) -> "Tournament":
        """Its message is to be brought up to date at once."""
        return replace(self, delivery=replace(self.delivery, owed=True, retry_at=0))

    def without(self, person: int) -> "Tournament":
        """Leave no trace of this person. Their points stay, since others' tie-breaks use them."""
        players = (
            Player(None, "", p.exit or (None if self.is_over else "withdrew"))
            if p.person == person
            else p
            for p in self.players
        )
        kept = tuple(player for player in players if player.person or not self.is_signing_up)
        organiser = None if self.organiser == person else self.organiser
        return replace(self, players=kept, organiser=organiser).owing()

    def with_report(self, round_number: int, table_number: int, report: Report) -> "Tournament":
        round_ = self.rounds[round_number - 1]
        fixture = replace(round_.fixtures[table_number - 1], report=report)
        round_ = replace(round_, fixtures=put(round_.fixtures, table_number - 1, fixture))
        return replace(self, rounds=put(self.rounds, round_number - 1, round_)).owing()


class TournamentChange(NamedTuple):
    """At version 0 it is saved as new. Any other must follow the stored version."""

    tournament: Tournament
    wake: float | None
    has_new_people: bool = False


_TOURNAMENT = json.Decoder(Tournament)


class Tournaments(Agenda):
    _table = "tournaments"

    async def load(self, tournament_id: str) -> Tournament | None:
        rows = await self._db.query("SELECT record FROM tournaments WHERE id = ?1", tournament_id)
        return unpack(rows[0][0], _TOURNAMENT) if rows else None

    async def latest_on(self, guild: int, most: int, skip: int = 0) -> list[Tournament]:
        """Those that are not over come first, then the latest."""
        sql = """SELECT record FROM tournaments WHERE guild = ?1
            ORDER BY is_over, begins_at DESC LIMIT ?2 OFFSET ?3"""
        return list(_readable(await self._db.query(sql, guild, most, skip)))

    async def shown_in(self, channel: int) -> list[tuple[str, int]]:
        """Give the id and the message of the channel's tournament, if one is not over."""
        sql = "SELECT id, message FROM tournaments WHERE channel = ?1 AND is_over = 0"
        return [(found, message) for found, message in await self._db.query(sql, channel)]

    async def forget(self, person: int) -> None:
        async def work(query: Query) -> None:
            sql = "SELECT tournament FROM tournament_people WHERE person = ?1"
            for [found] in await query(sql, person):
                if not await _rewrite(query, found, lambda tournament: tournament.without(person)):
                    await query("DELETE FROM tournaments WHERE id = ?1", found)

        await self._db.transaction(work)


def _readable(rows: Rows) -> Iterator[Tournament]:
    for [record] in rows:
        with suppress(Unreadable):
            yield unpack(record, _TOURNAMENT)


async def save(query: Query, change: TournamentChange) -> None:
    t = change.tournament
    row = t.id, t.version, change.wake, pack(t), int(t.is_over), t.begins_at, t.message
    if t.version:
        sql = """UPDATE tournaments SET version = ?2, wake = ?3, record = ?4, is_over = ?5,
            begins_at = ?6, message = ?7 WHERE id = ?1 AND version = ?8 RETURNING id"""
        saved = await query(sql, *row, t.version - 1)
    else:
        sql = """INSERT INTO tournaments VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
            ON CONFLICT DO NOTHING RETURNING id"""
        saved = await query(sql, *row, t.guild, t.channel)
    if not saved:
        raise Conflict
    if change.has_new_people:
        rows = await query("SELECT person FROM tournament_people WHERE tournament = ?1", t.id)
        for person in t.people ^ {person for [person] in rows}:
            if person in t.people:
                sql = "INSERT INTO tournament_people VALUES (?1, ?2)"
            else:
                sql = "DELETE FROM tournament_people WHERE tournament = ?1 AND person = ?2"
            await query(sql, t.id, person)


async def receive(query: Query, match: Match, report: Report) -> None:
    """This shares the table's transaction, so that no result is ever on its way."""
    await _rewrite(
        query, match.tournament, lambda t: t.with_report(match.round, match.number, report)
    )


async def _rewrite(query: Query, row_id: str, edit: Callable[[Tournament], Tournament]) -> bool:
    """Change a tournament and wake it, or return False if it cannot be read."""
    sql = "UPDATE tournaments SET wake = 0 WHERE id = ?1 RETURNING record"  # It locks the row.
    for old in _readable(await query(sql, row_id)):
        new = replace(edit(old), version=old.version + 1)
        await save(query, TournamentChange(new, wake=0, has_new_people=new.people != old.people))
        return True
    return False
