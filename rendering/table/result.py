"""A table's verdict in words. A heading, a panel and a card all name its winners from here."""

from collections.abc import Sequence
from typing import NamedTuple

from rendering.scene import bold
from rendering.standings import stats
from rendering.words import Words


class Line(NamedTuple):
    """It is one player's result."""

    mark: str
    name: str
    place: int
    score: int | None
    exit: str  # It is an attribute of the text `exit`, or empty.
    no_gain: str  # It is an attribute of the text `no-gain`, or empty.
    points: tuple[int, int] | None


class Result(NamedTuple):
    ending: str
    winners: Sequence[Line]
    lines: Sequence[Line]
    unrated: str  # It is an attribute of the text `unrated`, or empty.
    aid: stats.Aid
    known_deal: bool
    beaten_record: int | None
    carried_on: bool = False


def headline(say: Words, result: Result) -> str:
    if result.winners:
        names = say.series([_name(line) for line in result.winners])
        return say("verdict-winners", names=names, count=len(result.winners))
    return say("verdict-void" if result.ending == "void" else "verdict-no-winner")


def ranking(say: Words, result: Result) -> str:
    """Scores are given only for a game that was played to its end."""
    told = []
    for line in sorted(result.lines, key=lambda line: line.place):
        words = [] if line.score is None else [str(line.score)]
        words += [say(f"exit.{line.exit}")] if line.exit else []
        if words:
            told.append(" ".join([_name(line), *words]))
    return " · ".join(told)


def with_exit(say: Words, name: str, how: str | None) -> str:
    """A picture has to say why its highest score has not won."""
    return f"{name} {say(f'exit.{how}')}" if how else name


def _name(line: Line) -> str:
    return f"{line.mark}\u00a0{bold(line.name)}"


def consequences(say: Words, result: Result) -> list[str]:
    """Tell what helped, and what the game did to records and ratings."""
    told = []
    if aids := stats.aids(say, result.aid):
        told.append(say("played-with", aids=aids))
    if result.known_deal:
        told.append(say("known-deal"))
    elif result.carried_on:
        told.append(say("first-defeat-counts"))
    if result.beaten_record is not None:
        told.append(say("record-fell", score=result.beaten_record))
    if moved := [_rating(say, line.name, *line.points) for line in result.lines if line.points]:
        told.append(say("ratings-moved", ratings=" · ".join(moved)))
    reasons = [
        say(f"no-gain.{ln.no_gain}", name=bold(ln.name)) for ln in result.lines if ln.no_gain
    ]
    if result.unrated:
        reasons = [say(f"unrated.{result.unrated}")]
    return [*told, f"-# {' '.join(reasons)}"] if reasons else told


def _rating(say: Words, name: str, old: int, new: int) -> str:
    return say("rating-moved", name=bold(name), points=str(new), change=f"{new - old:+}")


def abandoned(say: Words, days: int) -> str:
    return say("abandoned", days=days)
