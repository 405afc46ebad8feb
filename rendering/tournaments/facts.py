"""What the screens need to know of a tournament."""

from collections.abc import Sequence
from typing import NamedTuple

from rendering.words import Words


class Line(NamedTuple):
    """It is one player's line in the standings."""

    rank: int
    name: str
    points: float
    opponents: float
    score: float
    exit: str  # It is an attribute of the text `tournament-exit`, or empty.


class TableLine(NamedTuple):
    number: int
    names: Sequence[str]
    thread: int  # It is 0 until the thread is open.
    ends_at: int  # It is 0 while the bot cannot write there.


class Overview(NamedTuple):
    id: str
    name: str
    game: str
    status: str
    begins_at: float
    round: int  # It is 0 until the first has been drawn.
    round_count: int
    round_length: float
    table_size: int
    clock: str
    lines: Sequence[Line]
    under_way: Sequence[TableLine]
    byes: Sequence[str]

    @property
    def has_a_podium(self) -> bool:
        """A tournament that was stopped has one only if a whole round was played."""
        return self.round > {"finished": 0, "stopped": 1}.get(self.status, self.round)


def figure(say: Words, value: float) -> str:
    written = f"{round(value, 2):g}"
    return written.replace(".", ",") if say.locale == "fr" else written


def points(say: Words, line: Line) -> str:
    return say("tournament-points", points=figure(say, line.points))
