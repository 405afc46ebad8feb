"""What a table's board, card and panels should show."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.play import stories
from bot.play.scenes import chairs_of, channel_link, scene_of
from bot.play.stamps import addressed
from bot.store import Snapshot
from bot.store.records import RECENT
from bot.tables import seating, timing, undo
from rendering import PRESENTERS, board, notices, stats
from rendering.card import card
from rendering.kit import Illustration
from rendering.presenter import Panel
from rendering.scene import Scene, bold
from rendering.screen import Payload, Screen, lines
from rendering.verbs import Verb
from rendering.words import Words
from rules import Refusal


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
        if screen := watching(snapshot, scene, payload):
            return screen, payload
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
        # Named as it will be when it is brought up to date, so that Hint keeps its id.
        named = PRESENTERS[table.game].panel_after(scene, opened_by) or opened_by
        screen = board.with_hint(screen, named)
    if table.daily:  # Its board is in the same message.
        screen = board.with_button(screen, Verb.BOARD.button(scene.say("daily-board"), "🗺️"))
    return addressed(screen, snapshot, scene)


def _may_move(snapshot: Snapshot, scene: Scene[Any]) -> bool:
    if any(seat in snapshot.due for seat in scene.mine):
        return True
    return any(move.seat in scene.mine for move in snapshot.game.legal_moves(snapshot.state))


def watching(snapshot: Snapshot, scene: Scene[Any], payload: Payload) -> Screen | None:
    """What a press shows to someone with no seat, if it is only a look."""
    if not (screen := PRESENTERS[snapshot.table.game].watch(scene, payload)):
        return None
    return addressed(with_join(screen, snapshot, scene.say), snapshot, scene)


def with_join(screen: Screen, snapshot: Snapshot, say: Words) -> Screen:
    if snapshot.table.status != "running" or not seating.is_joinable(snapshot.table):
        return screen
    return replace(screen, rows=[*screen.rows, [board.join_button(say)]])


def last_picture(snapshot: Snapshot) -> Illustration:
    """Of a game that was stopped before its end."""
    scene = scene_of(snapshot, Words(snapshot.table.locale))
    return PRESENTERS[snapshot.table.game].illustrate_stopped(scene.state, scene.names, scene.say)


def board_screen(snapshot: Snapshot, focus: Payload = ()) -> Screen:
    table, say = snapshot.table, Words(snapshot.table.locale)
    title = say(f"{table.game}-title")
    if table.status == "replaced":
        return Screen(say("table-replaced", title=title))
    if table.status in ("ended", "conceded"):
        return addressed(
            board.stopped(say, title, _why_stopped(snapshot, say), has_a_result=bool(table.credit)),
            snapshot,
        )
    presenter, scene = PRESENTERS[table.game], replace(scene_of(snapshot, say), focus=focus)
    told = stories.recap(snapshot, say)
    if table.status == "finished":
        last = board.finished(presenter, scene, lines([told, *_credits(snapshot, say)]), title)
        return addressed(last, snapshot)
    rows = board.table_rows(
        scene,
        snapshot.due,
        joinable=seating.is_joinable(table),
        undo=undo.may_be_possible(snapshot),
        hints=table.hints,
    )
    screen = board.running(presenter, scene, told, snapshot.due, rows)
    moves = snapshot.shown_moves
    nobody_has_moved = len(moves) < RECENT - 1 and not any(move.origin for move in moves)
    if nobody_has_moved and snapshot.game.form and not table.box_mark:
        screen = board.with_stand_in_note(screen, say, table.game)
    return addressed(screen, snapshot, scene)


def _why_stopped(snapshot: Snapshot, say: Words) -> list[str]:
    table = snapshot.table
    idle = (table.over_at or 0) - snapshot.recent[0].at
    if table.ended_by is None and idle >= timing.ABANDONED - timing.MINUTE:
        return [say("abandoned", days=round(idle / timing.DAY))]
    last = [note for note in table.notes[-1:] if note.kind in ("ended", "conceded")]
    return [*(stories.tell_note(note, say) for note in last), *_credits(snapshot, say)]


def _credits(snapshot: Snapshot, say: Words) -> list[str]:
    """Who wins, if a concession has a say in that; and what helped."""
    table, told = snapshot.table, []
    if not (credit := table.credit):
        return []
    if credit.winners and any(seat.conceded for seat in table.seats):
        chairs = chairs_of(credit.authors, say)
        names = say.series([bold(chairs[seat].name or say.seat(seat)) for seat in credit.winners])
        told.append(say("won-by-concession", names=names))
    aid = stats.Aid(
        hints=table.hinted,
        computers=credit.with_computers,
        level=credit.level or "",
        both_sides=credit.both_sides,
    )
    if aids := stats.aids(say, aid):
        told.append(say("played-with", aids=aids))
    if table.known_deal:
        told.append(say("known-deal"))
    if credit.beaten_record is not None:
        told.append(say("record-fell", score=credit.beaten_record))
    moved = [
        say(
            "rating-moved",
            name=bold(credit.authors[seat].name),
            points=str(new),
            change=f"{new - old:+}",
        )
        for seat, (old, new) in credit.ratings.items()
    ]
    if moved:
        told.append(say("ratings-moved", ratings=" · ".join(moved)))
    return told


def card_screen(snapshot: Snapshot) -> Screen:
    table, say = snapshot.table, Words(snapshot.table.locale)
    screen = card(
        say,
        table.game,
        chairs_of(table.seats, say),
        channel_link(table),
        running=table.status == "running",
        joinable=seating.is_joinable(table),
    )
    return addressed(screen, snapshot)
