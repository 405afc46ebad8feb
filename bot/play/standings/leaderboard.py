"""/table leaderboard: today's dailies, streaks, ratings and cooperative records."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from bot.play.answers import Private, Public
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.standings.statistics import known_boxes
from bot.store import Store
from bot.store.places import Community
from bot.store.standings import ALL_TIME, month_of
from bot.tables import Tables
from bot.tables.opening import box_in_use
from bot.tables.timing import STREAK_GAP, day_of
from bot.tables.verdict.untallied import judge
from rendering.daily import SHORTEST_STREAK
from rendering.presenter import UnknownControl, number
from rendering.standings import leaderboard
from rendering.standings.leaderboard import Line, Period, Standings, TeamRecord, Topic
from rendering.standings.months import read_month
from rules import GAMES

MOST_PAGES = 10**6
MOST_BOXES = 10  # The pages offer this many for each game.


async def show(context: Context, request: Request) -> Public | Private:
    """Someone who may not write in the channel reads it alone."""
    venue, period = context.venue, _period(request.argument, context.tables.clock())
    if venue.can_write:
        context.require_permissions()
    say = await context.public_words() if venue.can_write else context.say
    standings = await standings_of(context.tables, venue.place.community, period)
    whole = leaderboard.sections(say, standings, context.person.id)
    screen = leaderboard.overview(say, period, whole)
    return Public(screen) if venue.can_write else Private(screen)


async def page(context: Context, request: Request) -> Private:
    """Pages are private, so that the channel's message stays as it was posted."""
    if len(request.payload) < 2 or not re.fullmatch(r"all|\d{4}_\d\d", request.subject):
        raise UnknownControl
    period = _period(request.subject, context.tables.clock())
    community = context.venue.place.community
    topics = {t.word: t for t in await _topics(context.store, community, period, MOST_BOXES)}
    # A month's dailies and streaks are gone once it is over.
    word = request.payload[1] if request.payload[1] in topics else next(iter(topics))
    topic = topics[word]
    standings = await standings_of(context.tables, community, period, [topic])
    section = leaderboard.sections(context.say, standings, context.person.id)[topic]
    wanted = number(request.payload[0], MOST_PAGES)
    boxes = await known_boxes(context.store, community, {t.box_mark for t in topics.values()})
    titles = {t: leaderboard.title(context.say, t, boxes) for t in topics.values()}
    return Private(leaderboard.page(context.say, period, titles, topic, section, wanted))


def _period(asked: str, now: float) -> Period:
    if asked == ALL_TIME:
        return Period(ALL_TIME)
    if asked == "month":
        return Period(month_of(now))
    month = f"{read_month(asked, datetime.fromtimestamp(now, UTC).date()):%Y-%m}"
    return Period(month, is_over=month != month_of(now))


async def _topics(store: Store, community: Community, period: Period, boxes: int) -> list[Topic]:
    """A game has ratings for this many boxes at most."""
    today = [
        *(Topic("daily", name) for name, game in GAMES.items() if game.daily),
        Topic("streaks"),
    ]
    rated = [
        Topic("ratings", name, mark)
        for name, game in GAMES.items()
        if not game.cooperative
        for mark in (await _rated_boxes(store, community, period, name))[:boxes]
    ]
    return [*([] if period.is_over else today), *rated, Topic("records")]


async def _rated_boxes(store: Store, community: Community, period: Period, game: str) -> list[str]:
    """The box in use comes first, but in a month that is over, the most played does."""
    in_use = GAMES[game].box_mark(await box_in_use(store, community, game))
    played = await store.standings.rated_boxes(community, period.key, game)
    return (played or [""]) if period.is_over else list(dict.fromkeys([in_use, *played]))


async def standings_of(
    tables: Tables, community: Community, period: Period, topics: Sequence[Topic] = ()
) -> Standings:
    """Without topics, it reads them all."""
    store, now = tables.store, tables.clock()
    await store.standings.catch_up(community, judge)
    rankings: dict[Topic, list[Line]] = {}
    records = []
    for topic in topics or await _topics(store, community, period, boxes=1):
        match topic.kind:
            case "daily":
                rankings[topic] = await _finished(store, community, topic.game, day_of(now))
            case "streaks":
                rankings[topic] = await _streaks(store, community, now)
            case "ratings":
                rated = await store.standings.rated(
                    community, period.key, topic.game, topic.box_mark
                )
                rankings[topic] = [Line(*row) for row in rated]
            case "records":
                records = await _records(store, community, period.key)
    marks = {topic.box_mark for topic in rankings} | {record.box_mark for record in records}
    return Standings(rankings, records, await known_boxes(store, community, marks))


async def _finished(store: Store, community: Community, game: str, day: int) -> list[Line]:
    return [
        Line(attempt.person, attempt.name, done.score, done.merit, is_defeat=not done.won)
        for attempt in await store.dailies.finished(community, game, day)
        if (done := attempt.showing)
    ]


async def _streaks(store: Store, community: Community, now: float) -> list[Line]:
    """Each person has the longest of theirs that another deal could still lengthen."""
    since, longest = now - STREAK_GAP, dict[int, Line]()
    for game in (name for name, game in GAMES.items() if game.daily):
        for person, name, days in await store.dailies.streaks(
            community, game, day_of(since), since
        ):
            if days >= (longest[person].figure if person in longest else SHORTEST_STREAK):
                longest[person] = Line(person, name, days)
    return sorted(longest.values(), key=lambda line: (-line.figure, line.name, line.person))


async def _records(store: Store, community: Community, period: str) -> list[TeamRecord]:
    records = []
    for seats in await store.standings.records(community, period):
        best, names = seats[0], [seat.name for seat in seats]
        records.append(
            TeamRecord(best.game, best.variant, best.score, names, best.at, best.box_mark)
        )
    return [record for record in records if record.game in GAMES]
