"""The time that each seat keeps its table waiting, and the limit that a clock puts on it."""

from collections.abc import Collection
from math import inf

from msgspec.structs import replace

from bot.store import Snapshot, Table
from bot.store.records import Clock, ClockSetting, SeatTime
from bot.tables import timing
from bot.tables.uptime import Outages, time_off
from bot.tables.verdict import entrants

LIMITS: dict[ClockSetting, float] = {
    "5m": 5 * timing.MINUTE,
    "1d": timing.DAY,
    "3d": 3 * timing.DAY,
    "off": inf,
}
WARNING = 0.2  # A player is called when this share of their time is left.


def new_clock(setting: ClockSetting, seats: int, now: float) -> Clock:
    return Clock((SeatTime(),) * seats, counted_until=now, setting=setting, chosen=setting)


def advance(table: Table, outages: Outages, now: float) -> Table:
    """Count the time up to now. Nobody is charged while the bot is off or cannot write."""
    clock = table.clock

    def charged(time: SeatTime) -> SeatTime:
        since = max(clock.counted_until, time.paused_until)
        if not time.is_due or table.delivery.failing_since is not None or since >= now:
            return time
        passed = now - since - time_off(outages, since, now)
        timed = 0 if clock.turn_began is None else passed
        return replace(
            time, silent=time.silent + passed, spent=time.spent + timed, total=time.total + timed
        )

    off = time_off(outages, clock.counted_until, now)
    uncounted = off if table.delivery.failing_since is None else max(now - clock.counted_until, 0)
    advanced = replace(
        clock,
        ends_at=clock.ends_at and clock.ends_at + uncounted,
        seats=tuple(map(charged, clock.seats)),
        counted_until=now,
        time_off=clock.time_off + off,
        setting="1d" if _slows_down_at(clock) <= now + timing.EARLY else clock.setting,
    )
    return _with_deadlines(replace(table, clock=advanced), now)


def _slows_down_at(clock: Clock) -> float:
    """A quick game that everyone has left for the night must not be won by the first one up.

    A tournament's is played at an agreed time, and must end with its round.
    """
    if clock.setting != "5m" or clock.turn_began is None or clock.ends_at:
        return inf
    return max(clock.turn_began, min(t.paused_until for t in clock.seats)) + timing.LULL


def follow(before: Snapshot, after: Snapshot, deciders: Collection[int], now: float) -> Table:
    """Start and stop the seats' times after a visit. `deciders` are the seats that it played."""
    table, game, move = after.table, after.game, after.recent[0]
    clock, moved = table.clock, after.revision > before.revision
    due = after.due
    new_chapter = moved and game.chapter(after.state) != game.chapter(before.state)
    # A private step or an undo can make a seat due again, but only to finish the same turn.
    goes_on = moved and move.is_public and move.restores is None
    times, has_new_turn = [], False
    for seat, time in enumerate(clock.seats):
        if new_chapter and move.restores is not None:
            time = replace(time, spent=time.spent + time.before_chapter, before_chapter=0)
        elif new_chapter:
            time = replace(time, before_chapter=time.spent if seat in due else 0)
        is_new_turn = goes_on and seat in due and (new_chapter or seat not in before.due)
        if is_new_turn or _has_a_newcomer(before.table, table, seat):
            time, has_new_turn = replace(time, spent=0, silent=0, is_warned=False), True
        if seat in deciders:
            time = replace(time, silent=0)
        times.append(replace(time, is_due=seat in due))

    off = 0 if moved and move.is_public else clock.time_off
    clock = replace(clock, seats=tuple(times), time_off=off)
    if clock.turn_began is None and not any(seat.is_open for seat in table.seats):
        clock = replace(clock, turn_began=now)
    elif clock.turn_began is not None and has_new_turn:
        clock = replace(clock, turn_began=now, pause_wanted_by=())
    if any(times[seat].paused_until > now for seat in deciders):
        clock = resume(clock, deciders, now)
    return _with_deadlines(replace(table, clock=clock), now)


def stop(table: Table) -> Table:
    times = (replace(time, deadline=0, is_overdue=False) for time in table.clock.seats)
    return replace(table, clock=replace(table.clock, seats=tuple(times)))


def _has_a_newcomer(before: Table, after: Table, seat: int) -> bool:
    """Someone who leaves and comes back finds their time as they left it."""
    person = after.seats[seat].person
    if person in (None, before.seats[seat].person):
        return False
    entrant = entrants.of(before, person)
    if entrant is None or entrant.seat != seat:
        return True
    return bool(entrant.displacement and not entrant.exit)


def _with_deadlines(table: Table, now: float) -> Table:
    clock = table.clock
    if clock.setting == "off":
        return table
    limit, times = LIMITS[clock.setting], []
    runs = is_running(table) and table.delivery.failing_since is None and not is_paused(clock, now)
    for seat, time in enumerate(clock.seats):
        deadline = 0
        if runs and time.is_due and entrants.answering_for(table, seat) is not None:
            exact = max(now, time.paused_until) + limit - time.spent
            # Rounding alone must not have the board drawn again.
            deadline = time.deadline if abs(exact - time.deadline) < timing.EARLY else round(exact)
        is_overdue = bool(deadline) and deadline <= now + timing.EARLY
        times.append(replace(time, deadline=deadline, is_overdue=is_overdue))
    return replace(table, clock=replace(clock, seats=tuple(times)))


def is_running(table: Table) -> bool:
    """A clock is between people, and starts once every seat has been taken."""
    clock = table.clock
    has_rivals = sum(not entrant.is_out for entrant in table.entrants or ()) > 1
    is_set = clock.setting != "off" and clock.turn_began is not None
    return table.status == "running" and is_set and has_rivals


def next_time(table: Table) -> float:
    """Return when the board next changes by time alone."""
    clock = table.clock
    deadlines = [time.deadline for time in clock.seats if time.deadline and not time.is_overdue]
    return min([_slows_down_at(clock), table.round_deadline or inf, *deadlines])


def warning_times(table: Table) -> dict[int, float]:
    """Give, by seat, when to call each player who has yet to be told that time is running out."""
    clock = table.clock
    return {
        seat: time.deadline - WARNING * LIMITS[clock.setting]
        for seat, time in enumerate(clock.seats)
        if time.deadline and not time.is_warned and table.seats[seat].person
    }


def mark_warned(table: Table, deadlines: dict[int, int]) -> Table:
    """A seat whose deadline has changed meanwhile may be in another turn."""
    times = (
        replace(time, is_warned=True) if deadlines.get(seat) == time.deadline else time
        for seat, time in enumerate(table.clock.seats)
    )
    return replace(table, clock=replace(table.clock, seats=tuple(times)))


# Pausing


def is_paused(clock: Clock, now: float) -> bool:
    """It is, until the first player comes back."""
    return all(time.paused_until > now for time in clock.seats)


def pause(clock: Clock, now: float) -> Clock:
    times = (replace(time, paused_until=now + timing.ABANDONED) for time in clock.seats)
    return replace(clock, seats=tuple(times), pause_wanted_by=())


def resume(clock: Clock, back: Collection[int], now: float) -> Clock:
    """The others have a day to come back too, so nobody can surprise them, nor stay away."""
    times = (
        replace(t, paused_until=min(t.paused_until, now if seat in back else now + timing.DAY))
        for seat, t in enumerate(clock.seats)
    )
    return replace(clock, seats=tuple(times))
