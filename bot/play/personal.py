"""What is a person's own, across tables: their list, their reminders, their data."""

from contextlib import suppress
from dataclasses import replace

from bot.play.requests import Answer, told
from bot.play.scenes import channel_link, link_to
from bot.store import Snapshot, Store
from bot.tables import Person, Tables, Venue, seating
from rendering import notices, table_list
from rendering.words import Words
from rules.saving import Unreadable

MOST_TABLES_READ = 200


async def set_reminders(store: Store, person: Person, wanted: bool) -> Answer:
    await store.people.set_reminders(person.id, wanted=wanted)
    return told(person.locale, "reminders-on" if wanted else "reminders-off")


def ask_to_forget(person: Person) -> Answer:
    return Answer(notices.confirm_forgetting(Words(person.locale)))


async def forget(tables: Tables, person: Person) -> Answer:
    left = await tables.forget(person.id)
    return replace(told(person.locale, "forgotten"), other_tables=left)


async def list_tables(store: Store, person: Person, venue: Venue) -> Answer:
    own = []
    for table_id in await store.people.running_tables_of(person.id, MOST_TABLES_READ):
        with suppress(Unreadable):
            if (snapshot := await store.load(table_id)) and (entry := _own(snapshot, person.id)):
                own.append(entry)
    with_room = []
    for table in await store.running_on(venue.guild) if venue.guild else ():
        free = sum(seat.is_open and not seat.held_until for seat in table.seats)
        is_own = person.id in [seat.person or seat.owner for seat in table.seats]
        if free and not (is_own or table.closed) and venue.can_see(table.channel):
            with_room.append(
                table_list.OpenTable(table.game, channel_link(table), free, table.channel)
            )
    return Answer(table_list.screen(Words(person.locale), own, with_room))


def _own(snapshot: Snapshot, person: int) -> table_list.OwnTable | None:
    table = snapshot.table
    if table.daily:
        return table_list.OwnTable(table.game, "", "daily", snapshot.recent[0].at)
    state, since = "waiting", snapshot.recent[0].at
    seats = seating.seats_of(table, person)
    if due := [table.waiting.due_since[seat] for seat in seats if seat in snapshot.due]:
        state, since = "due", min(due)
    elif not seats:
        if not any(s.owner == person and not (s.person or s.conceded) for s in table.seats):
            return None
        state = "kept"
    return table_list.OwnTable(
        table.game, link_to(snapshot), state, since, table.guild and table.channel
    )
