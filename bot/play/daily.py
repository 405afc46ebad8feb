"""/GAME daily: the day's deal, played alone in a private panel."""

from dataclasses import replace
from typing import NamedTuple

from bot.play import history, moves, seats
from bot.play.daily_screens import board_panel, end_screen, rank_of
from bot.play.messages import Message
from bot.play.requests import Answer, Following, Request
from bot.play.setup import public_words
from bot.store import Snapshot
from bot.tables import Person, Tables, Venue, dailies
from bot.tables.dailies import Dealer
from bot.tables.timing import day_of
from rendering import daily as screens
from rendering.presenter import UnknownControl
from rendering.screen import Payload, Screen
from rendering.verbs import Verb
from rendering.words import Words
from rules import Refusal


class DailyRequest(NamedTuple):
    game: str


def is_about_a_daily(request: Request) -> bool:
    return request.scope in ("play", "table") and request.subject.startswith(dailies.PREFIX)


async def resume(
    tables: Tables,
    dealer: Dealer,
    person: Person,
    venue: Venue,
    game: str,
    *,
    today_only: bool = False,
) -> Answer:
    """An unfinished counted try comes first, even after midnight; then today's, or its end."""
    today = day_of(tables.clock())
    running = await dailies.running(tables, person, venue, game)
    unfinished = [snapshot.table.daily for snapshot in running if snapshot.table.daily]
    counted = [attempt.day for attempt in unfinished if attempt.counted]
    day = counted[0] if counted and not today_only else today
    if day not in [attempt.day for attempt in unfinished]:
        done = await tables.store.dailies.try_of(person.id, game, day)
        if done and (snapshot := await tables.store.load(done.table_id)):
            await dailies.enter(tables, person, venue, game, day)
            return await _show(tables, dealer, person, venue, snapshot)
    return await _play(tables, dealer, person, venue, game, day)


async def _play(
    tables: Tables, dealer: Dealer, person: Person, venue: Venue, game: str, day: int
) -> Answer:
    snapshot = await dailies.play(tables, person, venue, game, day, await dealer.deal(game, day))
    return await _show(tables, dealer, person, venue, snapshot)


async def press(
    tables: Tables, dealer: Dealer, person: Person, venue: Venue, request: Request
) -> Answer:
    own = dailies.own_venue(venue, person)
    if request.scope == "play":
        answer = await moves.play(tables, person, own, request)
        assert answer.table
        if answer.following and answer.table.table.status == "running":
            return answer
        refusal = answer.private.text if answer.private and not answer.played else ""
        return await _show(tables, dealer, person, venue, answer.table, answer.focus or (), refusal)
    if request.payload == (Verb.UNDO,):
        await seats.change(tables, person, own, request)
    elif request.payload[0] == Verb.LOG:
        is_page_turn = bool(request.payload[1:])
        return replace(await history.log(tables, person, own, request), apart=not is_page_turn)
    async with tables.visit(request.subject, own.channel, person) as visit:
        snapshot, game = visit.snapshot, visit.table.game
    assert snapshot.table.daily
    match request.payload:
        case [Verb.BOARD | Verb.UNDO]:
            return await _show(tables, dealer, person, venue, snapshot)
        case [Verb.TODAYS_DEAL]:
            return await resume(tables, dealer, person, venue, game, today_only=True)
        case [Verb.SAME_DEAL]:
            return await _play(tables, dealer, person, venue, game, snapshot.table.daily.day)
        case [Verb.SHARE]:
            return await _share(tables, person, venue, snapshot)
    raise UnknownControl


async def _show(
    tables: Tables,
    dealer: Dealer,
    person: Person,
    venue: Venue,
    snapshot: Snapshot,
    focus: Payload = (),
    note: str = "",
) -> Answer:
    table, say = snapshot.table, Words(person.locale)
    assert table.daily
    dealer.complete_soon(table.game, table.daily.day)
    if table.status != "running":
        screen = await end_screen(tables, snapshot, say, venue.guild)
        return Answer(screen, table=snapshot)
    screen = board_panel(snapshot, say, tables.clock(), focus)
    following = Following((Verb.BOARD, *focus), live=False, screen=screen)
    return Answer(screen.under(note), following=following, table=snapshot)


async def _share(tables: Tables, person: Person, venue: Venue, snapshot: Snapshot) -> Answer:
    table = snapshot.table
    assert table.daily
    attempt = await tables.store.dailies.try_of(person.id, table.game, table.daily.day)
    if not (attempt and attempt.showing and attempt.table_id == table.id):
        raise Refusal("nothing-to-share")
    await dailies.enter(tables, person, venue, table.game, attempt.day)
    if not await tables.store.dailies.share(
        venue.community(person.id), table.game, attempt.day, person.id
    ):
        raise Refusal("already-shared")
    say = await public_words(tables.store, person, venue)
    rank = await rank_of(tables, venue.guild, table.game, attempt)
    text = screens.shared(
        say,
        table.game,
        snapshot.state,
        name=person.name,
        day=attempt.day,
        showing=attempt.showing,
        rank=rank,
        streak=attempt.streak,
    )
    return Answer(public=Message(Screen(text)))
