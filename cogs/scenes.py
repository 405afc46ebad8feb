"""From a stored table to what `rendering` needs, since neither knows the other."""

from dataclasses import replace
from typing import Any

from bot.store import Snapshot, Table
from bot.tables.seating import seats_of
from rendering import PRESENTERS, board
from rendering.scene import Chair, Scene
from rendering.screen import Screen
from rendering.words import Words


def scene_of(snapshot: Snapshot, say: Words, viewer: int | None = None) -> Scene[Any]:
    table, due = snapshot.table, snapshot.game.due(snapshot.state)
    chairs = [
        Chair(seat.person, seat.name, seat.borrowed, seats_of(table, seat.person, due)[0] == number)
        for number, seat in enumerate(table.seats)
    ]
    mine = seats_of(table, viewer, due) if viewer else ()
    return Scene(snapshot.state, say, chairs, PRESENTERS[table.game].marks, mine)


def addressed(screen: Screen, snapshot: Snapshot) -> Screen:
    return replace(screen, address=f"{snapshot.table.id}:{snapshot.revision}")


def board_of(snapshot: Snapshot) -> Screen:
    table, say = snapshot.table, Words(snapshot.table.locale)
    title = say(f"{table.game}-title")
    if table.status == "replaced":
        return Screen(say("table-replaced", title=title))
    if table.status == "ended":
        return addressed(board.ended(say, title, table.ended_by), snapshot)
    presenter, scene = PRESENTERS[table.game], scene_of(snapshot, say)
    history = map(snapshot.events_of, snapshot.recent)
    if table.status == "finished":
        return addressed(board.finished(presenter, scene, history, title), snapshot)
    due = snapshot.game.due(snapshot.state)
    return addressed(board.running(presenter, scene, history, due, closed=table.closed), snapshot)


def link_to(table: Table, message: int) -> str:
    return f"https://discord.com/channels/{table.guild}/{table.channel}/{message}"
