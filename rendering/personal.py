"""The screens about a person's own tables and data."""

from collections.abc import Sequence
from typing import NamedTuple

from rendering.screen import Button, Screen, lines
from rendering.words import Words

MOST_OWN, MOST_OPEN = 12, 6  # So many links fill most of a message.


class OwnTable(NamedTuple):
    game: str
    link: str
    state: str  # "due", "daily", "kept" (a seat is theirs to take) or "waiting".
    since: float
    channel: int | None = None  # On a server.


class OpenTable(NamedTuple):
    game: str
    link: str
    seats: int
    channel: int


def confirm_forgetting(say: Words) -> Screen:
    button = Button(("sure",), say("forget-button"), style="danger", scope="me")
    return Screen(say("forget-question"), [[button]], address="forget")


def table_list(say: Words, own: Sequence[OwnTable], with_room: Sequence[OpenTable]) -> Screen:
    """The list names nobody, since it can be read anywhere."""

    def entry(key: str, table: OwnTable | OpenTable, **details: str | int) -> str:
        title, command = say(f"{table.game}-title"), say.command(table.game)
        told = say(key, title=title, link=table.link, game=command, **details)
        return f"{told} · <#{table.channel}>" if table.channel else told

    def rest(tables: Sequence[object], shown: int) -> str:
        return say("stats-more", count=len(tables) - shown) if len(tables) > shown else ""

    own = sorted(own, key=lambda table: (table.state != "due", table.since))
    told = [say("mine-heading"), "" if own else say("mine-empty")]
    told += [entry(f"mine.{t.state}", t, since=f"<t:{t.since:.0f}:R>") for t in own[:MOST_OWN]]
    told.append(rest(own, MOST_OWN))
    if with_room:
        told.append(say("mine-open-heading"))
        told += [entry("mine.open", table, count=table.seats) for table in with_room[:MOST_OPEN]]
        told.append(rest(with_room, MOST_OPEN))
    return Screen(lines(told))
