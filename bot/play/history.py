"""Looking back: the log, the replay and the statistics."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.play import stories
from bot.play.failures import require_permissions
from bot.play.messages import Attachment, Message
from bot.play.requests import Answer, Request
from bot.play.scenes import as_seated_at, scene_of
from bot.play.stamps import addressed
from bot.store import Snapshot, Store
from bot.store.records import Named
from bot.tables import Person, Tables, Venue, undo
from bot.tables.opening import box_in_use
from bot.workers import Priority, Workers
from rendering import stats
from rendering.log import log_page, missed_page
from rendering.presenter import number
from rendering.replay import animate_game
from rendering.screen import Screen
from rendering.words import Words
from rules import GAMES, Refusal

MOST_PAGES = 999


class StatsRequest(NamedTuple):
    member: Person | None = None


async def _snapshot(tables: Tables, person: Person, venue: Venue, table_id: str) -> Snapshot:
    async with tables.visit(table_id, venue.channel, person) as visit:
        return visit.snapshot


async def log(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    store, say = tables.store, Words(person.locale)
    page = number(request.payload[1], MOST_PAGES) if request.payload[1:] else None
    table_id = request.subject or await store.latest_in(
        venue.channel, "running", "finished", "conceded", "ended"
    )
    if not table_id:
        raise Refusal("no-game-here")
    snapshot = await _snapshot(tables, person, venue, table_id)
    told = list(stories.latest_first(snapshot, await store.revisions(table_id), say))
    return Answer(addressed(log_page(say, told, page), snapshot))


async def missed(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    snapshot, say = await _snapshot(tables, person, venue, request.subject), Words(person.locale)
    told = await stories.since_last_move(tables.store, snapshot, person.id, say)
    return Answer(addressed(missed_page(say, told), snapshot))


async def replay(
    tables: Tables, workers: Workers, person: Person, venue: Venue, request: Request
) -> Answer:
    if not (table_id := request.subject or await tables.store.latest_in(venue.channel, "finished")):
        raise Refusal("nothing-to-replay")
    require_permissions(venue)
    snapshot = await _snapshot(tables, person, venue, table_id)
    table, say = snapshot.table, Words(snapshot.table.locale)
    moves = undo.standing_moves(await tables.store.revisions(table_id))
    *earlier, last = (move for move in moves if move.is_public or not move.number)
    scene = scene_of(snapshot, say)
    positions = [(move.position, as_seated_at(scene, table, move.number).names) for move in earlier]
    positions.append((last.position, scene.names))  # The result, with those credited.
    animate = partial(
        animate_game,
        game=table.game,
        box=snapshot.box,
        positions=positions,
        locale=table.locale,
        limit=venue.upload_limit,
    )
    gif = await workers.run(animate, priority=Priority.FILE, owner=person.id)
    caption = say("replay-caption", title=say(f"{table.game}-title"))
    return Answer(public=Message(Screen(heading=caption), Attachment("replay.gif", gif, caption)))


async def statistics(store: Store, person: Person, venue: Venue, member: Person | None) -> Answer:
    if member and member.id != person.id:
        return await _member_statistics(store, person, venue, member)
    say, community = Words(person.locale), venue.community(person.id)
    await store.results.rename(community, Named(person.id, person.name))
    bests = [seats for seats in await store.results.records(community) if seats[0].game in GAMES]
    name_box = await _box_namer(store, community, say)
    records = []
    for seats in bests:
        best = seats[0]
        aid = stats.Aid(
            hints=bool(best.hinted),
            computers=bool(best.with_computers),
            level=best.level,
            both_sides=bool(best.both_sides),
        )
        told = stats.record(say, best.score, [seat.name for seat in seats], aid)
        records.append(stats.Line(best.game, best.variant, name_box(best.box_mark), told))
    own = await _tallies(store, person.id, community, name_box, say)
    return Answer(stats.screen(say, records, own))


async def _member_statistics(store: Store, person: Person, venue: Venue, member: Person) -> Answer:
    if venue.guild is None:
        raise Refusal("servers-only")
    say = Words(person.locale)
    name_box = await _box_namer(store, venue.guild, say)
    theirs = await _tallies(store, member.id, venue.guild, name_box, say)
    met = [
        stats.meetings(say, games.game, games.played, games.first_won, games.second_won)
        for games in await store.results.meetings(person.id, member.id, venue.guild)
        if games.game in GAMES
    ]
    return Answer(stats.member_screen(say, member.name, theirs, met))


async def _tallies(
    store: Store, person: int, community: int, name_box: Callable[[str], str], say: Words
) -> list[stats.Line]:
    return [
        stats.Line(
            tally.game,
            tally.variant,
            name_box(tally.box_mark),
            stats.tally(say, tally.played, tally.won, tally.best),
        )
        for tally in await store.results.of(person, community)
        if tally.game in GAMES
    ]


async def _box_namer(store: Store, community: int, say: Words) -> Callable[[str], str]:
    """People know a box as the one in use, or by when they first played with it."""
    in_use = {game.box_mark(await box_in_use(store, community, n)) for n, game in GAMES.items()}
    first_played = await store.results.boxes(community)

    def name(mark: str) -> str:
        if not mark:
            return ""
        if mark in in_use:
            return say("stats-box-in-use")
        return say("stats-earlier-box", date=f"<t:{first_played[mark]:.0f}:d>")

    return name
