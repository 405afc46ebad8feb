"""Starting without a command: a button chooses the game, and its form starts it."""

from bot.play.answers import Answer, OpenForm, Private
from bot.play.context import Context
from bot.play.requests import Request, start_request
from bot.play.table import starting
from rendering import anywhere, notices
from rendering import new_game as screens
from rendering.presenter import one_of
from rules import GAMES, Refusal


async def choose_game(context: Context, request: Request) -> Private:
    screen = screens.games_to_choose(context.say, list(GAMES))
    is_without_bot = context.place.is_tokens_only
    return Private(anywhere.with_buttons(screen, context.say) if is_without_bot else screen)


async def open_form(context: Context, request: Request) -> OpenForm:
    game = GAMES[one_of(list(GAMES), request.argument)]
    last = await context.store.people.last_choices(context.person.id, game.name)
    return OpenForm(screens.start_form(context.say, game, last, _left_out(context)))


async def start(context: Context, request: Request) -> Answer:
    """The choices are kept first, so that the form opens on them again after a refusal."""
    game, say = GAMES[one_of(list(GAMES), request.argument)], context.say
    choices = screens.read_choices(game, request.filled, _left_out(context))
    people, person = context.store.people, context.person.id
    earlier = await people.last_choices(person, game.name)  # It has what was not asked here.
    await people.remember_choices(person, game.name, {**earlier, **choices})
    try:
        wanted = start_request(game, screens.start_values(say, game, choices))
        return await starting.start(context, wanted, in_panel=True)
    except Refusal as refusal:
        return Private(screens.refused(notices.refusal(say, refusal), say, game.name))


def _left_out(context: Context) -> tuple[str, ...]:
    return ("clock", "invited_only") if context.place.is_tokens_only else ()
