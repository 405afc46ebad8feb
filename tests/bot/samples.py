"""Things to store."""

from msgspec.structs import replace

from bot.store import Origin, Posted, Result, Revision, Start
from bot.store.records import NO_EVENTS
from bot.tables import Person, Tables
from bot.tables.opening import Venue, start
from rules.affames.moves import Pass

ALICE = Person(2**62 + 1, "Alice")  # Discord's ids need all of 63 bits.
BRUNO = 2**62 + 2


def guild_on(shard, total):
    return (10**11 * total + shard) << 22 | 12345


def tables_at(store, now=0.0):
    return Tables(store, clock=lambda: now)


async def open_table(store, channel=1, guild=1, now=0.0):
    wish = Start(ALICE.id, ALICE.name, "en", "affames", 1, {})
    return (await start(tables_at(store, now), Venue(guild, channel), ALICE, wish)).table


async def play(store, table):
    async with tables_at(store).visit(table.id, table.channel, ALICE) as visit:
        visit.play([Pass(0)], Origin(0))


def revision(number, *, public=True, restores=None):
    events = NO_EVENTS.replace(b"[]", b"[1]") if public else NO_EVENTS
    return Revision(number, number / 3, ALICE.id, "", b"\0\xff", events, b"", restores)


def result(table_id, seat=0, **changes):
    fields = dict.fromkeys(Result._fields, 0) | {"variant": "", "box_mark": "", "at": 0.1}
    fields |= {"guild": 1, "game": "affames", "person": ALICE.id, "name": "Zoé 🐸"}
    return Result(**fields | {"table_id": table_id, "seat": seat} | changes)


async def fill(store):
    """Something in every table of the schema. Returns a running table."""
    table, other = await open_table(store), await open_table(store, channel=2)
    await play(store, table)
    await store.set_board(table.id, Posted(2**62, 1767225600.123456, 1))
    await store.save(replace(other, version=1), outcome=[result(other.id, name="Zo\0é 🐸")])
    await store.boxes.propose(1, "whouaaa", "mark", b"\0box")
    await store.people.set_reminders(BRUNO, wanted=False)
    return table
