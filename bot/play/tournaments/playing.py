"""What anyone does: joining, leaving, and looking at the standings."""

from dataclasses import replace
from functools import partial

from bot.play.answers import Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.spreadsheet import Spreadsheet
from bot.play.tournaments.finding import find, may_see
from bot.play.tournaments.organising import require_threads
from bot.play.views import tournaments as views
from bot.store.tournaments import Tournament
from bot.tables.tournaments import entries, keeping, points
from rendering import notices
from rendering.presenter import number
from rendering.tournaments import screens
from rules import Refusal

LISTED, MOST_PAGES = 15, 9999


async def join(context: Context, request: Request) -> Private:
    tournament = await find(context, request)
    await keeping.amend(context.tables, tournament.id, partial(entries.join, person=context.person))
    return context.tell("tournament-done.join")


async def leave(context: Context, request: Request) -> Private:
    """Once the tournament has begun there is no way back, so it asks first."""
    tournament = await find(context, request)
    entries.leave(tournament, context.person.id, "withdrew")  # It refuses someone who is not in.
    if tournament.is_signing_up:
        return await withdraw(context, request)
    return Private(screens.question(context.say, tournament.id, tournament.name, "withdraw"))


async def withdraw(context: Context, request: Request) -> Private:
    without = partial(entries.leave, person=context.person.id, how="withdrew")
    await keeping.amend(context.tables, (await find(context, request)).id, without)
    return context.tell("tournament-done.withdraw")


async def standings(context: Context, request: Request) -> Private:
    return await _standings(context, await find(context, request), _page(request))


async def pick(context: Context, request: Request) -> Private:
    tournament = await find(context, request._replace(subject=request.argument))
    if not may_see(context, tournament):
        raise Refusal("tournament-none")
    return await _standings(context, tournament, page=0)


async def _standings(context: Context, tournament: Tournament, page: int) -> Private:
    """The public message may be stuck, so this is where its readers learn why."""
    screen = views.standings_screen(tournament, context.say, context.person.id, page)
    if tournament.delivery.failing_since is not None:
        await keeping.amend(context.tables, tournament.id, Tournament.owing)
    if tournament.channel == context.venue.channel and not tournament.is_over:
        try:
            require_threads(context)
        except Refusal as refusal:
            screen = screen.under(notices.refusal(context.say, refusal).text)
    return Private(screen)


async def list_all(context: Context, request: Request) -> Private:
    guild, page = context.require_server(), _page(request)
    found = await context.store.tournaments.latest_on(guild, LISTED + 1, skip=page * LISTED)
    listed = [views.overview(t) for t in found[:LISTED] if may_see(context, t)]
    next_page = page + 1 if len(found) > LISTED else None
    if not (listed or next_page):
        raise Refusal("tournament-none")
    return Private(screens.listing(context.say, listed, next_page))


async def export(context: Context, request: Request) -> Private:
    tournament, say = await find(context, request), context.say
    rounds = points.points_by_round(tournament)
    sheet = Spreadsheet(say.locale, screens.columns(say, len(rounds)))
    for player, line in views.lines_of(tournament).items():
        sheet.add([screens.cells(say, line, [earned.get(player) for earned in rounds])])
    file = sheet.attachment(f"tablee-{tournament.id}", context.venue.upload_limit)
    return replace(context.tell("tournament-done.export"), keeps_panel=True, document=file)


def _page(request: Request) -> int:
    return number(request.argument or "0", MOST_PAGES)
