"""The clock of a competitive game: claiming a win on time, and pausing."""

from bot.play.answers import AtTable
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.table.changes import table_change
from bot.tables import Visit, pausing
from bot.tables.ending import Ending


async def claim(context: Context, request: Request) -> AtTable:
    async with context.visit(request.subject) as visit:
        (await Ending.of(context.store, visit)).claim()
    return AtTable(visit.snapshot, None if request.beside_picture else context.tell("done.claim"))


@table_change
async def pause(visit: Visit, request: Request) -> str:
    return "paused" if pausing.ask(visit) else "pause-asked"


@table_change
async def unpause(visit: Visit, request: Request) -> str:
    pausing.resume(visit)
    return "unpaused"
