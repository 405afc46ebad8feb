"""When a table next needs attention, with nobody pressing anything."""

from math import inf

from bot.store import Snapshot
from bot.tables import calls, clock, computers, timing


def next_wake(snapshot: Snapshot, now: float) -> float:
    times = [end_time(snapshot), _publishing_time(snapshot, now)]
    if (check_at := snapshot.table.thread.check_at) is not None:
        times.append(_to_make_sure(check_at, now))
    if snapshot.table.status == "running":
        times.append(clock.next_time(snapshot.table))
        times += [seat.held_until for seat in snapshot.table.seats if seat.held_until]
    elif (archived := archive_time(snapshot)) > now + timing.EARLY:
        times.append(archived)
    if turn := computers.due_turn(snapshot, now) or computers.next_turn(snapshot):
        times.append(turn.at)
    return min(times)


def archive_time(snapshot: Snapshot) -> float:
    over_at = snapshot.table.over_at
    return inf if over_at is None else over_at + timing.ARCHIVED


def end_time(snapshot: Snapshot) -> float:
    """A running table is given up then, and one that is over is deleted."""
    if (over_at := snapshot.table.over_at) is not None:
        return over_at + timing.KEPT
    return snapshot.last_played_at + timing.ABANDONED + snapshot.table.clock.time_off


def _publishing_time(snapshot: Snapshot, now: float) -> float:
    if snapshot.table.place.is_tokens_only:
        return inf  # What a token could not show waits for the next press.
    delivery = snapshot.table.delivery
    if delivery.failing_since is not None:
        wanted = delivery.retry_at
    elif delivery.owed or any(note.calls for note in snapshot.table.notes):
        wanted = now
    else:
        wanted = calls.next_time(snapshot)
    return _to_make_sure(wanted, now)


def _to_make_sure(wanted: float, now: float) -> float:
    """What is due already is being published. Waking later makes sure that it was."""
    return wanted if wanted > now + timing.EARLY else now + timing.CATCH_UP
