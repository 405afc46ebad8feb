"""Opening tables: a start, a start in place of an idle table, and a rematch."""

import secrets
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.store import Revision, Seat, Snapshot, Start, Store, Table
from bot.store.records import Delivery, Waiting
from bot.tables import LockedChannel, Person, Tables, Venue, Visit, calls, seating, timing
from rules import GAMES, Refusal
from rules.saving import Unreadable, pack

MOST_TABLES = 500  # Running at once on one server.


class Opening(NamedTuple):
    """With no new table, the old one is idle, and `replace_idle` must confirm the start."""

    new: Visit | None
    old: Visit | None


async def start(tables: Tables, venue: Venue, person: Person, wish: Start) -> Opening:
    """Open a table, in place of one at which nobody has moved or nobody sits."""
    fresh = await _deal(tables, venue, wish)
    async with tables.lock(venue.channel, person) as channel:
        if not (old := await _visit_running(channel)):
            await _require_room(tables.store, venue)
            return Opening(channel.add(fresh), None)
        deserted = not any(seat.person for seat in old.table.seats)
        if deserted or not await tables.store.someone_has_moved(old.table.id):
            old.close("replaced")
            return Opening(channel.add(fresh), old)
        if old.idle < timing.IDLE:
            raise Refusal("channel-busy")
        old.table = replace(old.table, successor=wish)
        return Opening(None, old)


async def replace_idle(tables: Tables, venue: Venue, person: Person, table_id: str) -> Opening:
    async with tables.lock(venue.channel, person) as channel:
        old = await _visit_running(channel)
        wish = old.table.successor if old and old.table.id == table_id else None
        if not (old and wish and wish.person == person.id and old.idle >= timing.IDLE):
            raise Refusal("no-longer-idle")
        old.close("replaced")
        return Opening(channel.add(await _deal(tables, venue, wish)), old)


async def rematch(tables: Tables, venue: Venue, person: Person, table_id: str) -> Opening:
    """Open a table with the options and the seats of one that is over."""
    async with tables.lock(venue.channel, person) as channel:
        old = (await channel.visit(table_id)).table
        seating.require_seat(old, person)
        if await tables.store.running_in(venue.channel):
            raise Refusal("rematch-started")
        await _require_room(tables.store, venue)
        starter = old.starter if old.starter and seating.seats_of(old, old.starter) else person.id
        wish = Start(starter, person.name, old.locale, old.game, len(old.seats), old.options)
        fresh = await _deal(tables, venue, wish)
        table = replace(
            fresh.table,
            seats=tuple(replace(seat, owner=None) for seat in old.seats),
            closed=old.closed,
            hints=old.hints,
            waiting=replace(fresh.table.waiting, seen=old.waiting.seen),
        )
        table = calls.mark_seen(table, person.id, channel.now)
        return Opening(channel.add(fresh.with_table(table)), None)


async def box_in_use(store: Store, venue: Venue, game: str) -> Any:
    saved = await store.boxes.in_use(venue.community, game)
    return GAMES[game].codec.load_box(saved) if saved else GAMES[game].form.standard


async def _require_room(store: Store, venue: Venue) -> None:
    if venue.guild and len(await store.busy_channels(venue.guild)) >= MOST_TABLES:
        raise Refusal("too-many-tables", most=MOST_TABLES)


async def _visit_running(channel: LockedChannel) -> Visit | None:
    if not (table_id := await channel.store.running_in(channel.id)):
        return None
    try:
        return await channel.visit(table_id)
    except Unreadable:
        await channel.set_running_table_aside()
        return None


async def _deal(tables: Tables, venue: Venue, wish: Start) -> Snapshot:
    game, now = GAMES[wish.game], tables.clock()
    if wish.computers >= wish.players:
        raise Refusal("too-many-computers", players=wish.players)
    box = await box_in_use(tables.store, venue, wish.game)
    state = game.start(wish.players, new_seed(), box=box, **wish.options)
    solo = game.is_solo(state)
    seats = [Seat(wish.person, wish.name)]
    while len(seats) < wish.players - wish.computers:
        seats.append(Seat(wish.person, wish.name, borrowed=True) if solo else Seat())
    seats += [Seat(computer=wish.level)] * wish.computers
    times = (now,) * wish.players
    table = Table(
        id=new_id(),
        guild=venue.guild,
        channel=venue.channel,
        game=wish.game,
        options=wish.options,
        box_mark=game.form.mark(box),
        locale=wish.locale,
        hints=wish.hints,
        starter=wish.person,
        seats=tuple(seats),
        closed=solo and not wish.computers,
        waiting=Waiting(due_since=times, seen=times, called=(False,) * wish.players),
        delivery=Delivery(owed=True),
    )
    events = game.opening(state)
    first = Revision(
        number=0,
        at=now,
        person=None,
        origin="",
        moves=pack(()),
        events=pack(events),
        position=game.codec.dump_position(state),
        is_public=True,
    )
    return Snapshot(table, game.codec.dump_box(state), (first,))


def new_seed() -> int:
    return secrets.randbits(63)


def new_id() -> str:
    return secrets.token_hex(6)
