"""A person's keepsakes of one game. Only they see them, since children may be named."""

from bot.play.answers import Private
from bot.play.context import Context
from bot.play.requests import Request
from rendering import album
from rendering.presenter import Keepsake, UnknownControl, number, one_of
from rules import GAMES

MOST_PAGES = 10**6


async def show(context: Context, request: Request) -> Private:
    if len(request.payload) != 3:
        raise UnknownControl
    game = one_of([name for name, game in GAMES.items() if game.album], request.payload[1])
    kept = [Keepsake(*row) for row in await context.store.keepsakes.of(context.person.id, game)]
    return Private(album.page(context.say, game, kept, number(request.payload[2], MOST_PAGES)))
