"""What is a person's own, across tables: their list, their reminders, their data."""

from contextlib import suppress

from bot.play.answers import AcrossTables, Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.views.scenes import channel_link, link_to
from bot.store import Snapshot
from bot.store.places import PendingThread
from bot.tables import seating
from rendering import personal as screens
from rendering.verbs import Verb
from rules.saving import Unreadable

MOST_TABLES_READ = 200


async def set_reminders(context: Context, request: Request) -> Private:
    wanted = request.payload[0] == Verb.UNMUTE
    await context.store.people.set_reminders(context.person.id, wanted=wanted)
    if wanted and context.place.is_tokens_only:
        return context.tell("reminders-elsewhere")
    return context.tell("reminders-on" if wanted else "reminders-off")


async def ask_to_forget(context: Context, request: Request) -> Private:
    return Private(screens.confirm_forgetting(context.say))


async def forget(context: Context, request: Request) -> AcrossTables:
    left = await context.tables.forget(context.person.id)
    return AcrossTables(left, context.tell("forgotten"))


async def list_tables(context: Context, request: Request) -> Private:
    store, person, venue = context.store, context.person, context.venue
    own = []
    for table_id in await store.people.running_tables_of(person.id, MOST_TABLES_READ):
        with suppress(Unreadable):
            if (snapshot := await store.load(table_id)) and (entry := _own(snapshot, person.id)):
                own.append(entry)
    with_room = []
    for table in await store.running_on(venue.guild) if venue.guild else ():
        free = sum(seat.is_open and not seat.held_until for seat in table.seats)
        is_own = person.id in [seat.person or seat.owner for seat in table.seats]
        is_shut = table.closed or isinstance(table.place, PendingThread)
        if free and not (is_own or is_shut) and venue.can_see(table.channel):
            with_room.append(
                screens.OpenTable(table.game, channel_link(table), free, table.channel)
            )
    return Private(screens.table_list(context.say, own, with_room))


def _own(snapshot: Snapshot, person: int) -> screens.OwnTable | None:
    table = snapshot.table
    if table.daily:
        return screens.OwnTable(table.game, "", "daily", snapshot.recent[0].at)
    state, since = "waiting", snapshot.recent[0].at
    seats = seating.seats_of(table, person)
    due = [table.waiting.due_since[seat] for seat in seats if seat in snapshot.due]
    if due and not isinstance(table.place, PendingThread):  # It has no board to play on yet.
        state, since = "due", min(due)
    elif not seats:
        if not any(s.owner == person and not (s.person or s.conceded) for s in table.seats):
            return None
        state = "kept"
    return screens.OwnTable(
        table.game, link_to(snapshot), state, since, table.place.server and table.channel
    )
