"""What a table's board and card should show."""

from dataclasses import replace

from bot.play.views import history
from bot.play.views.scenes import chairs_of, channel_link, scene_of
from bot.play.views.stamps import addressed
from bot.store import Snapshot, Table
from bot.store.records import RECENT
from bot.tables import seating, timing, undo
from rendering import PRESENTERS
from rendering.kit import Illustration
from rendering.screen import Payload, Screen
from rendering.standings.stats import Aid
from rendering.table import board, result
from rendering.table.card import card
from rendering.table.history import tell_note
from rendering.words import Words
from rules import GAMES


def last_picture(snapshot: Snapshot) -> Illustration:
    """Picture a game that was stopped before its end."""
    scene = scene_of(snapshot, Words(snapshot.table.locale))
    return PRESENTERS[snapshot.table.game].illustrate_stopped(scene.state, scene.names, scene.say)


def board_screen(snapshot: Snapshot, focus: Payload = ()) -> Screen:
    table, say = snapshot.table, Words(snapshot.table.locale)
    if table.status == "replaced":
        return board.replaced(say, table.game)
    if table.status in ("ended", "conceded"):
        why = _why_stopped(snapshot, say)
        stopped = board.stopped(say, table.game, why, has_a_result=bool(table.credit))
        return addressed(stopped, snapshot)
    presenter, scene = PRESENTERS[table.game], replace(scene_of(snapshot, say), focus=focus)
    told = history.recap(snapshot, say)
    if table.status == "finished":
        last = board.finished(presenter, scene, [told, *_result(table, say)], table.game)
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
        return [result.abandoned(say, round(idle / timing.DAY))]
    last = [note for note in table.notes[-1:] if note.kind in ("ended", "conceded")]
    return [*(tell_note(say, history.noted(note)) for note in last), *_result(table, say)]


def _result(table: Table, say: Words) -> list[str]:
    if not (credit := table.credit):
        return []
    has_a_concession = any(seat.conceded for seat in table.seats)
    aid = Aid(
        hints=table.hinted,
        computers=credit.with_computers,
        level=GAMES[table.game].computer.level_for(credit.level) if credit.level else "",
        both_sides=credit.both_sides,
    )
    facts = result.Result(
        chairs=chairs_of(table, credit.authors, say),
        winners_by_concession=credit.winners if has_a_concession else (),
        aid=aid,
        known_deal=table.known_deal,
        beaten_record=credit.beaten_record,
        ratings=credit.ratings,
    )
    return result.tell(say, facts)


def card_screen(snapshot: Snapshot) -> Screen:
    table, say = snapshot.table, Words(snapshot.table.locale)
    screen = card(
        say,
        table.game,
        chairs_of(table, table.seats, say),
        channel_link(table),
        running=table.status == "running",
        joinable=seating.is_joinable(table),
    )
    return addressed(screen, snapshot)
