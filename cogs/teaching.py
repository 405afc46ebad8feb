"""Hints, rules and lessons."""

from msgspec.structs import replace

from bot.store import Start
from bot.tables import computers, seating, timing
from cogs import starting
from cogs.base import Services
from cogs.boards import Focus
from cogs.messages import Press
from cogs.reply import Reply
from cogs.scenes import scene_of
from rendering import PRESENTERS, lessons, notices
from rules import Refusal


async def hint(services: Services, reply: Reply, table_id: str) -> None:
    async with services.visit(reply, table_id) as visit:
        visit.require_running()
        seating.require_seat(visit.table, reply.person)
        if not visit.table.hints:
            raise Refusal("hints-are-off")
    if not (advice := await computers.advise(services.workers, visit.snapshot, visit.seats[0])):
        raise Refusal("nothing-to-advise")
    scene = scene_of(visit.snapshot, reply.say, reply.person.id)
    sentence = PRESENTERS[visit.table.game].hint(scene, advice)
    async with services.visit(reply, table_id) as visit:
        visit.require_running()
        visit.table = replace(visit.table, hinted=True)
    await reply.whisper(notices.hint(reply.say, sentence, advice.chance))
    if reply.pressed_board and visit.seats and visit.seats[0] in visit.due:
        # The hint names buttons from the board's first step.
        await services.boards.show(table_id, reply, focus=Focus(visit.snapshot.revision, ()))


async def show_rules(_: Services, reply: Reply, game: str, page: int = 1) -> None:
    await reply.show_privately(notices.rules_page(reply.say, game, page, PRESENTERS[game].accent))


async def begin_lesson(_: Services, reply: Reply, game: str) -> None:
    await reply.whisper(lessons.begin(game, reply.say, reply.person.name))


async def continue_lesson(services: Services, reply: Reply, press: Press) -> None:
    game, person, say = press.subject, reply.person, reply.say
    if press.payload == lessons.START:
        await _require_free_channel(services, reply)
        real = lessons.lesson_of(game).real_game
        wish = Start(person.id, person.name, say.locale, game, real.players, real.options)
        await starting.start(services, reply, replace(wish, computers=real.computers))
    else:
        screen = lessons.answer(game, say, person.name, press.revision, press.payload)
        await reply.show_privately(screen)


async def _require_free_channel(services: Services, reply: Reply) -> None:
    """A start command replaces a table where nobody has moved yet. A lesson takes nobody's."""
    if await services.tables.store.running_in(reply.venue.channel):
        async with services.visit(reply) as visit:
            others = {seat.person for seat in visit.table.seats} - {None, reply.person.id}
            if others and visit.idle < timing.IDLE:
                raise Refusal("channel-busy")
