"""Help, rules and lessons."""

from bot.play.answers import Answer, Private
from bot.play.context import Context
from bot.play.requests import Request, StartRequest
from bot.play.table import starting
from rendering import PRESENTERS
from rendering.presenter import number, one_of
from rendering.teaching import host, lessons, pages
from rules import GAMES

MOST_PAGES = 99


async def help_page(context: Context, request: Request) -> Private:
    owner, has_bot = context.services.host(), not context.place.is_tokens_only
    return Private(pages.help_page(context.say, list(GAMES), owner, has_bot=has_bot))


async def privacy_page(context: Context, request: Request) -> Private:
    return Private(host.privacy_page(context.say, context.services.host()), keeps_panel=True)


async def rules(context: Context, request: Request) -> Private:
    game, page = one_of(list(GAMES), request.subject), number(".".join(request.payload), MOST_PAGES)
    return Private(pages.rules_page(context.say, game, page, PRESENTERS[game].accent))


async def lesson(context: Context, request: Request) -> Answer:
    game, say, learner = one_of(list(GAMES), request.subject), context.say, context.person.name
    if not request.payload:
        return Private(lessons.opening(game, say, learner))
    if request.payload == lessons.START:
        real = lessons.real_game(game)
        wanted = StartRequest(game, real.players, real.options, real.computers)
        return await starting.start(context, wanted, in_panel=True)
    if progress := lessons.progress_of(game, request.stamp):
        return Private(lessons.answer(progress, say, learner, request.payload))
    return Private(lessons.start_again(game, say, learner))
