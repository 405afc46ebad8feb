"""Hints and lessons."""

from msgspec.structs import replace

from bot.store import Start
from bot.tables import computers, seating
from cogs import starting
from cogs.base import Services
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


async def begin_lesson(_: Services, reply: Reply, game: str) -> None:
    await reply.whisper(lessons.begin(game, reply.say, reply.person.name))


async def continue_lesson(services: Services, reply: Reply, press: Press) -> None:
    game, person, say = press.subject, reply.person, reply.say
    if press.payload == lessons.START:
        real = lessons.lesson_of(game).real_game
        wish = Start(person.id, person.name, say.locale, game, real.players, real.options)
        await starting.start(services, reply, replace(wish, computers=real.computers))
    else:
        screen = lessons.answer(game, say, person.name, press.revision, press.payload)
        await reply.show_privately(screen)
