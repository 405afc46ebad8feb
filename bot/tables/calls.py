"""Who is to be told that a table waits for them: a call when they become due, then reminders."""

from bisect import bisect
from math import inf

from msgspec.structs import replace

from bot.store import Snapshot, Table
from bot.store.records import Waiting
from bot.tables import clock, timing


def next_time(snapshot: Snapshot) -> float:
    """Return when the next call or reminder is due."""
    if snapshot.table.status != "running" or snapshot.table.place.board == "panel":
        return inf
    delay = (*timing.REMINDERS, inf)[snapshot.table.waiting.reminded]
    reminder = _quiet_since(snapshot) + delay
    warnings = clock.warning_times(snapshot.table).values()
    return min([reminder, *_call_times(snapshot).values(), *warnings])


def _quiet_since(snapshot: Snapshot) -> float:
    """Reminders count from the last move, or from the end of a pause."""
    resumed = min(time.paused_until for time in snapshot.table.clock.seats)
    return max(snapshot.recent[0].at, resumed)


def to_warn(table: Table, now: float) -> dict[int, int]:
    """Give the deadline of each seat whose player is to be told that it is near."""
    near = (seat for seat, at in clock.warning_times(table).items() if at <= now + timing.EARLY)
    return {seat: table.clock.seats[seat].deadline for seat in near}


def to_call(snapshot: Snapshot, now: float) -> list[int]:
    return [person for person, at in _call_times(snapshot).items() if at <= now + timing.EARLY]


def _call_times(snapshot: Snapshot) -> dict[int, float]:
    """Someone is called once, if they became due after they had looked away."""
    waiting, times = snapshot.table.waiting, {}
    for seat in snapshot.due:
        person, seen = snapshot.table.seats[seat].person, waiting.seen[seat]
        if person and not waiting.called[seat] and waiting.due_since[seat] > seen + timing.WATCHING:
            times[person] = seen + timing.AWAY
    return times


def reminders_due(snapshot: Snapshot, now: float) -> int:
    """Count the reminders that have come due since the last move."""
    return bisect(timing.REMINDERS, now + timing.EARLY - _quiet_since(snapshot))


def to_remind(snapshot: Snapshot, count: int) -> list[int]:
    """The first reminder is not for those who have had a call."""
    called = snapshot.table.waiting.called
    seats = [seat for seat in snapshot.due if count > 1 or not called[seat]]
    holders = (snapshot.table.seats[seat].person for seat in seats)
    return [person for person in dict.fromkeys(holders) if person]


def mark_called(table: Table, people: list[int], *, unless_seen_since: float) -> Table:
    waiting = table.waiting
    called = [
        already or (seat.person in people and seen < unless_seen_since)
        for seat, seen, already in zip(table.seats, waiting.seen, waiting.called, strict=True)
    ]
    return replace(table, waiting=replace(waiting, called=tuple(called)))


def mark_notified(table: Table, up_to: float = inf) -> Table:
    """Nobody remains to be told of the notes up to that number."""
    notes = (replace(note, calls=()) if note.number <= up_to else note for note in table.notes)
    return replace(table, notes=tuple(notes))


def mark_seen(table: Table, person: int, now: float) -> Table:
    seen, called = list(table.waiting.seen), list(table.waiting.called)
    for number, seat in enumerate(table.seats):
        if seat.person == person:
            seen[number], called[number] = now, False
    return replace(table, waiting=replace(table.waiting, seen=tuple(seen), called=tuple(called)))


def is_thought_away(table: Table, person: int, now: float) -> bool:
    """Then a press of theirs is worth saving, even if it changes nothing else."""
    waiting = table.waiting
    return any(
        seat.person == person and now > waiting.seen[number] + timing.WATCHING
        for number, seat in enumerate(table.seats)
    )


def restart_waits(before: Snapshot, after: Snapshot, mover: int, now: float) -> Waiting:
    """A seat's wait begins when it becomes due or changes hands, when its holder moves, and with
    each chapter of the game."""
    game, waiting = after.game, after.table.waiting
    moved = after.revision > before.revision
    new_chapter = moved and game.chapter(after.state) != game.chapter(before.state)
    since = list(waiting.due_since)
    for number, seat in enumerate(after.table.seats):
        changed_hands = seat.person != before.table.seats[number].person
        own_move = moved and seat.person == mover
        if number not in before.due or changed_hands or own_move or new_chapter:
            since[number] = now
    return replace(waiting, due_since=tuple(since), reminded=0 if moved else waiting.reminded)
