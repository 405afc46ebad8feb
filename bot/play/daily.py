"""/GAME daily: the day's deal, played alone in a private panel."""

from dataclasses import replace
from functools import partial

from bot.play.answers import AtTable, FollowingPanel, Private, Public
from bot.play.context import Context
from bot.play.requests import DailyRequest, Request
from bot.play.table import changes, log, moves
from bot.play.views.daily import board_panel, counted_try, end_screen, rank_of
from bot.store import Snapshot
from bot.store.records import Daily
from bot.tables import dailies
from bot.tables.timing import day_of
from rendering import daily as screens
from rendering.screen import Payload
from rendering.verbs import Verb
from rules import Refusal


async def resume(context: Context, request: DailyRequest) -> AtTable:
    """An unfinished counted try comes first, even after midnight."""
    running = await dailies.running(context.tables, context.person, request.game)
    tries = [snapshot.table.daily for snapshot in running if snapshot.table.daily]
    counted = [attempt.day for attempt in tries if attempt.counted]
    day = counted[0] if counted else day_of(context.tables.clock())
    return await _open(context, request.game, day)


async def todays_deal(context: Context, request: Request) -> AtTable:
    game = (await context.look_at(request.subject)).table.game
    return await _open(context, game, day_of(context.tables.clock()))


async def _open(context: Context, game: str, day: int) -> AtTable:
    """Show that day's unfinished game, or else the end of its counted try, or else a new one."""
    tables, person = context.tables, context.person
    running = await dailies.running(tables, person, game)
    if day not in [snapshot.table.daily.day for snapshot in running if snapshot.table.daily]:
        done = await tables.store.dailies.try_of(person.id, game, day)
        if done and (snapshot := await tables.store.load(done.table_id)):
            await dailies.enter(tables, person, context.venue, game, day)
            return await _show(context, snapshot)
    return await _sit_down(context, game, Daily(day, counted=True))


async def practise(context: Context, request: Request) -> AtTable:
    table = (await context.look_at(request.subject)).table
    assert table.daily
    return await _sit_down(context, table.game, Daily(table.daily.day, counted=False))


async def own_result(context: Context, request: Request) -> AtTable:
    """Leave a practice game for the end of that day's counted try."""
    table = (await context.look_at(request.subject)).table
    if not (attempt := await counted_try(context.tables, table)):
        raise Refusal("no-such-table")
    return await _show(context, await context.look_at(attempt.table_id))


async def _sit_down(context: Context, game: str, wanted: Daily) -> AtTable:
    deal = await context.services.dealer.deal(game, wanted.day)
    snapshot = await dailies.play(context.tables, context.person, context.venue, game, wanted, deal)
    return await _show(context, snapshot)


async def play(context: Context, request: Request) -> AtTable:
    """What would change a public board, or stand beside it, is shown in the panel."""
    async with context.visit(request.subject) as visit:
        result = moves.attempt(visit, request)
    answer = moves.answer_to(visit, request, result)
    if isinstance(answer.private, FollowingPanel) and visit.table.status == "running":
        return answer
    reason = answer.private.screen.text if answer.private and isinstance(result, Refusal) else ""
    return await _show(context, visit.snapshot, answer.focus or (), reason)


async def board(context: Context, request: Request) -> AtTable:
    return await _show(context, await context.look_at(request.subject))


async def undo(context: Context, request: Request) -> AtTable:
    async with context.visit(request.subject) as visit:
        changes.require_current(visit, request)
        await visit.undo()
    return await _show(context, visit.snapshot)


async def log_page(context: Context, request: Request) -> Private:
    """The log opens beside the game, and its pages then turn in place."""
    return replace(await log.page(context, request), keeps_panel=not request.argument)


async def _show(
    context: Context, snapshot: Snapshot, focus: Payload = (), note: str = ""
) -> AtTable:
    table, tables = snapshot.table, context.tables
    assert table.daily
    context.services.dealer.complete_soon(table.game, table.daily.day)
    if table.status != "running":
        screen = await end_screen(tables, snapshot, context.say, context.place)
        return AtTable(snapshot, Private(screen))
    screen = await board_panel(tables, snapshot, context.say, focus)
    panel = FollowingPanel(
        screen.under(note), opened_by=(Verb.BOARD, *focus), live=False, without_note=screen
    )
    return AtTable(snapshot, panel)


async def share(context: Context, request: Request) -> Public:
    tables, person, venue = context.tables, context.person, context.venue
    snapshot = await context.look_at(request.subject)
    table = snapshot.table
    assert table.daily
    attempt = await tables.store.dailies.try_of(person.id, table.game, table.daily.day)
    if not (attempt and attempt.showing and attempt.table_id == table.id):
        raise Refusal("nothing-to-share")
    if venue.lacking != "attach_files":  # A share has no picture.
        context.require_permissions()
    if not venue.can_write:
        raise Refusal("share-needs-writing")
    await dailies.enter(tables, person, venue, table.game, attempt.day)
    screen = screens.shared(
        await context.public_words(),
        table.game,
        snapshot.state,
        name=person.name,
        day=attempt.day,
        showing=attempt.showing,
        rank=await rank_of(tables, venue.place, table.game, attempt),
        streak=attempt.streak,
    )
    entry = venue.place.community, table.game, attempt.day, person.id
    if not await tables.store.dailies.share(*entry):
        raise Refusal("already-shared")
    return Public(screen, if_not_posted=partial(tables.store.dailies.unshare, *entry))
