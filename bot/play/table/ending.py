"""/table end and /table concede: the question, then the deed."""

from bot.play.answers import AtTable, Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.views.stamps import addressed
from bot.tables.ending import Ending
from rendering.table import questions
from rendering.verbs import Verb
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
    question = questions.confirm_end(
        context.say, needs_agreement=needs_agreement, may_concede=ending.may_concede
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
    return Private(addressed(questions.confirm_conceding(context.say), visit.snapshot))


async def concede(context: Context, request: Request) -> AtTable:
    async with context.visit(request.subject) as visit:
        (await Ending.of(context.store, visit)).concede()
    return AtTable(visit.snapshot, context.tell("done.concede"))
