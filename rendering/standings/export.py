"""The rows of a server's file of results."""

from datetime import UTC, datetime
from typing import NamedTuple

from rendering.standings import stats
from rendering.words import Words
from rules import GAMES

COLUMNS = "number ended game variant player account place score outcome hints robots box awarded"


class Row(NamedTuple):
    """It tells how one player did in one game."""

    number: int
    at: float
    kind: stats.Kind
    name: str
    person: int | None
    is_robot: bool
    place: int | None
    score: int | None
    outcome: str
    hinted: bool
    with_robots: bool
    awarded: bool


def header(say: Words) -> list[str]:
    return [say(f"export-column.{name}") for name in COLUMNS.split()]


def cells(say: Words, row: Row) -> list[str | int | datetime | None]:
    game, variant, box_mark = row.kind
    if game in GAMES:
        game, variant = say(f"{game}-short-title"), stats.variant(say, game, variant)
    flags = row.hinted, row.with_robots, box_mark, row.awarded
    return [
        row.number,
        datetime.fromtimestamp(row.at, UTC),
        game,
        variant,
        row.name or say("export-cell.robot" if row.is_robot else "somebody"),
        f"<@{row.person}>" if row.person else None,  # Excel would round a bare id.
        row.place,
        row.score,
        say(f"export-cell.{row.outcome}"),
        *(say("export-cell.yes" if flag else "export-cell.no") for flag in flags),
    ]
