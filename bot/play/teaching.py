"""Help, rules, lessons and hints."""

from msgspec.structs import replace

from bot.play import moves, starting
from bot.play.requests import Answer, Following, Request
from bot.play.scenes import scene_of
from bot.play.screens import panel_now
from bot.tables import Person, Tables, Venue, computers
from bot.workers import Workers
from rendering import PRESENTERS, lessons, notices
from rendering.presenter import number
from rendering.words import Words
from rules import GAMES, Refusal

MOST_PAGES = 99


def help_page(person: Person) -> Answer:
    return Answer(notices.help_page(Words(person.locale), list(GAMES)))


def rules(person: Person, request: Request) -> Answer:
    game, page = request.subject, number(".".join(request.payload), MOST_PAGES)
    return Answer(notices.rules_page(Words(person.locale), game, page, PRESENTERS[game].accent))


async def lesson(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    game, say = request.subject, Words(person.locale)
    if not request.payload:
        return Answer(lessons.screen(lessons.Place(game), say, person.name))
    if request.payload != lessons.START:
        # The first release's buttons have a step's number, of lessons that are now different.
        is_old_first_step = not request.stamp and request.revision == 0
        place = lessons.Place(game) if is_old_first_step else lessons.place_of(game, request.stamp)
        if not place:
            return Answer(lessons.start_again(game, say, person.name))
        return Answer(lessons.answer(place, say, person.name, request.payload))
    real = lessons.real_game(game)
    wanted = starting.StartRequest(game, real.players, real.options, real.computers)
    return await starting.start(tables, person, venue, wanted, in_panel=True)


async def hint(
    tables: Tables, workers: Workers, person: Person, venue: Venue, request: Request
) -> Answer:
    async with tables.visit(request.subject, venue.channel, person) as visit:
        visit.require_running()
        if not visit.seats:
            return moves.refusal_to_watcher(visit, Refusal("not-seated"))
        if not visit.table.hints:
            raise Refusal("hints-are-off")
    if not (advice := await computers.advise(workers, visit.snapshot, visit.seats[0])):
        raise Refusal("nothing-to-advise")
    say = Words(person.locale)
    sentence = PRESENTERS[visit.table.game].hint(scene_of(visit.snapshot, say, person.id), advice)
    async with tables.visit(request.subject, venue.channel, person) as visit:
        visit.require_running()
        visit.table = replace(visit.table, hinted=True)
    told = notices.hint(say, sentence, advice.chance)
    if request.source == "panel" and (opened_by := request.payload[1:]):
        panel, opened_by = panel_now(visit.snapshot, say, person.id, opened_by, live=True)
        if panel and opened_by:
            following = Following(opened_by, live=True, screen=panel)
            return Answer(panel.under(told.text), following=following, table=visit.snapshot)
    # The hint names buttons from the board's first step.
    is_due = request.source == "board" and any(seat in visit.due for seat in visit.seats)
    return Answer(told, apart=True, table=visit.snapshot, focus=() if is_due else None)
