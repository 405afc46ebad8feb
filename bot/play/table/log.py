"""/table log, and what someone has missed."""

from bot.play.answers import Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.views import history
from bot.play.views.stamps import addressed
from rendering.presenter import number
from rendering.table.log import log_page, missed_page
from rules import Refusal

MOST_PAGES = 999


async def page(context: Context, request: Request) -> Private:
    store, say = context.store, context.say
    wanted = number(request.argument, MOST_PAGES) if request.argument else None
    if not (table_id := request.subject or await context.last_table()):
        raise Refusal("no-game-here")
    snapshot = await context.look_at(table_id)
    told = list(history.latest_first(snapshot, await store.revisions(table_id), say))
    return Private(addressed(log_page(say, told, wanted), snapshot))


async def missed(context: Context, request: Request) -> Private:
    snapshot = await context.look_at(request.subject)
    told = await history.since_last_move(context.store, snapshot, context.person.id, context.say)
    return Private(addressed(missed_page(context.say, told), snapshot))
