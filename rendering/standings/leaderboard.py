"""A server's leaderboard: a picture of the top of each list, and pages that hold everyone."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from math import ceil
from typing import Literal, NamedTuple

from rendering.scene import plain
from rendering.screen import Button, Choice, Menu, Screen, lines
from rendering.standings import stats
from rendering.standings.picture import Entry, Section, illustrate
from rendering.words import Words

TOP, LONGEST_TOP = 5, 10  # The picture shows this many lines, or more to keep a tie whole.
PAGE = 15
MEDALS = "🥇🥈🥉"
ACCENT = 0xFFC531


class Topic(NamedTuple):
    """It names one of the leaderboard's lists."""

    kind: Literal["daily", "streaks", "ratings", "records"]
    game: str = ""
    box_mark: str = ""

    @property
    def word(self) -> str:
        return "-".join(filter(None, self))


class Period(NamedTuple):
    key: str  # It is "all", or a month such as "2026-11".
    is_over: bool = False


class Line(NamedTuple):
    person: int
    name: str
    figure: int
    merit: tuple[int, ...] = ()  # It ranks a daily, in place of the figure.
    is_defeat: bool = False


class TeamRecord(NamedTuple):
    game: str
    variant: str
    score: int
    names: Sequence[str]
    at: float
    box_mark: str


class Standings(NamedTuple):
    rankings: Mapping[Topic, Sequence[Line]]  # The best line comes first.
    records: Sequence[TeamRecord]
    boxes: stats.Boxes


def sections(say: Words, standings: Standings, reader: int = 0) -> dict[Topic, Section]:
    entries = {
        topic: _ranked(say, topic, ranking, reader) for topic, ranking in standings.rankings.items()
    }
    entries[Topic("records")] = _records(say, standings.records, standings.boxes)
    return {
        topic: Section(
            title(say, topic, standings.boxes),
            listed,
            say(f"leaderboard-empty.{topic.kind}"),
            is_wide=topic.kind == "records" or bool(topic.box_mark),
        )
        for topic, listed in entries.items()
    }


def overview(say: Words, period: Period, whole: Mapping[Topic, Section]) -> Screen:
    picture = illustrate(_heading(say, period), [_top(say, s) for s in whole.values()], say)
    podiums = [_podium(say, section) for section in whole.values()] if period.is_over else []
    filled = [topic.word for topic, section in whole.items() if section.entries]
    label = say("leaderboard-everyone")
    return Screen(
        picture=picture,
        text=lines([*podiums, say("leaderboard-rules")]),
        rows=[[Button(("1", word), label, "📜", scope="ranks") for word in filled[:1]]],
        accent=ACCENT,
        address=period.key.replace("-", "_"),
    )


def page(
    say: Words,
    period: Period,
    titles: Mapping[Topic, str],
    topic: Topic,
    section: Section,
    number: int,
) -> Screen:
    """Pages count from 1. The reader's own line is on each."""
    entries = section.entries
    last = max(ceil(len(entries) / PAGE), 1)
    number = min(max(number, 1), last)
    told = [_in_text(say, entry) for entry in entries[(number - 1) * PAGE : number * PAGE]]
    own = next((index for index, entry in enumerate(entries) if entry.is_own), None)
    turns = {"previous": ("◀️", number - 1), "next": ("▶️", number + 1)}
    if own is not None and own // PAGE + 1 != number:
        told += ["", _in_text(say, entries[own])]
        turns["own"] = "📍", own // PAGE + 1
    buttons = [
        Button(
            (str(target), topic.word, name), say(f"leaderboard-turn.{name}"), sign, scope="ranks"
        )
        for name, (sign, target) in turns.items()
        if 1 <= target <= last
    ]
    others = [Choice(other.word, name) for other, name in titles.items() if other != topic]
    menu = Menu(("1",), say("leaderboard-other-list"), others, scope="ranks")
    footer = say("leaderboard-page", heading=_heading(say, period), page=number, pages=last)
    return Screen(
        heading=f"### {section.title}",
        text="\n".join([*(told or [section.if_empty]), footer]),
        rows=[buttons, menu] if others else [buttons],
        accent=ACCENT,
        address=period.key.replace("-", "_"),
    )


