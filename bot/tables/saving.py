"""What follows from a visit: for the clock, the board, the verdict and the tournament."""

from msgspec.structs import replace

from bot.store import Change, Table
from bot.store.pairings import Pairing
from bot.store.places import Thread
from bot.tables import calls, clock, keepsakes, matches, names, seating, timing, waking
from bot.tables.verdict import entrants, fairness, placing, results, tries
from bot.tables.visit import Visit, even_if_the_game_is_broken


async def change_of(visit: Visit) -> Change:
    """Work out what follows from the changes, and return all that there is to save."""
    before = visit.before
    reseated = visit.table.seats != before.table.seats
    if reseated:
        visit.table = seating.remember_holders(visit.table, before.table.seats, before.revision)
    if visit.erased:  # Or they would now be remembered as a former holder.
        visit.table = names.erase(visit.table, visit.erased)
    pairings = await _follow_the_players(visit, reseated=reseated or visit.is_new)
    # Someone who leaves a standing order looks away at once, and counts on being called.
    away_for = timing.WATCHING + timing.EARLY if visit.has_left_an_order else 0
    visit.table = calls.mark_seen(visit.table, visit.person.id, visit.now - away_for)
    if visit.has_channel and _changes_the_board(visit):
        visit.delivery = replace(visit.delivery, owed=True)
    if visit.has_channel and _may_change_the_card(visit):
        visit.table = replace(visit.table, thread=replace(visit.table.thread, check_at=visit.now))
    if not visit.is_new:
        visit.table = replace(visit.table, version=before.table.version + 1)

    change = Change(
        visit.snapshot,
        wake=waking.next_wake(visit.snapshot, visit.now),
        moved=visit.snapshot.revision - before.revision + visit.is_new,
        newcomers=visit.table.people - (set() if visit.is_new else before.table.people),
        new_pairings=pairings,
        renamed=visit.named if (reseated or visit.is_new) and visit.person.id else None,
        has_arrived=visit.table.place.key != before.table.place.key
        or visit.table.carried_on != before.table.carried_on,
    )
    has_just_ended = before.table.status == "running" != visit.table.status
    if (has_just_ended and not visit.table.carried_on) or visit.ruling is not None:
        change = await _settle(visit, change)
        visit.snapshot = change.snapshot
    if has_just_ended:
        change = change._replace(new_keepsakes=keepsakes.earned(visit.snapshot))
    if visit.table.match:
        report = matches.report_of(visit.snapshot)
        change = change._replace(report=None if report == matches.report_of(before) else report)
    return change


async def _follow_the_players(visit: Visit, *, reseated: bool) -> list[Pairing]:
    if visit.table.status != "running":
        visit.table = clock.stop(visit.table)
        return []
    pairings: list[Pairing] = []
    if reseated:
        _cancel_orders_of_those_gone(visit)
    if reseated and entrants.are_kept(visit.snapshot):
        visit.table, pairings = await fairness.pair_up(
            visit.store, entrants.follow_seats(visit.table), visit.known_entrants, visit.now
        )
    if reseated or visit.snapshot.revision > visit.before.revision:
        waiting = calls.restart_waits(visit.before, visit.snapshot, visit.person.id, visit.now)
        visit.table = replace(visit.table, waiting=waiting)
    with even_if_the_game_is_broken():
        visit.table = clock.follow(visit.before, visit.snapshot, visit.deciders, visit.now)
    return pairings


def _cancel_orders_of_those_gone(visit: Visit) -> None:
    holders = zip(visit.before.table.seats, visit.table.seats, strict=True)
    gone = [seat for seat, (old, new) in enumerate(holders) if old.person != new.person]
    game, state = visit.snapshot.game, visit.snapshot.state
    if moves := [move for seat in gone for move in game.cancel_orders(state, seat)]:
        visit.play(moves)


async def _settle(visit: Visit, change: Change) -> Change:
    if visit.table.daily:
        return await tries.settle(visit.store, change)
    if visit.table.status == "finished" or visit.ruling is not None:
        return await results.settle(visit.store, change, visit.ruling)
    with even_if_the_game_is_broken():
        if placing.has_an_exit(visit.snapshot):
            return await results.settle(visit.store, change, ruling=None)
    return change._replace(settlement=results.NO_RESULT)


def _may_change_the_card(visit: Visit) -> bool:
    def shown(t: Table) -> object:
        return (
            t.place,
            t.status,
            t.seats,
            t.closed,
            t.invited_only,
            t.locale,
            t.starter,
            t.verdict,
        )

    if not isinstance(visit.table.place, Thread):
        return False
    is_news = visit.is_new or visit.ruling is not None
    return is_news or shown(visit.table) != shown(visit.before.table)


def _changes_the_board(visit: Visit) -> bool:
    """A last board stays as it was posted, unless a moderator rules on its game."""
    is_live = (
        "running" in (visit.before.table.status, visit.table.status) or visit.ruling is not None
    )
    has_a_board = is_live and visit.table.place.board == "message"
    return has_a_board and visit.snapshot.public != visit.before.public
