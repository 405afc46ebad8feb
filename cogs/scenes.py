"""From a stored table to what `rendering` needs, since neither knows the other."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.store import Revision, Snapshot, Table
from bot.tables import timing, undo
from bot.tables.seating import seats_of
from cogs.messages import Message
from rendering import PRESENTERS, board
from rendering.presenter import Panel
from rendering.scene import Chair, Scene
from rendering.screen import Payload, Screen, fits
from rendering.words import Words
from rules import Refusal


def scene_of(snapshot: Snapshot, say: Words, viewer: int | None = None) -> Scene[Any]:
    table, due = snapshot.table, snapshot.due
    chairs = [
        Chair(
            seat.person,
            say(f"computer-name.{seat.computer}") if seat.computer else seat.name,
            seat.borrowed,
            moves_next=not seat.person or seats_of(table, seat.person, due)[0] == number,
            computer=bool(seat.computer),
        )
        for number, seat in enumerate(table.seats)
    ]
    mine = seats_of(table, viewer, due) if viewer else ()
    return Scene(snapshot.state, say, chairs, PRESENTERS[table.game].marks, mine)


def panel_after(snapshot: Snapshot, scene: Scene[Any], payload: Payload) -> Panel | None:
    presenter = PRESENTERS[snapshot.table.game]
    with suppress(Refusal):
        following = presenter.panel_after(scene, payload)
        if following and isinstance(panel := presenter.react(scene, following), Panel):
            return panel
    return None


def screen_of(panel: Panel, snapshot: Snapshot, say: Words) -> Screen:
    """A panel that the game is played from also has the Hint button."""
    screen, table = addressed(panel.screen, snapshot), snapshot.table
    rows = [*screen.rows, [board.hint_button(say)]]
    wanted = panel.live and table.hints and table.status == "running"
    return replace(screen, rows=rows) if wanted and fits(rows) else screen


def events_or_undo(snapshot: Snapshot, revision: Revision) -> board.Happening:
    return None if revision.restores is not None else snapshot.events_of(revision)


def addressed(screen: Screen, snapshot: Snapshot) -> Screen:
    return replace(screen, address=f"{snapshot.table.id}:{snapshot.revision}")


async def draw_board(snapshot: Snapshot, focus: Payload = ()) -> Message:
    screen = _board(snapshot, focus)
    if snapshot.table.status == "ended":
        with suppress(Exception):  # The game may have been ended because its code fails.
            scene = scene_of(snapshot, Words(snapshot.table.locale))
            picture = PRESENTERS[snapshot.table.game].illustrate(
                scene.state, scene.names, scene.say
            )
            return await Message.draw(replace(screen, picture=picture))
    return await Message.draw(screen)


def _board(snapshot: Snapshot, focus: Payload) -> Screen:
    table, say = snapshot.table, Words(snapshot.table.locale)
    title = say(f"{table.game}-title")
    if table.status == "replaced":
        return Screen(say("table-replaced", title=title))
    if table.status == "ended":
        idle = (table.over_at or 0) - snapshot.recent[0].at
        days = round(idle / timing.DAY) if idle >= timing.ABANDONED - timing.MINUTE else 0
        return addressed(board.ended(say, title, table.ended_by, days), snapshot)
    presenter, scene = PRESENTERS[table.game], replace(scene_of(snapshot, say), focus=focus)
    public = [revision for revision in snapshot.recent if revision.is_public]
    history = (events_or_undo(snapshot, revision) for revision in public[: board.RECAP_LINES])
    if table.status == "finished":
        return addressed(board.finished(presenter, scene, history, title), snapshot)
    due = snapshot.due
    solo = snapshot.game.is_solo(snapshot.state)
    buttons = board.seat_buttons(scene, due, closed=table.closed, solo=solo)
    buttons += board.tools(say, undo=undo.may_be_possible(snapshot), hints=table.hints)
    return addressed(board.running(presenter, scene, history, due, buttons), snapshot)


def link_to(table: Table, message: int) -> str:
    return f"https://discord.com/channels/{table.guild}/{table.channel}/{message}"
