"""/table end, concede and ruling: the question, then the deed."""

from bot.play.answers import AtTable, Private
from bot.play.context import Context
from bot.play.requests import LARGEST_ID, Request
from bot.play.views.stamps import addressed
from bot.tables import rulings
from bot.tables.ending import Ending
from bot.tables.verdict import entrants, fairness
from rendering.presenter import number
from rendering.table import questions
from rendering.verbs import Verb
from rules import Refusal
from rules.saving import Unreadable


async def ask_to_end(context: Context, request: Request) -> Private:
    async with context.tables.lock(context.place.key, context.person) as place:
        try:
            visit = await place.visit()
        except Unreadable:  # Even its seats are lost, so there is nobody to ask.
            await place.set_running_table_aside()
            return context.tell("done.end")
        ending = await Ending.of(context.store, visit)
        ending.require_right_to_end()
        needs_agreement = bool(ending.objectors())
    has_exits = any(e.exit and not entrants.went_early(e) for e in visit.table.entrants or ())
    question = questions.confirm_end(
        context.say,
        needs_agreement=needs_agreement,
        may_concede=ending.may_concede,
        has_exits=has_exits,
    )
    return Private(addressed(question, visit.snapshot))


async def end(context: Context, request: Request) -> AtTable:
    async with context.visit(request.subject) as visit:
        ending = await Ending.of(context.store, visit)
        ending.end(only_agreeing=request.payload[0] == Verb.AGREE_TO_END)
    done = "end-asked" if visit.table.status == "running" else "end"
    return AtTable(visit.snapshot, context.tell(f"done.{done}"))


async def play_on(context: Context, request: Request) -> AtTable:
    async with context.visit(request.subject) as visit:
        (await Ending.of(context.store, visit)).play_on()
    return AtTable(visit.snapshot, context.tell("done.resume"))


async def ask_to_concede(context: Context, request: Request) -> Private:
    async with context.visit() as visit:
        (await Ending.of(context.store, visit)).require_right_to_concede()
    entrant = entrants.of(visit.table, context.person.id)
    is_early = bool(entrant and not entrants.has_played_enough(entrant, visit.snapshot))
    unrates = is_early and not fairness.why_unrated(visit.table)
    question = questions.confirm_conceding(context.say, unrates=unrates)
    return Private(addressed(question, visit.snapshot))


async def concede(context: Context, request: Request) -> AtTable:
    async with context.visit(request.subject) as visit:
        (await Ending.of(context.store, visit)).concede()
    return AtTable(visit.snapshot, context.tell("done.concede"))


async def ask_to_rule(context: Context, request: Request) -> Private:
    """The channel's latest game is awarded to the player who is named, or else voided."""
    if not context.place.server:  # Only a server has moderators.
        raise Refusal("servers-only")
    if not (table_id := await context.last_table()):
        raise Refusal("no-game-here")
    async with context.visit(table_id) as visit:
        _, [winner] = await rulings.ruling_for(context.store, visit, _winner(request))
    question = questions.confirm_ruling(context.say, request.payload[1:], winner.name)
    return Private(addressed(question, visit.snapshot))


async def rule(context: Context, request: Request) -> AtTable:
    async with context.visit(request.subject) as visit:
        await rulings.rule(context.store, visit, _winner(request))
    return AtTable(visit.snapshot, context.tell("done.ruled"))


def _winner(request: Request) -> list[int]:
    return [number(request.argument, LARGEST_ID)] if request.argument else []
