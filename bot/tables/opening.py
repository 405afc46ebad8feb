"""Opening tables: a start, one in place of an idle table, a rematch, and carrying on."""

import secrets
from contextlib import suppress
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from bot.store import Revision, Seat, Snapshot, Start, Store, Table
from bot.store.formats import MissingGame
from bot.store.places import Channel, Community, PendingThread, Place, Thread
from bot.store.records import Delivery, Family, Status, ThreadState, Waiting
from bot.tables import (
    LockedPlace,
    Person,
    Tables,
    Venue,
    Visit,
    calls,
    clock,
    ending,
    names,
    seating,
)
from rules import GAMES, Refusal
from rules.saving import Unreadable, pack

MOST_TABLES = 500  # Running at once on one server.


class Opening(NamedTuple):
    """With no new table, `replace_idle` must confirm."""

    new: Visit | None = None
    old: Visit | None = None


async def start(tables: Tables, venue: Venue, person: Person, wish: Start) -> Opening:
    fresh = await _deal(tables, venue, wish)
    async with tables.lock(venue.channel, person) as channel:
        if await _needs_thread(channel, venue) and (
            corrected := await _replace_own_in_thread(tables, venue, person, fresh)
        ):
            return corrected
        return await _place(channel, venue, fresh, wish)


async def _replace_own_in_thread(
    tables: Tables, venue: Venue, person: Person, fresh: Snapshot
) -> Opening | None:
    """Someone who corrects their start does not get a second thread, unless theirs is shut."""
    assert venue.guild
    for table in await tables.store.running_on(venue.guild):
        place = table.place
        is_from_here = (
            isinstance(place, Thread | PendingThread) and place.card_channel == venue.channel
        )
        is_shut = isinstance(place, Thread) and venue.thread_state(place.channel) != "open"
        if is_from_here and table.starter == person.id and not is_shut:
            async with tables.lock(place.key, person) as thread:
                old = await _visit_running(thread)
                if old and await _is_own_and_untouched(old):
                    old.close("replaced")
                    return Opening(await _add(thread, fresh), old)
    return None


async def replace_idle(tables: Tables, venue: Venue, person: Person, table_id: str) -> Opening:
    async with tables.lock(venue.channel, person) as channel:
        old = await _visit_running(channel)
        wish = old.table.successor if old and old.table.id == table_id else None
        if not (old and wish and wish.person == person.id and old.is_neglected):
            raise Refusal("no-longer-idle")
        fresh = await _deal(tables, venue, wish)
        if venue.threads == "yes":  # Asked before there was that way out.
            return await _place(channel, venue, fresh)
        players = dict.fromkeys(seat.person or seat.owner for seat in old.table.seats)
        old.note("replaced", calls=[p for p in players if p and p != person.id])
        ending.lapse(old, "replaced")
        return Opening(await _add(channel, fresh), old)


async def rematch(
    tables: Tables, venue: Venue, person: Person, table_id: str, *, same_deal: bool
) -> Opening:
    """Open a table with the options and the seats of one that is over."""
    async with tables.lock(venue.channel, person) as channel:
        over = await channel.visit(table_id)
        old = names.rename(over.table, person.id, person.name)
        old = replace(old, seats=tuple(map(_seat_in_rematch, old.seats)))
        if not over.snapshot.game.cooperative and len(seating.players(old)) > 1:
            # Moving for a rival's seat costs rating, so it has to be asked for again.
            old = replace(old, seats=tuple(Seat() if s.borrowed else s for s in old.seats))
        seating.require_seat(old, person)
        earlier = await tables.store.load(old.rematch) if old.rematch else over.snapshot
        if earlier and earlier.table.status == "running":
            raise Refusal("rematch-started")
        locale = (await tables.store.settings.of(venue.guild)).locale or old.locale
        starter = old.starter if old.starter and seating.seats_of(old, old.starter) else person.id
        wish = Start(starter, person.name, locale, old.game, len(old.seats), old.options)
        wish = replace(wish, hints=old.hints, clock=old.clock.chosen)
        if same_deal:
            [first] = await tables.store.revisions(table_id, limit=1)
            fresh = new_table(venue.place, wish, over.snapshot.state_at(first), channel.now)
        else:
            fresh = await _deal(tables, venue, wish)
        table = replace(
            fresh.table,
            known_deal=same_deal,
            seats=old.seats,
            closed=old.closed,
            invited_only=old.invited_only,
            family=old.family if old.family and old.family.person in seating.players(old) else None,
            waiting=replace(fresh.table.waiting, seen=old.waiting.seen),
        )
        table = calls.mark_seen(table, person.id, channel.now)
        opening = await _place(channel, venue, fresh.with_table(table))
        if opening.new:
            over.table = replace(over.table, rematch=table.id)
        return opening


async def carry_on(tables: Tables, venue: Venue, person: Person, table_id: str) -> Visit:
    """Take a lost game up again. One that is under way already is left as it is."""
    async with tables.lock(venue.channel, person) as channel:
        visit = await channel.visit(table_id)
        seating.require_seat(visit.table, person)
        if (running := await tables.store.running_in(channel.key)) not in (None, table_id):
            raise Refusal("carry-on-busy")
        if not running:
            visit.carry_on()
            visit.table = await _with_card(channel, visit.table)
        return visit


def _seat_in_rematch(seat: Seat) -> Seat:
    if seat.conceded:
        return Seat(seat.owner, seat.name)
    if seat.person:
        return replace(seat, owner=None)
    return Seat(computer=seat.computer, stand_in=seat.stand_in)


