"""A person's results, and a server's records."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rendering.scene import plain
from rendering.screen import Screen, lines
from rendering.words import Words
from rules import GAMES

SECTION_CHARACTERS = 1800  # Two of them, with their headings, fit Discord's 4,000.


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
    told = [say("stats-heading.records"), *_section(say, records)]
    return Screen(lines([*told, say("stats-heading.own"), *_section(say, own)]))


def member_screen(say: Words, name: str, theirs: Sequence[Line], met: Sequence[str]) -> Screen:
    told = [say("stats-heading.member", name=plain(name)), *_section(say, theirs)]
    return Screen(lines([*told, say("stats-heading.met"), *(met or [say("stats-empty")])]))


def tally(say: Words, played: int, won: int, best: int | None) -> str:
    told = say("stats-tally", played=played, won=won)
    return told if best is None else f"{told}, {say('stats-best', best=best)}"


def meetings(say: Words, game: str, played: int, own_wins: int, their_wins: int) -> str:
    key = "stats-met.together" if GAMES[game].cooperative else "stats-met.against"
    return say(key, title=say(f"{game}-short-title"), played=played, own=own_wins, their=their_wins)


def _section(say: Words, entries: Sequence[Line]) -> list[str]:
    told: list[str] = []
    for count, entry in enumerate(sorted(entries, key=_order)):
        words = ", ".join(filter(None, [variant(say, entry.game, entry.variant), entry.box]))
        line = f"- **{say(f'{entry.game}-short-title')}**, {words} · {entry.text}"
        if len(lines([*told, line])) > SECTION_CHARACTERS:
            return [*told, say("stats-more", count=len(entries) - count)]
        told.append(line)
    return told or [say("stats-empty")]


def _order(entry: Line) -> tuple[bool, int, str, str]:
    order = list(GAMES).index(entry.game)
    return not is_headline(entry.game, entry.variant), order, entry.box, entry.variant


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
    return say(key) if say.knows(key := f"{game}-variant-{word}") else word
