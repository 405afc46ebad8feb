"""A daily has no verdict. Its counted try gets a score, and lengthens a streak."""

from bot.store import Change, Store, Table
from bot.tables.timing import DAY, STREAK_GAP, day_of
from rules import daily


async def settle(store: Store, change: Change) -> Change:
    snapshot = change.snapshot
    table = snapshot.table
    if not (table.daily and table.daily.counted and table.status == "finished"):
        return change
    showing = daily.showing(snapshot.game, snapshot.state)
    return change._replace(showing=showing, streaks=await _streaks(store, table, table.daily.day))


async def _streaks(store: Store, table: Table, day: int) -> dict[int, int]:
    """Count the streaks again from this day on, since a later day may have ended first."""
    assert table.starter and table.over_at is not None
    first_day, today = day - STREAK_GAP // DAY, max(day, day_of(table.over_at))
    streaks, previous = {}, None
    for attempt in await store.dailies.tries_of(table.starter, table.game, first_day, today):
        if attempt.showing or attempt.day == day:
            streaks[attempt.day] = attempt.streak if attempt.day < day else 1
            if (
                previous
                and attempt.day >= day
                and attempt.began_at - previous.began_at < STREAK_GAP
            ):
                streaks[attempt.day] += streaks[previous.day]
            previous = attempt
    return streaks