async def _place(
    channel: LockedPlace, venue: Venue, fresh: Snapshot, wish: Start | None = None
) -> Opening:
    """In the channel if it is free, and else in a thread. Only a `wish` can await confirmation."""
    old = await _visit_running(channel)
    if old and await _is_own_and_untouched(old):
        old.close("replaced")
        return Opening(await _add(channel, fresh), old)
    if await _needs_thread(channel, venue):
        assert venue.guild
        if not venue.can_write_in_threads:
            raise Refusal("you-lack-threads")
        await _require_room(channel.store, venue)
        venue.count_thread()
        return Opening(channel.add(in_new_thread(fresh, venue.guild, venue.channel)))
    if not old:
        await _require_room(channel.store, venue)
        return Opening(await _add(channel, fresh))
    if wish and old.is_neglected and not old.table.match:
        old.table = replace(old.table, successor=wish)
        return Opening(old=old)
    if venue.threads != "no":
        raise Refusal(f"cannot-open-thread.{venue.threads}")
    raise Refusal("channel-busy" if venue.guild else "conversation-busy")


async def _needs_thread(channel: LockedPlace, venue: Venue) -> bool:
    if venue.threads != "yes":
        return False
    if old := await _visit_running(channel):
        return not await _is_own_and_untouched(old)
    return (await channel.store.settings.of(venue.guild)).always_threads


def in_new_thread(fresh: Snapshot, guild: int, channel: int) -> Snapshot:
    """Once this table is saved, the publisher posts its card in that channel and opens its thread.

    Until then it counts as failing to be shown, so its clock does not run.
    """
    place = PendingThread(guild, channel, ticket=secrets.randbits(48))
    delivery = Delivery(owed=True, failing_since=fresh.recent[0].at)
    return fresh.with_table(replace(fresh.table, place=place, delivery=delivery))


async def _is_own_and_untouched(visit: Visit) -> bool:
    table, person = visit.table, visit.person.id
    has_company = any(seat.held_until or seat.person not in (None, person) for seat in table.seats)
    return table.starter == person and not has_company and not await visit.has_begun()


async def _add(channel: LockedPlace, fresh: Snapshot) -> Visit:
    return channel.add(fresh.with_table(await _with_card(channel, fresh.table)))


async def _with_card(channel: LockedPlace, table: Table) -> Table:
    """In a thread that has a card, the table that now runs takes that over from the last."""
    last_id = await channel.store.latest_in(channel.key, *get_args(Status))
    if last_id not in (None, table.id):
        with suppress(Unreadable):
            return _take_card_over(table, await channel.visit(last_id))
    return table


def _take_card_over(fresh: Table, last: Visit) -> Table:
    place, title = last.table.place, last.table.thread.title
    if fresh.place.is_tokens_only:  # The bot has been removed since, and cannot reach the card.
        return fresh
    if isinstance(place, Thread):
        left = Channel(place.guild, place.channel)
        last.table = replace(last.table, place=left, thread=ThreadState())
        return replace(fresh, place=place, thread=ThreadState(title=title))
    if isinstance(place, PendingThread):
        last.table = replace(last.table, place=replace(place, card=None))
        return replace(fresh, place=place, delivery=Delivery(owed=True, failing_since=last.now))
    return fresh


async def box_in_use(store: Store, community: Community, game: str) -> Any:
    saved = await store.boxes.in_use(community, game)
    return GAMES[game].codec.load_box(saved) if saved else GAMES[game].standard_box


async def _require_room(store: Store, venue: Venue) -> None:
    if venue.guild and len(await store.busy_channels(venue.guild)) >= MOST_TABLES:
        raise Refusal("too-many-tables", most=MOST_TABLES)


async def _visit_running(channel: LockedPlace) -> Visit | None:
    if not (table_id := await channel.store.running_in(channel.key)):
        return None
    try:
        return await channel.visit(table_id)
    except MissingGame:  # Its game may be installed again, so only `/table end` gives it up.
        raise
    except Unreadable:
        await channel.set_running_table_aside()
        return None


async def _deal(tables: Tables, venue: Venue, wish: Start) -> Snapshot:
    game, now = GAMES[wish.game], tables.clock()
    if wish.computers >= wish.players:
        raise Refusal("too-many-computers", players=wish.players)
    box = await box_in_use(tables.store, venue.place.community, wish.game)
    state = game.start(wish.players, new_seed(), box=box, **wish.options)
    return new_table(venue.place, wish, state, now)


def new_table(place: Place, wish: Start, state: Any, now: float) -> Snapshot:
    game = GAMES[wish.game]
    solo = game.is_solo(state)
    seats = [Seat(wish.person, wish.name)]
    while len(seats) < wish.players - wish.computers:
        is_theirs = solo or len(seats) < len(wish.names)
        seats.append(Seat(wish.person, wish.name, borrowed=True) if is_theirs else Seat())
    seats += [Seat(computer=wish.level)] * wish.computers
    times = (now,) * wish.players
    invited_only = wish.invited_only or bool(wish.names)
    table = Table(
        id=new_id(),
        place=place,
        game=wish.game,
        options=wish.options,
        box_mark=game.box_mark(state.box) if game.form else "",
        locale=wish.locale,
        hints=wish.hints,
        starter=wish.person,
        seats=tuple(seats),
        closed=invited_only or (solo and wish.players - wish.computers > 1),
        invited_only=invited_only,
        family=Family(wish.person, wish.names) if wish.names else None,
        waiting=Waiting(due_since=times, seen=times, called=(False,) * wish.players),
        clock=clock.new_clock("off" if place.is_tokens_only else wish.clock, wish.players, now),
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
