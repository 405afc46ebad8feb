"""Opening tables: a start, a start in place of an idle table, and a rematch."""

import secrets
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.store import Revision, Seat, Snapshot, Start, Store, Table
from bot.tables import Tables, Visit, seating, timing
from bot.tables.seating import Person
from rules import GAMES, Refusal
from rules.saving import Unreadable, pack

MOST_TABLES = 500  # Running at once on one server.


class Venue(NamedTuple):
    guild: int
    channel: int


class Started(NamedTuple):
    table: Table
    replaced: Table | None = None


class TableIsIdle(Exception):
    """The start is noted on the idle table, and awaits `replace_idle`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot


async def start(tables: Tables, venue: Venue, person: Person, wish: Start) -> Started:
    """Open a table, in place of one at which nobody has moved or nobody sits."""
    fresh = await _deal(tables, venue, wish)
    async with tables.locks[venue.channel]:
        visit = await _visit_running(tables, venue, person)
        if not visit:
            await _require_room(tables, venue)
            return await _create(tables, fresh)
        if not visit.table.begun or not any(seat.person for seat in visit.table.seats):
            return await _create(tables, fresh, visit)
        if visit.idle < timing.IDLE:
            raise Refusal("channel-busy")
        visit.table = replace(visit.table, successor=wish)
        await visit.commit()
        raise TableIsIdle(visit.snapshot)


async def replace_idle(tables: Tables, venue: Venue, person: Person, table_id: str) -> Started:
    async with tables.locks[venue.channel]:
        visit = await _visit_running(tables, venue, person)
        wish = visit.table.successor if visit and visit.table.id == table_id else None
        if not (visit and wish and wish.person == person.id and visit.idle >= timing.IDLE):
            raise Refusal("no-longer-idle")
        return await _create(tables, await _deal(tables, venue, wish), visit)


async def rematch(tables: Tables, venue: Venue, person: Person, table_id: str) -> Started:
    """Open a table with the options and the seats of one that is over."""
    async with tables.visit(table_id, venue.channel, person) as visit:
        old = visit.table
        seating.require_seat(old, person)
        if await tables.store.running_in(venue.channel):
            raise Refusal("rematch-started")
        await _require_room(tables, venue)
        starter = old.starter if old.starter and seating.seats_of(old, old.starter) else person.id
        wish = Start(starter, person.name, old.locale, old.game, len(old.seats), old.options)
        fresh = await _deal(tables, venue, wish)
        seats = tuple(replace(seat, owner=None) for seat in old.seats)
        table = replace(fresh.table, seats=seats, closed=old.closed, hints=old.hints)
        return await _create(tables, fresh.with_table(table))


async def server_box(store: Store, guild: int, game: str) -> Any:
    saved = await store.boxes.in_use(guild, game)
    return GAMES[game].codec.load_box(saved) if saved else GAMES[game].form.standard


async def _require_room(tables: Tables, venue: Venue) -> None:
    if len(await tables.store.busy_channels(venue.guild)) >= MOST_TABLES:
        raise Refusal("too-many-tables", most=MOST_TABLES)


async def _visit_running(tables: Tables, venue: Venue, person: Person) -> Visit | None:
    if not (table_id := await tables.store.running_in(venue.channel)):
        return None
    try:
        snapshot = await tables.store.load(table_id)
    except Unreadable:
        await tables.store.set_aside(table_id)
        return None
    return Visit(tables.store, snapshot, person, tables.clock()) if snapshot else None


async def _deal(tables: Tables, venue: Venue, wish: Start) -> Snapshot:
    game, now = GAMES[wish.game], tables.clock()
    if wish.computers >= wish.players:
        raise Refusal("too-many-computers", players=wish.players)
    box = await server_box(tables.store, venue.guild, wish.game)
    state = game.start(wish.players, new_seed(), box=box, **wish.options)
    solo = game.is_solo(state)
    other = Seat(wish.person, wish.name, borrowed=True) if solo else Seat()
    others = [other] * (wish.players - 1 - wish.computers)
    seats = (Seat(wish.person, wish.name), *others, *[Seat(computer=wish.level)] * wish.computers)
    table = Table(
        *(new_id(), wish.game, *venue, wish.options, wish.locale, wish.person, seats),
        due_since=(now,) * wish.players,
        closed=solo and not wish.computers,
        hints=wish.hints,
        box_mark=game.form.mark(box),
    )
    events, position = pack(game.opening(state)), game.codec.dump_position(state)
    first = Revision(0, now, None, "", pack(()), events, position)
    return Snapshot(table, game.codec.dump_box(state), (first,))


async def _create(tables: Tables, fresh: Snapshot, replacing: Visit | None = None) -> Started:
    old = None
    if replacing:
        replacing.close("replaced")
        wake = timing.next_wake(replacing.snapshot)
        old = replace(replacing.table, version=replacing.table.version + 1, wake=wake)
    table = replace(fresh.table, wake=timing.next_wake(fresh))
    await tables.store.create(fresh.with_table(table), old)
    tables.scheduler.expect(table.wake)
    return Started(table, old)


def new_seed() -> int:
    return secrets.randbits(63)


def new_id() -> str:
    return secrets.token_hex(6)
