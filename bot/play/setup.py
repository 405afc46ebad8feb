"""/table setup: a server's settings, for those who manage it."""

from bot.play.answers import Private
from bot.play.context import Context
from bot.play.requests import Request
from rendering import setup as screens
from rendering.presenter import UnknownControl
from rules import Refusal


async def panel(context: Context, request: Request) -> Private:
    guild, threads = context.require_server(), context.venue.threads
    if not context.person.manager:
        raise Refusal("setup-needs-manager")
    before = setup = await context.store.settings.of(guild)
    match request.payload:
        case []:
            pass
        case ["language", "en" | "fr" | "auto" as locale]:
            setup = setup._replace(locale="" if locale == "auto" else locale)
        case ["threads", "always" | "busy" as when]:
            setup = setup._replace(always_threads=when == "always")
        case _:
            raise UnknownControl
    if setup != before:
        await context.store.settings.save(guild, setup)
    screen = screens.panel(
        context.say,
        setup.locale or "auto",
        always_threads=setup.always_threads,
        lacking="" if threads in ("yes", "no") else threads,
    )
    return Private(screen)
