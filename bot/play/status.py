"""/table status, for the application's owner."""

from bot.play.answers import Private
from bot.play.context import Context
from bot.play.requests import Request
from rendering import status
from rules import Refusal


async def show(context: Context, request: Request) -> Private:
    if not context.person.is_host:
        raise Refusal("hosts-only")
    return Private(status.screen(context.say, await context.services.vitals.status()))
