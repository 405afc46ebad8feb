"""A person's results, and a server's records."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rendering.scene import plain
from rendering.screen import Screen, lines
from rendering.words import Words
from rules import GAMES

SECTION_CHARACTERS = 1800


class Line(NamedTuple):
    game: str
    variant: str
    box: str  # Its name. Empty for our own.
    text: str


class Aid(NamedTuple):
    """What helped in a game."""

    hints: bool
    computers: bool
    level: str  # Of the strongest. The first release did not keep it.
    both_sides: bool


def aids(say: Words, aid: Aid) -> str:
    used = {"hints": aid.hints, aid.level or "computers": aid.computers, "sides": aid.both_sides}
    return say.series([say(f"stats-aid.{name}") for name, helped in used.items() if helped])


def record(say: Words, score: int, names: Iterable[str], aid: Aid) -> str:
    who = say.series([plain(name) for name in dict.fromkeys(names) if name]) or say("somebody")
    told = say("stats-record", score=score, names=who)
    return say("stats-aided", record=told, aids=helped) if (helped := aids(say, aid)) else told


def screen(say: Words, records: Sequence[Line], own: Sequence[Line]) -> Screen:
    return Screen(lines([*_section(say, "records", records), *_section(say, "own", own)]))


def _section(say: Words, name: str, entries: Sequence[Line]) -> list[str]:
    told = [say(f"stats-heading.{name}")]
    for count, entry in enumerate(sorted(entries, key=_place)):
        if len(lines(told)) > SECTION_CHARACTERS:
            return [*told, say("stats-more", count=len(entries) - count)]
        words = [_word(say, entry.game, word) for word in entry.variant.split()]
        variant = ", ".join([*words, entry.box] if entry.box else words)
        told.append(f"- **{say(f'{entry.game}-short-title')}**, {variant} · {entry.text}")
    return told if entries else [*told, say("stats-empty")]


def _place(entry: Line) -> tuple[bool, int, str, str]:
    headline = GAMES[entry.game].headline == entry.variant.split()[0]
    return not headline, list(GAMES).index(entry.game), entry.box, entry.variant


def _word(say: Words, game: str, word: str) -> str:
    if word.isdigit():
        return say("stats-players", count=int(word))
    return say(key) if say.knows(key := f"{game}-variant-{word}") else word
