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
    text: str


def record(say: Words, game: str, variant: str, score: int, names: Iterable[str]) -> Line:
    who = say.series([plain(name) for name in dict.fromkeys(names) if name]) or say("somebody")
    return Line(game, variant, say("stats-record", score=score, names=who))


def tally(say: Words, game: str, variant: str, played: int, won: int, best: int) -> Line:
    return Line(game, variant, say("stats-tally", played=played, won=won, best=best))


def screen(say: Words, records: Sequence[Line], own: Sequence[Line]) -> Screen:
    return Screen(lines([*_section(say, "records", records), *_section(say, "own", own)]))


def _section(say: Words, name: str, entries: Sequence[Line]) -> list[str]:
    told = [say(f"stats-heading.{name}")]
    for count, entry in enumerate(sorted(entries, key=_place)):
        if len(lines(told)) > SECTION_CHARACTERS:
            return [*told, say("stats-more", count=len(entries) - count)]
        variant = ", ".join(_word(say, entry.game, word) for word in entry.variant.split())
        told.append(f"- **{say(f'{entry.game}-short-title')}**, {variant} · {entry.text}")
    return told if entries else [*told, say("stats-empty")]


def _place(entry: Line) -> tuple[bool, int, str]:
    headline = GAMES[entry.game].headline == entry.variant.split()[0]
    return not headline, list(GAMES).index(entry.game), entry.variant


def _word(say: Words, game: str, word: str) -> str:
    if word.isdigit():
        return say("stats-players", count=int(word))
    return say(key) if say.knows(key := f"{game}-variant-{word}") else word
