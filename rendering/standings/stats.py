"""A person's results, and a server's records."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rendering.scene import plain
from rendering.screen import Screen, lines
from rendering.words import Words
from rules import GAMES

SECTION_CHARACTERS = 1800  # Two of them, with their headings, fit Discord's 4,000.


class Kind(NamedTuple):
    """Games of one kind have scores that compare."""

    game: str
    variant: str
    box_mark: str  # It is empty for our own box.


class Boxes(NamedTuple):
    """People know a box as the one in use, or by when they first played with it."""

    in_use: Collection[str]
    first_played: Mapping[str, float]


class Aid(NamedTuple):
    """What helped in a game."""

    hints: bool
    computers: bool
    level: str  # The strongest computer's. The first release did not keep it.
    both_sides: bool
    robots: int = 0  # So many held a seat at the end. Another may have moved earlier.


class Record(NamedTuple):
    kind: Kind
    score: int
    names: Sequence[str]
    aid: Aid


class Tally(NamedTuple):
    kind: Kind
    played: int
    won: int
    best: int | None


class Meetings(NamedTuple):
    game: str
    played: int
    own_wins: int
    their_wins: int


def aids(say: Words, aid: Aid) -> str:
    used = {"hints": aid.hints, aid.level or "computers": aid.computers, "sides": aid.both_sides}
    named = (name for name, helped in used.items() if helped)
    return say.series([say(f"stats-aid.{name}", count=max(aid.robots, 1)) for name in named])


def screen(say: Words, boxes: Boxes, records: Sequence[Record], own: Sequence[Tally]) -> Screen:
    best = _section(say, boxes, {record.kind: _record(say, record) for record in records})
    best = best if records else [say("stats-no-record")]
    played = _section(say, boxes, {tally.kind: _tally(say, tally) for tally in own})
    return Screen(lines([say("stats-heading.records"), *best, say("stats-heading.own"), *played]))


def member_screen(
    say: Words, boxes: Boxes, name: str, theirs: Sequence[Tally], met: Sequence[Meetings]
) -> Screen:
    played = _section(say, boxes, {tally.kind: _tally(say, tally) for tally in theirs})
    together = [_meetings(say, games) for games in met] or [say("stats-empty")]
    heading = say("stats-heading.member", name=plain(name))
    return Screen(lines([heading, *played, say("stats-heading.met"), *together]))


def _record(say: Words, record: Record) -> str:
    who = say.series([plain(name) for name in dict.fromkeys(record.names) if name])
    told = say("stats-record", score=record.score, names=who or say("somebody"))
    helped = aids(say, record.aid)
    return say("stats-aided", record=told, aids=helped) if helped else told


def _tally(say: Words, tally: Tally) -> str:
    told = say("stats-tally", played=tally.played, won=tally.won)
    return told if tally.best is None else f"{told}, {say('stats-best', best=tally.best)}"


def _meetings(say: Words, met: Meetings) -> str:
    key = "stats-met.together" if GAMES[met.game].cooperative else "stats-met.against"
    title = say(f"{met.game}-short-title")
    return say(key, title=title, played=met.played, own=met.own_wins, their=met.their_wins)


def _section(say: Words, boxes: Boxes, figures: Mapping[Kind, str]) -> list[str]:
    def order(kind: Kind) -> tuple[bool, int, str, str]:
        game, box = list(GAMES).index(kind.game), _box(say, boxes, kind.box_mark)
        return not is_headline(kind.game, kind.variant), game, box, kind.variant

    told: list[str] = []
    for count, kind in enumerate(sorted(figures, key=order)):
        words = [variant(say, kind.game, kind.variant), _box(say, boxes, kind.box_mark)]
        title = say(f"{kind.game}-short-title")
        line = f"- **{title}**, {', '.join(filter(None, words))} · {figures[kind]}"
        if len(lines([*told, line])) > SECTION_CHARACTERS:
            return [*told, say("stats-more", count=len(figures) - count)]
        told.append(line)
    return told or [say("stats-empty")]


def _box(say: Words, boxes: Boxes, mark: str) -> str:
    if not mark:
        return ""
    if mark in boxes.in_use:
        return say("stats-box-in-use")
    return say("stats-earlier-box", date=f"<t:{boxes.first_played[mark]:.0f}:d>")


def is_headline(game: str, words: str) -> bool:
    return GAMES[game].headline == words.partition(" ")[0]


def variant(say: Words, game: str, words: str) -> str:
    """Options that have one name together, such as a difficulty, go by it."""
    parts = words.split()
    together = "-".join(word for word in parts if not word.isdigit())
    if say.knows(f"{game}-variant-{together}"):
        parts = [together, *filter(str.isdigit, parts)]
    return ", ".join(_word(say, game, word) for word in parts)


def _word(say: Words, game: str, word: str) -> str:
    if word.isdigit():
        return say("stats-players", count=int(word))
    option, _, value = word.partition("=")
    if not say.knows(key := f"{game}-variant-{option}"):
        return f"{option} {value}".strip()
    return say(key, value=int(value) if value.isdigit() else value)