def _heading(say: Words, period: Period) -> str:
    if period.key == "all":
        return say("leaderboard-title.all")
    year, month = period.key.split("-")
    return say("leaderboard-title.month", month=say(f"month.m{int(month)}"), year=year)


def title(say: Words, topic: Topic, boxes: stats.Boxes) -> str:
    game = say(f"{topic.game}-short-title") if topic.game else ""
    return say(f"leaderboard-{topic.kind}", title=game + _box(say, boxes, topic.box_mark))


def _box(say: Words, boxes: stats.Boxes, mark: str) -> str:
    """Give what follows a game's name. A picture cannot show Discord's own dates."""
    if not mark:
        return ""
    if mark in boxes.in_use:
        return ", " + say("stats-box-in-use")
    first = datetime.fromtimestamp(boxes.first_played[mark], UTC)
    date = {"day": str(first.day), "month": say(f"month.m{first.month}"), "year": str(first.year)}
    return ", " + say("leaderboard-earlier-box", **date)


def _ranked(say: Words, topic: Topic, ranking: Sequence[Line], reader: int) -> list[Entry]:
    """Equals share a rank."""
    entries, ranks = [], dict[object, int]()
    for place, line in enumerate(ranking, start=1):
        rank, figure = ranks.setdefault(line.merit or line.figure, place), str(line.figure)
        if topic.kind == "streaks":
            figure = say("leaderboard-days", count=line.figure)
        elif line.is_defeat:
            figure = say("leaderboard-defeat", score=line.figure)
        entries.append(Entry(rank, line.name, figure, is_own=line.person == reader))
    return entries


def _records(say: Words, records: Sequence[TeamRecord], boxes: stats.Boxes) -> list[Entry]:
    """Each game's headline variant comes first, then the latest records."""
    entries = []
    for record in sorted(records, key=lambda r: (not stats.is_headline(r.game, r.variant), -r.at)):
        names = ", ".join(dict.fromkeys(filter(None, record.names)))
        variant = stats.variant(say, record.game, record.variant)
        what = f"{say(f'{record.game}-short-title')}{_box(say, boxes, record.box_mark)}, {variant}"
        entries.append(Entry(0, names, str(record.score), what))
    return entries


def _top(say: Words, section: Section) -> Section:
    """A tie that is too long for the picture is counted, so that it never looks smaller."""
    entries = section.entries
    if len(entries) <= TOP:
        return section
    rank = entries[TOP - 1].rank
    whole = sum(entry.rank <= rank for entry in entries) if rank else TOP
    count = whole if whole <= LONGEST_TOP else TOP
    shown = [entry for index, entry in enumerate(entries) if index < count or entry.is_own]
    if tied := sum(not entry.is_own for entry in entries[count:whole]):
        note = say("leaderboard-tied", count=tied, rank=rank)
    else:
        note = say("leaderboard-more", count=len(entries) - len(shown))
    return section._replace(entries=shown, note=note if len(shown) < len(entries) else "")


def _podium(say: Words, section: Section) -> str:
    steps = []
    for rank, medal in enumerate(MEDALS, start=1):
        names = [_name(say, entry) for entry in section.entries if entry.rank == rank]
        if len(names) > LONGEST_TOP:
            names[TOP:] = [say("leaderboard-others", count=len(names) - TOP)]
        steps += [f"{medal} {say.series(names)}"] if names else []
    return lines([f"**{section.title}**", *steps]) if steps else ""


def _name(say: Words, entry: Entry) -> str:
    return plain(entry.names) or say("somebody")


def _in_text(say: Words, entry: Entry) -> str:
    if not entry.rank:
        return f"- {entry.detail} · **{entry.figure}** · {_name(say, entry)}"
    line = f"`{entry.rank}` {_name(say, entry)} · **{entry.figure}**"
    return f"{line} 📍" if entry.is_own else line
