"""Putting a board in a channel: a start, a rematch, or the running game's board again."""

from typing import NamedTuple

from bot.play import stories
from bot.play.failures import require_permissions
from bot.play.requests import Answer, Request
from bot.play.scenes import link_to
from bot.play.setup import public_words
from bot.play.stamps import addressed
from bot.store import Start
from bot.tables import Person, Tables, Venue, opening, timing
from rendering import notices
from rendering.presenter import one_of
from rendering.screen import Screen
from rendering.verbs import Verb
from rendering.words import Words
from rules.computer import LEVELS


class StartRequest(NamedTuple):
    game: str
    players: int
    options: dict[str, str | int | bool]
    computers: int = 0
    level: str = "steady"
    hints: bool = True


async def start(
    tables: Tables, person: Person, venue: Venue, request: StartRequest, *, in_panel: bool = False
) -> Answer:
    require_permissions(venue)
    say = await public_words(tables.store, person, venue)
    wish = Start(
        person=person.id,
        name=person.name,
        locale=say.locale,
        game=request.game,
        players=request.players,
        options=request.options,
        computers=request.computers,
        level=one_of(LEVELS, request.level),
        hints=request.hints,
    )
    opened = await opening.start(tables, venue, person, wish)
    is_elsewhere = bool(opened.new and opened.old and opened.new.table.channel != venue.channel)
    return _answer(opened, person, with_link=in_panel or is_elsewhere)


async def rematch(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    require_permissions(venue)
    opened = await opening.rematch(
        tables, venue, person, request.subject, same_deal=request.payload == (Verb.SAME_DEAL,)
    )
    return _answer(opened, person, with_link=request.source == "panel")


async def replace_idle(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    require_permissions(venue)
    opened = await opening.replace_idle(tables, venue, person, request.subject)
    return _answer(opened, person, with_link=request.source == "panel")


async def bring_board_back(tables: Tables, person: Person, venue: Venue) -> Answer:
    async with tables.visit(None, venue.channel, person) as visit:
        require_permissions(venue)
    aside = await stories.welcome_back(tables.store, visit)
    return Answer(table=visit.snapshot, new_board=True, aside=aside)


def _answer(opened: opening.Opening, person: Person, *, with_link: bool) -> Answer:
    say, new, old = Words(person.locale), opened.new, opened.old
    if table := opened.thread_for:
        title = Words(table.locale)(f"{table.game}-title")
        return Answer(thread_name=f"{title} · {person.name}")
    if new:
        return Answer(
            Screen(say("game-started", link=link_to(new.snapshot))) if with_link else None,
            table=new.snapshot,
            new_board=True,
            other_tables=[old.table.id] if old else [],
        )
    assert old
    title, days = say(f"{old.table.game}-title"), int(old.idle // timing.DAY)
    question = notices.confirm_replacing(say, title, days)
    return Answer(addressed(question, old.snapshot), apart=True)
