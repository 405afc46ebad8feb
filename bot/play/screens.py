"""From a stored table to what `rendering` needs, since neither knows the other."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.play.stamps import addressed
from bot.store import Revision, Snapshot, Table
from bot.tables import timing, undo
from bot.tables.seating import seats_of
from rendering import PRESENTERS, board, notices
from rendering.kit import Illustration
from rendering.presenter import Panel
from rendering.scene import Chair, Scene
from rendering.screen import Payload, Screen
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
    marks = PRESENTERS[table.game].marks
    return Scene(snapshot.state, say, chairs, marks, mine, before=snapshot.state_before)


def panel_after(
    snapshot: Snapshot, scene: Scene[Any], payload: Payload
) -> tuple[Panel, Payload] | None:
    """The panel to show after this press, and the press that opens it."""
    presenter = PRESENTERS[snapshot.table.game]
    with suppress(Refusal):
        following = presenter.panel_after(scene, payload)
        if following and isinstance(panel := presenter.react(scene, following), Panel):
            return panel, following
    return None


def panel_now(
    snapshot: Snapshot, say: Words, person: int, payload: Payload, *, live: bool
) -> tuple[Screen | None, Payload]:
    """What an open panel should now show, if it must change, and the press that would open that.

    Without such a press, it has nothing more to follow.
    """
    status = snapshot.table.status
    if status != "running" and not (live and status == "finished"):
        return Screen(say("game-over")), ()
    presenter, scene = PRESENTERS[snapshot.table.game], scene_of(snapshot, say, person)
    if not scene.mine:
        return Screen(say("seat-lost")), ()
    try:
        payload = (presenter.panel_after(scene, payload) if live else payload) or payload
        panel = presenter.react(scene, payload)
    except Refusal as refusal:
        return Screen(notices.reason(refusal, say, scene)), ()
    if not isinstance(panel, Panel):  # A question whose button can now be pressed without one.
        return None, ()
    return panel_screen(panel, payload, snapshot, scene), payload if status == "running" else ()


def panel_screen(panel: Panel, opened_by: Payload, snapshot: Snapshot, scene: Scene[Any]) -> Screen:
    """A panel that the game is played from also has the Hint button."""
    screen, table = panel.screen, snapshot.table
    if panel.live and table.hints and table.status == "running" and _may_move(snapshot, scene):
        screen = board.with_hint(screen, opened_by)
    return addressed(screen, snapshot, scene)


def _may_move(snapshot: Snapshot, scene: Scene[Any]) -> bool:
    if any(seat in snapshot.due for seat in scene.mine):
        return True
    return any(move.seat in scene.mine for move in snapshot.game.legal_moves(snapshot.state))


def events_or_undo(snapshot: Snapshot, revision: Revision) -> board.Happening:
    return None if revision.restores is not None else snapshot.events_of(revision)


def last_picture(snapshot: Snapshot) -> Illustration:
    """Of a game that was ended early."""
    scene = scene_of(snapshot, Words(snapshot.table.locale))
    return PRESENTERS[snapshot.table.game].illustrate(scene.state, scene.names, scene.say)


def board_screen(snapshot: Snapshot, focus: Payload = ()) -> Screen:
    table, say = snapshot.table, Words(snapshot.table.locale)
    title = say(f"{table.game}-title")
    if table.status == "replaced":
        return Screen(say("table-replaced", title=title))
    if table.status == "ended":
        idle = (table.over_at or 0) - snapshot.recent[0].at
        days = round(idle / timing.DAY) if idle >= timing.ABANDONED - timing.MINUTE else 0
        return addressed(board.ended(say, title, _ender(table, say), days), snapshot)
    presenter, scene = PRESENTERS[table.game], replace(scene_of(snapshot, say), focus=focus)
    public = [revision for revision in snapshot.recent if revision.is_public]
    history = (events_or_undo(snapshot, revision) for revision in public)
    if table.status == "finished":
        return addressed(board.finished(presenter, scene, history, title), snapshot)
    due, may_undo = snapshot.due, undo.may_be_possible(snapshot)
    rows = board.table_rows(scene, due, closed=table.closed, undo=may_undo, hints=table.hints)
    screen = board.running(presenter, scene, history, due, rows)
    nobody_has_moved = public[-1].number == 0 and not any(revision.origin for revision in public)
    if nobody_has_moved and not table.box_mark:
        screen = board.with_stand_in_note(screen, say, table.game)
    return addressed(screen, snapshot, scene)


def _ender(table: Table, say: Words) -> str:
    names = [seat.name for seat in table.seats if seat.person == table.ended_by]
    return "" if table.ended_by is None else names[0] if names else say("a-moderator")


def link_to(table: Table, message: int) -> str:
    return f"https://discord.com/channels/{table.guild or '@me'}/{table.channel}/{message}"
