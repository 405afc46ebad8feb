"""Who sits where, as `rendering` needs to know it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from bot.store import Seat, Snapshot, Table
from bot.tables.names import nickname
from bot.tables.seating import players, seats_of
from rendering import PRESENTERS
from rendering.scene import Chair, Scene, computer_name
from rendering.words import Words
from rules import GAMES


def scene_of(snapshot: Snapshot, say: Words, viewer: int | None = None) -> Scene[Any]:
    """Once a game is over, each seat bears the name of whoever its result belongs to."""
    table, due = snapshot.table, snapshot.due
    later = [seat for person in players(table) for seat in seats_of(table, person, due)[1:]]
    verdict = None if table.carried_on else table.verdict
    placings = verdict.placings[: len(table.seats)] if verdict else ()
    holders = [placing.holder for placing in placings] or table.seats
    chairs = [
        chair._replace(deadline=time.deadline, is_overdue=time.is_overdue)
        for chair, time in zip(
            chairs_of(table, holders, say, later), table.clock.seats, strict=True
        )
    ]
    mine = seats_of(table, viewer, due) if viewer else ()
    presenter = PRESENTERS[table.game]
    return Scene(
        snapshot.state,
        say,
        chairs,
        presenter.marks,
        mine,
        before=snapshot.state_before,
        nicknames=presenter.nicknames(snapshot.state, say),
    )


def as_seated_at(scene: Scene[Any], table: Table, revision: int) -> Scene[Any]:
    """The seats get the names of those who held the seats then."""
    return replace(scene, chairs=chairs_of(table, holders_at(table, revision), scene.say))


def holders_at(table: Table, revision: int) -> list[Seat]:
    return [table.holder(seat, revision) for seat in range(len(table.seats))]


def chairs_of(
    table: Table, seats: Sequence[Seat], say: Words, later: Collection[int] = ()
) -> list[Chair]:
    """`later` has the seats whose holders move another first."""
    chairs, level_for = [], GAMES[table.game].computer.level_for
    for number, seat in enumerate(seats):
        name = computer_name(say, level_for(seat.computer)) if seat.computer else seat.name
        chair = Chair(
            person=seat.person,
            name="" if seat.is_open else name,
            borrowed=seat.borrowed,
            moves_next=number not in later,
            computer=bool(seat.computer),
            nickname=nickname(table, number, seat),
            held_for=seat.name if seat.held_until else "",
        )
        chairs.append(chair)
    return chairs


def channel_link(table: Table) -> str:
    return f"https://discord.com/channels/{table.place.server or '@me'}/{table.channel}"


def link_to(snapshot: Snapshot) -> str:
    """The link leads to the board, or to the channel until there is one."""
    channel = channel_link(snapshot.table)
    return f"{channel}/{snapshot.board.message}" if snapshot.board else channel
