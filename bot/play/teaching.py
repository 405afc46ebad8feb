"""Help, rules and lessons."""

from bot.play import starting
from bot.play.requests import Answer, Request
from bot.tables import Person, Tables, Venue
from rendering import PRESENTERS, lessons, notices
from rendering.presenter import number
from rendering.words import Words
from rules import GAMES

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
