"""/table leaderboard: today's dailies, streaks, ratings and cooperative records."""

from collections.abc import Sequence
from typing import Any

from bot.play.failures import require_permissions
from bot.play.messages import Message
from bot.play.requests import Answer, Request
from bot.play.setup import public_words
from bot.store import Store
from bot.store.dailies import merit
from bot.store.standings import ALL_TIME, month_of
from bot.tables import Person, Tables, Venue
from bot.tables.ratings import judge
from bot.tables.timing import day_of
from rendering import leaderboard, stats
from rendering.leaderboard import Entry, Section
from rendering.presenter import one_of
from rendering.screen import Screen
from rendering.words import Words
from rules import GAMES

MOST_PLACES, MOST_RECORDS = 5, 5
ACCENT = 0xFFC531


async def show(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    require_permissions(venue)
    span = one_of(("month", "all"), ".".join(request.payload[1:]))
    say = await public_words(tables.store, person, venue)
    sections = await sections_of(tables, venue.community(person.id), span, say)
    picture = leaderboard.illustrate(say(f"leaderboard-title.{span}"), sections, say)
    return Answer(
        public=Message(Screen(picture=picture, text=say("leaderboard-rules"), accent=ACCENT))
    )


async def sections_of(tables: Tables, community: int, span: str, say: Words) -> list[Section]:
    store, now = tables.store, tables.clock()
    period, today = ALL_TIME if span == "all" else month_of(now), day_of(now)
    await store.standings.catch_up(community, judge)
    with_a_daily = [name for name, game in GAMES.items() if game.daily]
    rated = [name for name, game in GAMES.items() if not game.cooperative]
    return [
        *[await _today(store, community, game, today, say) for game in with_a_daily],
        await _streaks(store, community, with_a_daily, today, say),
        *[await _ratings(store, community, game, period, say) for game in rated],
        await _records(store, community, period, say),
    ]


def _ranked(rows: Sequence[tuple[Any, str, str]]) -> list[Entry]:
    """From each one's merit, name and figure, the best first. Equals share a rank."""
    return [
        Entry(1 + sum(other > own for other, _, _ in rows), name, figure)
        for own, name, figure in rows[:MOST_PLACES]
    ]


async def _today(store: Store, community: int, game: str, today: int, say: Words) -> Section:
    rows = [
        (merit(attempt), attempt.name, say("leaderboard-showing", won=int(s.won), score=s.score))
        for attempt in await store.dailies.finished(community, game, today)
        if (s := attempt.showing)
    ]
    title = say("leaderboard-daily", title=say(f"{game}-short-title"))
    return Section(title, _ranked(rows), say("leaderboard-empty.daily"))


async def _streaks(
    store: Store, community: int, games: Sequence[str], today: int, say: Words
) -> Section:
    """Each person's longest that is alive: yesterday's still is, until today is over."""
    longest: dict[int, tuple[int, str]] = {}
    for day in (today - 1, today):
        for game in games:
            for attempt in await store.dailies.finished(community, game, day):
                earlier, _ = longest.get(attempt.person, (0, ""))
                longest[attempt.person] = max(earlier, attempt.streak), attempt.name
    rows = [
        (days, name, say("leaderboard-days", count=days))
        for days, name in sorted(longest.values(), reverse=True)
    ]
    return Section(say("leaderboard-streaks"), _ranked(rows), say("leaderboard-empty.streaks"))


async def _ratings(store: Store, community: int, game: str, period: str, say: Words) -> Section:
    best = await store.standings.best_rated(community, period, game, MOST_PLACES)
    rows = [(rating.points, name, str(rating.points)) for name, rating in best]
    title = say("leaderboard-ratings", title=say(f"{game}-short-title"))
    return Section(title, _ranked(rows), say("leaderboard-empty.ratings"))


async def _records(store: Store, community: int, period: str, say: Words) -> Section:
    """Each game's headline variant, then the latest."""
    records = [r for r in await store.standings.records(community, period) if r[0].game in GAMES]
    records.sort(
        key=lambda seats: (not stats.is_headline(seats[0].game, seats[0].variant), -seats[0].at)
    )
    entries = []
    for seats in records[:MOST_RECORDS]:
        best, names = seats[0], dict.fromkeys(seat.name for seat in seats if seat.name)
        what = f"{say(f'{best.game}-short-title')}, {stats.variant(say, best.game, best.variant)}"
        entries.append(Entry(0, ", ".join(names), str(best.score), what))
    empty = say("leaderboard-empty.records")
    return Section(say("leaderboard-records"), entries, empty, is_wide=True)
