"""/table end and /table concede: the question, then the deed."""

from dataclasses import replace

from bot.play import stamps
from bot.play.requests import Answer, Request, told
from bot.tables import Person, Tables, Venue
from bot.tables.ending import Ending
from rendering import notices
from rendering.verbs import Verb
from rendering.words import Words
from rules.saving import Unreadable


async def ask_to_end(tables: Tables, person: Person, venue: Venue) -> Answer:
    async with tables.lock(venue.channel, person) as channel:
        try:
            visit = await channel.visit()
        except Unreadable:  # Even its seats are lost, so there is nobody to ask.
            await channel.set_running_table_aside()
            return told(person.locale, "done.end")
        ending = await Ending.of(tables.store, visit)
        ending.require_right_to_end()
        needs_agreement = bool(ending.objectors())
    question = notices.confirm_end(
        Words(person.locale),
        needs_agreement=needs_agreement,
        may_concede=ending.may_concede,
    )
    return Answer(stamps.addressed(question, visit.snapshot))


async def ask_to_concede(tables: Tables, person: Person, venue: Venue) -> Answer:
    async with tables.visit(None, venue.channel, person) as visit:
        (await Ending.of(tables.store, visit)).require_right_to_concede()
    return Answer(stamps.addressed(notices.confirm_conceding(Words(person.locale)), visit.snapshot))


async def decide(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    async with tables.visit(request.subject, venue.channel, person) as visit:
        ending = await Ending.of(tables.store, visit)
        match request.payload[0]:
            case Verb.CONCEDE:
                ending.concede()
                done = "concede"
            case Verb.PLAY_ON:
                ending.play_on()
                done = "resume"
            case verb:
                ending.end(only_agreeing=verb == Verb.AGREE_TO_END)
                done = "end-asked" if visit.table.status == "running" else "end"
    return replace(told(person.locale, f"done.{done}"), table=visit.snapshot)
