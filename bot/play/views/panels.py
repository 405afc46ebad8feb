"""What a table's private panels should show."""

from contextlib import suppress
from typing import Any

from bot.play.views import verdicts
from bot.play.views.scenes import scene_of
from bot.play.views.stamps import addressed
from bot.store import Snapshot
from bot.tables import Person, seating
from rendering import PRESENTERS, notices
from rendering.presenter import Panel
from rendering.scene import Scene
from rendering.screen import Payload, Screen
from rendering.table import panels
from rendering.words import Words
from rules import Refusal


def panel_after(
    snapshot: Snapshot, scene: Scene[Any], payload: Payload
) -> tuple[Panel, Payload] | None:
    """Return the panel to show after this press, and the press that opens it."""
    presenter = PRESENTERS[snapshot.table.game]
    with suppress(Refusal):
        following = presenter.panel_after(scene, payload)
        if following and isinstance(panel := presenter.react(scene, following), Panel):
            return panel, following
    return None


def panel_now(
    snapshot: Snapshot, say: Words, person: int, payload: Payload, *, live: bool
) -> tuple[Screen | None, Payload]:
    """Return what an open panel should now show, if it must change, and the press that opens that.

    Without such a press, it has nothing more to follow.
    """
    if snapshot.table.status != "running":
        return game_over(snapshot, say), ()
    presenter, scene = PRESENTERS[snapshot.table.game], scene_of(snapshot, say, person)
    if not scene.mine:
        if screen := watching(snapshot, scene, person, payload):
            return screen, payload
        return notices.sentence(say, "seat-lost"), ()
    try:
        payload = (presenter.panel_after(scene, payload) if live else payload) or payload
        panel = presenter.react(scene, payload)
    except Refusal as refusal:
        return notices.refusal(say, refusal, scene), ()
    if not isinstance(panel, Panel):  # A question whose button can now be pressed without one.
        return None, ()
    return panel_screen(panel, payload, snapshot, scene), payload


def left_panel(snapshot: Snapshot, say: Words, person: int, payload: Payload) -> Screen | None:
    """Return what stays in place of a panel once its owner plays from another."""
    screen, opened_by = panel_now(snapshot, say, person, payload, live=True)
    if not opened_by:
        return screen
    return addressed(panels.left(say, opened_by), snapshot, scene_of(snapshot, say, person))


def game_over(snapshot: Snapshot, say: Words) -> Screen:
    return panels.game_over(say, verdicts.heading(snapshot, say))


def panel_screen(panel: Panel, opened_by: Payload, snapshot: Snapshot, scene: Scene[Any]) -> Screen:
    """A panel that the game is played from also has the Hint button."""
    screen, table = panel.screen, snapshot.table
    if panel.live and table.hints and _may_move(snapshot, scene):
        # It is named as it will be once brought up to date, so that Hint keeps its id.
        named = PRESENTERS[table.game].panel_after(scene, opened_by) or opened_by
        screen = panels.with_hint(screen, named, scene.say)
    if table.place.board == "panel":
        screen = panels.with_way_to_board(screen, scene.say)
    return addressed(screen, snapshot, scene)


def _may_move(snapshot: Snapshot, scene: Scene[Any]) -> bool:
    if any(seat in snapshot.due for seat in scene.mine):
        return True
    return any(move.seat in scene.mine for move in snapshot.game.legal_moves(snapshot.state))


def watching(snapshot: Snapshot, scene: Scene[Any], person: int, payload: Payload) -> Screen | None:
    """Return what a press shows to someone with no seat, if it is only a look."""
    if not (screen := PRESENTERS[snapshot.table.game].watch(scene, payload)):
        return None
    may_join, seat_is_open = _may_join(snapshot, person), bool(scene.open_seats)
    screen = panels.for_watcher(screen, scene.say, may_join=may_join, seat_is_open=seat_is_open)
    return addressed(screen, snapshot, scene)


def _may_join(snapshot: Snapshot, person: int) -> bool:
    with suppress(Refusal):
        seating.sit(snapshot.table, Person(person, ""), snapshot.due, asking=True, admitted=True)
        return seating.is_joinable(snapshot.table)
    return False


def with_join(screen: Screen, snapshot: Snapshot, say: Words) -> Screen:
    if snapshot.table.status != "running" or not seating.is_joinable(snapshot.table):
        return screen
    return panels.with_join(screen, say)
