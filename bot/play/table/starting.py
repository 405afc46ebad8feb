"""Putting a board in a channel: a start, a rematch, or the running game's board again."""

from msgspec.structs import replace

from bot.play.answers import Answer, AtTable, NewBoard, NewThread, Private
from bot.play.context import Context
from bot.play.requests import Request, StartRequest
from bot.play.views import history
from bot.play.views.scenes import link_to
from bot.play.views.stamps import addressed
from bot.store import Start
from bot.store.places import PendingThread, Thread
from bot.tables import names, opening, timing
from bot.tables.clock import LIMITS
from rendering.presenter import one_of
from rendering.table import questions
from rendering.verbs import Verb
from rules import GAMES
from rules.computer import LEVELS


async def start(context: Context, request: StartRequest, *, in_panel: bool = False) -> Answer:
    context.require_permissions()
    person, venue = context.person, context.venue
    wish = Start(
        person=person.id,
        name=person.name,
        locale=(await context.public_words()).locale,
        game=request.game,
        players=request.players,
        options=request.options,
        computers=request.computers,
        level=one_of(LEVELS, request.level),
        hints=request.hints,
        clock="off" if GAMES[request.game].cooperative else one_of(list(LIMITS), request.clock),
        names=names.read(request.names, seats=request.players - request.computers),
        invited_only=request.invited_only,
    )
    opened = await opening.start(context.tables, venue, person, wish)
    is_elsewhere = bool(opened.new and opened.old and opened.new.table.channel != venue.channel)
    return _answer(context, opened, with_link=in_panel or is_elsewhere)


async def rematch(context: Context, request: Request) -> Answer:
    context.require_permissions()
    same_deal = request.payload[0] == Verb.SAME_DEAL
    opened = await opening.rematch(
        context.tables, context.venue, context.person, request.subject, same_deal=same_deal
    )
    return _answer(context, opened, with_link=request.source == "panel")


async def carry_on(context: Context, request: Request) -> AtTable:
    context.require_permissions()
    visit = await opening.carry_on(context.tables, context.venue, context.person, request.subject)
    return AtTable(visit.snapshot, focus=())


async def replace_idle(context: Context, request: Request) -> Answer:
    context.require_permissions()
    opened = await opening.replace_idle(
        context.tables, context.venue, context.person, request.subject
    )
    return _answer(context, opened, with_link=request.source == "panel")


async def bring_board_back(context: Context, request: Request) -> NewBoard:
    async with context.visit(await _ended_unseen(context)) as visit:
        context.require_permissions()
        if isinstance(visit.table.place, Thread):  # Its card is written again too.
            in_doubt = replace(visit.table.thread, card="", check_at=visit.now)
            visit.table = replace(visit.table, thread=in_doubt)
    return NewBoard(visit.snapshot, missed=await history.welcome_back(context.store, visit))


async def _ended_unseen(context: Context) -> str | None:
    """A game can end while no token is left to show it."""
    if not context.place.is_tokens_only:
        return None
    table_id = await context.last_table()
    snapshot = await context.tables.latest(table_id) if table_id else None
    return table_id if snapshot and snapshot.table.delivery.owed else None


def _answer(context: Context, opened: opening.Opening, *, with_link: bool) -> Answer:
    new, old = opened.new, opened.old
    replaces = old.table.id if old else None
    if new and isinstance(new.table.place, PendingThread):
        return NewThread(new.snapshot, context.tell("thread-opening"), replaces=replaces)
    if new:
        told = context.tell("game-started", link=link_to(new.snapshot)) if with_link else None
        return NewBoard(new.snapshot, told, replaces=replaces)
    assert old
    question = questions.confirm_replacing(context.say, old.table.game, int(old.idle // timing.DAY))
    return Private(addressed(question, old.snapshot), keeps_panel=True)
