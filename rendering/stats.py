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
    box_mark: str
    text: str


def record(say: Words, score: int, names: Iterable[str], *, hinted: bool, computers: bool) -> str:
    who = say.series([plain(name) for name in dict.fromkeys(names) if name]) or say("somebody")
    told = say("stats-record", score=score, names=who)
    aids = [say("stats-aid.hints")] * hinted + [say("stats-aid.computers")] * computers
    return say("stats-aided", record=told, aids=say.series(aids)) if aids else told


def screen(say: Words, records: Sequence[Line], own: Sequence[Line]) -> Screen:
    return Screen(lines([*_section(say, "records", records), *_section(say, "own", own)]))


def _section(say: Words, name: str, entries: Sequence[Line]) -> list[str]:
    told = [say(f"stats-heading.{name}")]
    for count, entry in enumerate(sorted(entries, key=_place)):
        if len(lines(told)) > SECTION_CHARACTERS:
            return [*told, say("stats-more", count=len(entries) - count)]
        words = [_word(say, entry.game, word) for word in entry.variant.split()]
        variant = ", ".join(
            [*words, say("stats-box", mark=entry.box_mark)] if entry.box_mark else words
        )
        told.append(f"- **{say(f'{entry.game}-short-title')}**, {variant} · {entry.text}")
    return told if entries else [*told, say("stats-empty")]


def _place(entry: Line) -> tuple[bool, int, str, str]:
    headline = GAMES[entry.game].headline == entry.variant.split()[0]
    return not headline, list(GAMES).index(entry.game), entry.box_mark, entry.variant


def _word(say: Words, game: str, word: str) -> str:
    if word.isdigit():
        return say("stats-players", count=int(word))
    return say(key) if say.knows(key := f"{game}-variant-{word}") else word
