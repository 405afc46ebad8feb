"""/table stats: a server's records, and a person's own results or another member's."""

from bot.play.answers import Private
from bot.play.context import Context
from bot.play.requests import StatsRequest
from bot.store import Result, Store
from bot.store.places import Community
from bot.store.records import Named
from bot.tables import Person
from bot.tables.opening import box_in_use
from rendering.standings import stats
from rules import GAMES


async def show(context: Context, request: StatsRequest) -> Private:
    store, person, community = context.store, context.person, context.venue.place.community
    if request.member and request.member.id != person.id:
        return await _of_member(context, request.member)
    await store.results.rename(community, Named(person.id, person.name))
    bests = await store.results.records(community)
    records = [await _record(store, seats) for seats in bests if seats[0].game in GAMES]
    own = await _tallies(store, person.id, community)
    boxes = await known_boxes(
        store, community, {line.kind.box_mark for line in records} | _marks(own)
    )
    return Private(stats.screen(context.say, boxes, records, own))


async def _of_member(context: Context, member: Person) -> Private:
    context.require_company()
    store, community = context.store, context.venue.place.community
    theirs = await _tallies(store, member.id, community)
    met = [
        stats.Meetings(games.game, games.played, games.first_won, games.second_won)
        for games in await store.results.meetings(context.person.id, member.id, community)
        if games.game in GAMES
    ]
    boxes = await known_boxes(store, community, _marks(theirs))
    return Private(stats.member_screen(context.say, boxes, member.name, theirs, met))


async def _record(store: Store, seats: list[Result]) -> stats.Record:
    best = seats[0]
    aid = stats.Aid(
        hints=bool(best.hinted),
        computers=bool(best.with_computers),
        level=best.level and GAMES[best.game].computer.level_for(best.level),
        both_sides=bool(best.both_sides),
        robots=await store.results.robots_at(best.table_id) if best.with_computers else 0,
    )
    kind = stats.Kind(best.game, best.variant, best.box_mark)
    return stats.Record(kind, best.score, [seat.name for seat in seats], aid)


async def _tallies(store: Store, person: int, community: Community) -> list[stats.Tally]:
    return [
        stats.Tally(stats.Kind(t.game, t.variant, t.box_mark), t.played, t.won, t.best)
        for t in await store.results.of(person, community)
        if t.game in GAMES
    ]


def _marks(tallies: list[stats.Tally]) -> set[str]:
    return {tally.kind.box_mark for tally in tallies}


async def known_boxes(store: Store, community: Community, marks: set[str]) -> stats.Boxes:
    """Dating a box reads every result, so it is done only if an earlier one is to be named."""
    in_use = {game.box_mark(await box_in_use(store, community, n)) for n, game in GAMES.items()}
    return stats.Boxes(
        in_use, await store.results.boxes(community) if marks - in_use - {""} else {}
    )
