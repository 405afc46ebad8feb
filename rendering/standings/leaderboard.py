"""A server's leaderboard: today's dailies, streaks, ratings and cooperative records."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rendering.screen import Screen
from rendering.standings import stats
from rendering.standings.picture import Entry, Section, illustrate
from rendering.words import Words
from rules.daily import DailyScore

MOST_PLACES, MOST_RECORDS = 5, 5
ACCENT = 0xFFC531


class TeamRecord(NamedTuple):
    game: str
    variant: str
    score: int
    names: Sequence[str]
    at: float


class Standings(NamedTuple):
    """Each list has names with their figures, the best first."""

    today: Mapping[str, Sequence[tuple[str, DailyScore]]]  # By game.
    streaks: Sequence[tuple[str, int]]
    ratings: Mapping[str, Sequence[tuple[str, int]]]  # By game.
    records: Sequence[TeamRecord]


def screen(say: Words, span: str, standings: Standings) -> Screen:
    picture = illustrate(say(f"leaderboard-title.{span}"), sections(say, standings), say)
    return Screen(picture=picture, text=say("leaderboard-rules"), accent=ACCENT)


def sections(say: Words, standings: Standings) -> list[Section]:
    return [
        *[_today(say, game, tries) for game, tries in standings.today.items()],
        _streaks(say, standings.streaks),
        *[_ratings(say, game, best) for game, best in standings.ratings.items()],
        _records(say, standings.records),
    ]


def _ranked(rows: Sequence[tuple[Any, str, str]]) -> list[Entry]:
    """A row has a merit, a name and a figure. Equals share a rank."""
    return [
        Entry(1 + sum(other > own for other, _, _ in rows), name, figure)
        for own, name, figure in rows[:MOST_PLACES]
    ]


def _today(say: Words, game: str, tries: Sequence[tuple[str, DailyScore]]) -> Section:
    rows = [
        (done.merit, name, say("leaderboard-showing", won=int(done.won), score=done.score))
        for name, done in tries
    ]
    title = say("leaderboard-daily", title=say(f"{game}-short-title"))
    return Section(title, _ranked(rows), say("leaderboard-empty.daily"))


def _streaks(say: Words, streaks: Sequence[tuple[str, int]]) -> Section:
    rows = [(days, name, say("leaderboard-days", count=days)) for name, days in streaks]
    return Section(say("leaderboard-streaks"), _ranked(rows), say("leaderboard-empty.streaks"))


def _ratings(say: Words, game: str, best: Sequence[tuple[str, int]]) -> Section:
    rows = [(points, name, str(points)) for name, points in best]
    title = say("leaderboard-ratings", title=say(f"{game}-short-title"))
    return Section(title, _ranked(rows), say("leaderboard-empty.ratings"))


def _records(say: Words, records: Sequence[TeamRecord]) -> Section:
    """Each game's headline variant comes first, then the latest records."""
    in_order = sorted(records, key=lambda r: (not stats.is_headline(r.game, r.variant), -r.at))
    entries = []
    for record in in_order[:MOST_RECORDS]:
        names = ", ".join(dict.fromkeys(filter(None, record.names)))
        variant = stats.variant(say, record.game, record.variant)
        what = f"{say(f'{record.game}-short-title')}, {variant}"
        entries.append(Entry(0, names, str(record.score), what))
    empty = say("leaderboard-empty.records")
    return Section(say("leaderboard-records"), entries, empty, is_wide=True)
