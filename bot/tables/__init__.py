"""Tables: one running game a channel, each changed by one person at a time."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.locks import Locks
from bot.store import Revision, Snapshot, Store, Table
from bot.tables import seating
from bot.tables.seating import Person
from bot.tables.visit import Outdated, Visit
from rules import GAMES, Refusal
from rules.saving import pack

__all__ = ["Outdated", "Person", "Started", "Tables", "Venue", "Visit"]


class Venue(NamedTuple):
    guild: int
    channel: int


class Started(NamedTuple):
    table: Table
    replaced: Table | None


class Tables:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.store = store
        self.clock = clock
        self.locks = Locks()  # By channel, so that a start and a move wait for each other too.

    async def start(
        self,
        venue: Venue,
        starter: Person,
        locale: str,
        game: str,
        players: int,
        options: dict[str, str | int | bool],
    ) -> Started:
        """Open a table, in place of one on which nobody has moved."""
        state = _deal(game, players, options)
        solo = GAMES[game].is_solo(state)
        seats = seating.first_seats(starter, players, solo=solo)
        table = Table(_new_id(), game, *venue, options, locale, starter.id, seats, closed=solo)
        async with self.locks[venue.channel]:
            replaced = None
            if running := await self._running_in(venue.channel):
                if running.revision:
                    raise Refusal("channel-busy")
                old = running.table
                replaced = replace(old, status="replaced", version=old.version + 1)
            await self.store.create(self._first_snapshot(table, state), replaced)
        return Started(table, replaced)

    async def rematch(self, table_id: str, venue: Venue, person: Person) -> Table:
        """Open a table with the options and the seats of one that is over."""
        async with self.visit(table_id, venue, person) as visit:
            old = visit.table
            seating.require_seat(old, person)
            if await self.store.running_in(venue.channel):
                raise Refusal("rematch-started")
            starter = old.starter if seating.seats_of(old, old.starter) else person.id
            table = Table(
                _new_id(), old.game, *venue, old.options, old.locale, starter, old.seats, old.closed
            )
            state = _deal(old.game, len(old.seats), old.options)
            await self.store.create(self._first_snapshot(table, state))
        return table

    async def find(self, venue: Venue) -> str:
        """The id of the channel's running table."""
        if table_id := await self.store.running_in(venue.channel):
            return table_id
        raise Refusal("no-game-here")

    @asynccontextmanager
    async def visit(self, table_id: str, venue: Venue, person: Person) -> AsyncIterator[Visit]:
        """Lock a table, and commit the block's changes unless it raises."""
        async with self.locks[venue.channel]:
            snapshot = await self.store.load(table_id)
            if snapshot is None or snapshot.table.channel != venue.channel:
                raise Refusal("no-such-table")
            visit = Visit(self.store, snapshot, person, self.clock())
            yield visit
            await visit.commit()

    async def _running_in(self, channel: int) -> Snapshot | None:
        table_id = await self.store.running_in(channel)
        return await self.store.load(table_id) if table_id else None

    def _first_snapshot(self, table: Table, state: Any) -> Snapshot:
        game = GAMES[table.game]
        events, position = pack(game.opening(state)), game.codec.dump_position(state)
        first = Revision(0, self.clock(), None, "", pack(()), events, position)
        return Snapshot(table, game.codec.dump_box(state), (first,))


def _deal(game: str, players: int, options: dict[str, str | int | bool]) -> Any:
    return GAMES[game].start(players, new_seed(), **options)


def new_seed() -> int:
    return secrets.randbits(63)


def _new_id() -> str:
    return secrets.token_hex(6)
