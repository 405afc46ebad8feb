"""Changes to a running table that are not moves: its seats, its settings, and undo."""

from msgspec.structs import replace

from bot.play.answers import AtTable, Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.table.changes import NeedsWarning, needs_warning, table_change
from bot.play.views import history, stamps
from bot.play.views.panels import with_join
from bot.play.views.scenes import scene_of
from bot.tables import Visit, clock, seating, timing
from bot.tables.verdict import fairness
from rendering import anywhere
from rendering.presenter import number, one_of
from rendering.table import seats
from rendering.verbs import Verb
from rendering.words import LOCALES
from rules.computer import LEVELS


@table_change
async def borrow(visit: Visit, request: Request) -> str:
    visit.refuse_in_tournament()
    every = one_of(("one", "all"), request.argument) == "all"
    visit.table = seating.borrow(visit.table, visit.person, visit.due, every=every)
    has_company = len(visit.table.entrants or ()) > 1 or any(s.is_open for s in visit.table.seats)
    if has_company and needs_warning(visit, request):
        raise NeedsWarning("borrow")
    visit.note("borrowed")
    return "borrow"


@table_change
async def add_computer(visit: Visit, request: Request) -> str:
    visit.refuse_in_tournament()
    level = visit.snapshot.game.computer.level_for(one_of(LEVELS, request.argument))
    visit.require_player_or_moderator()
    visit.table = seating.seat_computer(visit.table, level, visit.due)
    visit.note("computer", detail=level)
    return "computer"


@table_change
async def switch(visit: Visit, request: Request) -> str:
    visit.table = seating.switch(visit.table, visit.person, visit.due)
    return "switch"


@table_change
async def open_or_close(visit: Visit, request: Request) -> str:
    closed = request.payload[0] == Verb.CLOSE
    visit.table = seating.set_closed(visit.table, visit.person, closed=closed)
    return "close" if closed else "open"


@table_change
async def leave(visit: Visit, request: Request) -> str:
    visit.refuse_in_tournament()
    seating.require_seat(visit.table, visit.person)
    is_at_stake = await visit.has_begun() and not fairness.why_unrated(visit.table)
    if is_at_stake and not request.is_confirmed:
        raise NeedsWarning("leave")
    visit.leave()
    return "leave"


@table_change
async def free(visit: Visit, request: Request) -> str:
    visit.refuse_in_tournament()
    had_something_to_lose = needs_warning(visit, request)
    visit.free(number(request.argument, len(visit.table.seats)))
    if had_something_to_lose and not needs_warning(visit, request):
        raise NeedsWarning("free")
    return "free"


@table_change
async def switch_hints(visit: Visit, request: Request) -> str:
    visit.refuse_in_tournament()
    wanted = one_of(("on", "off"), request.argument)
    visit.require_player_or_moderator()
    if visit.table.hints != (wanted == "on"):
        visit.table = replace(visit.table, hints=wanted == "on")
        visit.note(f"hints-{wanted}")
    return f"hints-{wanted}"


@table_change
async def set_language(visit: Visit, request: Request) -> str:
    locale = one_of(LOCALES, request.argument)
    visit.require_player_or_moderator()
    visit.table = replace(visit.table, locale=locale)
    return f"language-{locale}"


@table_change
async def undo(visit: Visit, request: Request) -> str:
    await visit.undo()
    return "undo"


async def menu(context: Context, request: Request) -> AtTable:
    async with context.visit(request.subject) as visit:
        visit.require_running()
    scene = scene_of(visit.snapshot, context.say, context.person.id)
    minutes = {seat: int(visit.waited_for(seat) // timing.MINUTE) for seat in visit.due}
    may_free = _seats_to_free(visit) if scene.mine or visit.is_referee else []
    has_borrowed = any(chair.borrowed for chair in scene.chairs)
    has_a_choice = has_borrowed or visit.table.invited_only
    may_close = scene.mine and has_a_choice and not visit.snapshot.game.is_solo(scene.state)
    closed = (visit.table.closed or visit.table.invited_only) if may_close else None
    table, levels = visit.table, visit.snapshot.game.computer.levels
    may_pause = clock.is_running(table) and not clock.is_paused(table.clock, visit.now)
    if table.match:
        panel = seats.fixed_panel(scene, minutes)
    else:
        panel = seats.panel(
            scene, minutes, may_free, levels, hints=table.hints, closed=closed, may_pause=may_pause
        )
    panel = panel if scene.mine else with_join(panel, visit.snapshot, scene.say)
    if table.place.is_tokens_only:
        is_seated = bool(scene.mine)
        has_rivals = is_seated and not visit.snapshot.game.cooperative
        panel = anywhere.with_buttons(panel, scene.say, may_end=is_seated, may_concede=has_rivals)
    missed = await history.welcome_back(context.store, visit)
    return AtTable(visit.snapshot, Private(stamps.addressed(panel, visit.snapshot)), missed=missed)


def _seats_to_free(visit: Visit) -> list[int]:
    """Seats that have kept the table waiting come first, then computers' and held ones."""
    holders = visit.table.seats
    others = [seat for seat in visit.due if holders[seat].person not in (None, visit.person.id)]
    absent = [seat for seat in others if visit.is_absent(seat)]
    return absent + [
        seat
        for seat, holder in enumerate(holders)
        if (holder.computer or holder.held_until) and not holder.conceded
    ]
