"""What a daily's panel shows: its board, one of the game's own panels, or its end."""

from dataclasses import replace

from bot.play.views import history
from bot.play.views.panels import panel_now
from bot.play.views.scenes import scene_of
from bot.play.views.stamps import addressed
from bot.store import Snapshot, Table
from bot.store.dailies import Try, merit
from bot.store.places import Place, own_community
from bot.tables import Tables, undo
from bot.tables.timing import day_of
from rendering import PRESENTERS, daily, notices
from rendering.screen import Payload, Screen
from rendering.table import board
from rendering.verbs import Verb
from rendering.words import Words


async def current_panel(
    tables: Tables, snapshot: Snapshot, say: Words, payload: Payload, *, live: bool
) -> tuple[Screen | None, Payload]:
    """This is `panel_now` for a daily. What the table has left behind gives way to the board."""
    table = snapshot.table
    if table.status != "running":
        return await end_screen(tables, snapshot, say, table.place), ()
    if payload[0] != Verb.BOARD:
        screen, payload = panel_now(snapshot, say, table.starter or 0, payload, live=live)
        if payload:
            return screen, payload
    return await board_panel(tables, snapshot, say), (Verb.BOARD,)


async def board_panel(
    tables: Tables, snapshot: Snapshot, say: Words, focus: Payload = ()
) -> Screen:
    table, presenter = snapshot.table, PRESENTERS[snapshot.table.game]
    assert table.daily
    scene = replace(scene_of(snapshot, say, table.starter), focus=focus)
    told = history.recap(snapshot, say)
    tools = daily.tools(
        say,
        undo=undo.may_be_possible(snapshot),
        is_past=table.daily.day < day_of(tables.clock()),
        has_result=not table.daily.counted and bool(await counted_try(tables, table)),
    )
    screen = board.running(presenter, scene, told, snapshot.due, [tools])
    screen = daily.titled(screen, say, table.daily.day, counted=table.daily.counted)
    return addressed(screen, snapshot, scene)


async def counted_try(tables: Tables, table: Table) -> Try | None:
    """Someone who has been forgotten has none."""
    assert table.daily and table.starter
    return await tables.store.dailies.try_of(table.starter, table.game, table.daily.day)


async def end_screen(tables: Tables, snapshot: Snapshot, say: Words, place: Place) -> Screen:
    table, store = snapshot.table, tables.store.dailies
    assert table.daily and table.starter
    if table.status != "finished":
        return notices.sentence(say, "game-over")
    attempt, today = await counted_try(tables, table), day_of(tables.clock())
    todays = await store.try_of(table.starter, table.game, today)
    deal = await store.deal(table.game, table.daily.day)
    summary = daily.Summary(
        day=table.daily.day,
        today=today,
        today_is_waiting=table.daily.day < today and not (todays and todays.showing),
        has_result=bool(attempt),
        counted=table.daily.counted,
        rank=await rank_of(tables, place, table.game, attempt) if attempt else None,
        streak=attempt.streak if attempt else 0,
        expert=deal.expert if deal else None,
    )
    return addressed(daily.end(table.game, scene_of(snapshot, say), summary), snapshot)


async def rank_of(tables: Tables, place: Place, game: str, attempt: Try) -> daily.Rank | None:
    """Only those who have finished on this server, or in this conversation, are counted."""
    if place.community == own_community(attempt.person):
        return None
    finished = await tables.store.dailies.finished(place.community, game, attempt.day)
    others = [other for other in finished if other.person != attempt.person]
    ahead = sum(merit(other) > merit(attempt) for other in others)
    return daily.Rank(ahead + 1, len(others) + 1)
