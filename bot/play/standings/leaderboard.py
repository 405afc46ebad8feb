"""/table leaderboard: today's dailies, streaks, ratings and cooperative records."""

from collections.abc import Sequence

from bot.play.answers import Public
from bot.play.context import Context
from bot.play.requests import Request
from bot.store import Store
from bot.store.places import Community
from bot.store.standings import ALL_TIME, month_of
from bot.tables import Tables
from bot.tables.timing import day_of
from bot.tables.verdict.untallied import judge
from rendering.presenter import one_of
from rendering.standings import leaderboard
from rendering.standings.leaderboard import MOST_PLACES, Standings, TeamRecord
from rules import GAMES
from rules.daily import DailyScore


async def show(context: Context, request: Request) -> Public:
    context.require_permissions()
    span = one_of(("month", "all"), request.argument)
    standings = await standings_of(context.tables, context.venue.place.community, span)
    return Public(leaderboard.screen(await context.public_words(), span, standings))


async def standings_of(tables: Tables, community: Community, span: str) -> Standings:
    store, now = tables.store, tables.clock()
    period, today = ALL_TIME if span == "all" else month_of(now), day_of(now)
    await store.standings.catch_up(community, judge)
    with_a_daily = [name for name, game in GAMES.items() if game.daily]
    rated = [name for name, game in GAMES.items() if not game.cooperative]
    return Standings(
        today={game: await _finished(store, community, game, today) for game in with_a_daily},
        streaks=await _streaks(store, community, with_a_daily, today),
        ratings={game: await _ratings(store, community, game, period) for game in rated},
        records=await _records(store, community, period),
    )


async def _finished(
    store: Store, community: Community, game: str, day: int
) -> list[tuple[str, DailyScore]]:
    tries = await store.dailies.finished(community, game, day)
    return [(attempt.name, attempt.showing) for attempt in tries if attempt.showing]


async def _streaks(
    store: Store, community: Community, games: Sequence[str], today: int
) -> list[tuple[str, int]]:
    """Each person has their longest that is alive. Yesterday's is, until today is over."""
    longest: dict[int, tuple[int, str]] = {}
    for day in (today - 1, today):
        for game in games:
            for attempt in await store.dailies.finished(community, game, day):
                earlier, _ = longest.get(attempt.person, (0, ""))
                longest[attempt.person] = max(earlier, attempt.streak), attempt.name
    return [(name, days) for days, name in sorted(longest.values(), reverse=True)]


async def _ratings(
    store: Store, community: Community, game: str, period: str
) -> list[tuple[str, int]]:
    best = await store.standings.best_rated(community, period, game, MOST_PLACES)
    return [(name, rating.points) for name, rating in best]


async def _records(store: Store, community: Community, period: str) -> list[TeamRecord]:
    records = []
    for seats in await store.standings.records(community, period):
        best, names = seats[0], [seat.name for seat in seats]
        records.append(TeamRecord(best.game, best.variant, best.score, names, best.at))
    return [record for record in records if record.game in GAMES]
