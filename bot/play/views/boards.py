"""What a table's board and card should show."""

from dataclasses import replace

from bot.play.views import history, verdicts
from bot.play.views.scenes import scene_of
from bot.play.views.stamps import addressed
from bot.store import Snapshot, Table
from bot.store.snapshots import RECENT
from bot.tables import clock, seating, undo
from bot.tables.verdict import fairness
from rendering import PRESENTERS, album, anywhere
from rendering.scene import plain
from rendering.screen import Payload, Screen
from rendering.table import board, stakes
from rendering.words import Words


def board_screen(snapshot: Snapshot, focus: Payload = ()) -> Screen:
    """The board of a game that was stopped has no picture yet, since its code may be at fault."""
    table, say = snapshot.table, Words(snapshot.table.locale)
    if table.status == "running":
        return _running(snapshot, say, focus)
    consequences = verdicts.consequences(snapshot, say)
    if table.status == "replaced":
        return board.replaced(say, table.game, [verdicts.winners(snapshot, say), *consequences])
    is_finished = table.status == "finished"
    is_ruled = table.verdict and table.verdict.ending in ("awarded", "void")  # Its heading says so.
    screen = board.over(
        PRESENTERS[table.game],
        say,
        table.game,
        verdicts.heading(snapshot, say),
        [history.recap(snapshot, say) if is_finished and not is_ruled else "", *consequences],
        has_moves=bool(table.verdict and snapshot.last_public),
        may_carry_on=is_finished and bool(snapshot.game.carry_on(snapshot.state, 0)),
    )
    if is_finished and snapshot.game.album:
        screen = replace(screen, rows=[*screen.rows, [album.button(say, table.game)]])
    picture = verdicts.picture(snapshot) if is_finished else None
    return addressed(replace(screen, picture=picture), snapshot)


def _running(snapshot: Snapshot, say: Words, focus: Payload) -> Screen:
    table, presenter = snapshot.table, PRESENTERS[snapshot.table.game]
    scene = replace(scene_of(snapshot, say), focus=focus)
    rows = board.table_rows(
        scene,
        snapshot.due,
        joinable=seating.has_seat_to_give(table),
        undo=undo.may_be_possible(snapshot),
        hints=table.hints,
    )
    is_paused = clock.is_paused(table.clock, table.clock.counted_until)
    rows[:0] = board.clock_rows(say, may_claim=_may_be_claimed(table), is_paused=is_paused)
    screen = board.running(presenter, scene, history.recap(snapshot, say), snapshot.due, rows)
    if table.entrants:
        screen = board.with_footer(screen, stakes.footer(say, _stakes(table, is_paused=is_paused)))
    lacks_a_guest = any(seat.is_open and not seat.owner for seat in table.seats)
    if table.invited_only and lacks_a_guest and not table.place.is_personal:
        screen = board.with_way_in(screen, say, can_invite=not table.place.is_tokens_only)
    if match := table.match:
        title = stakes.match_title(say, plain(match.name), match.round, match.number)
        screen = board.with_footer(screen, stakes.round_footer(say, title, table.round_deadline))
    moves = snapshot.shown_moves
    nobody_has_moved = len(moves) < RECENT - 1 and not any(move.origin for move in moves)
    if nobody_has_moved and snapshot.game.form and not table.box_mark:
        screen = board.with_stand_in_note(screen, say, table.game)
    if nobody_has_moved and table.place.is_tokens_only:
        screen = anywhere.opening_board(screen, say)
    return addressed(screen, snapshot, scene)


def _may_be_claimed(table: Table) -> bool:
    """Someone's time is up, and another player's is not. An organiser can always claim."""
    times = zip(table.seats, table.clock.seats, strict=True)
    overdue = [seat.person for seat, time in times if time.is_overdue]
    rivals = (entrant.person for entrant in table.entrants or () if not entrant.exit)
    has_a_claimant = table.match or any(person and person not in overdue for person in rivals)
    return bool(overdue and has_a_claimant)


def _stakes(table: Table, *, is_paused: bool) -> stakes.Stakes:
    everyone, unrated = table.entrants or (), fairness.why_unrated(table)
    has_clock = table.clock.setting != "off" and (len(everyone) > 1 or unrated == "not-yet")
    setting = "paused" if is_paused else f"limit-{table.clock.setting}"
    return stakes.Stakes(
        unrated,
        without_gain=[entrant.name for entrant in everyone if entrant.aid and not entrant.is_out],
        met_enough=[(everyone[n].name, e.name) for e in everyone for n in e.met_enough],
        conceded=[seat.name for seat in table.seats if seat.conceded],
        clock=setting if has_clock else "",
    )
