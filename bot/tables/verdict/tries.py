"""A daily has no verdict. Its counted try gets a score, and lengthens a streak."""

from bot.store import Change, Store, Table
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
    stored = await store.dailies.streaks(table.starter, table.game, since=day - 1)
    streaks = {day: stored.get(day - 1, 0) + 1}
    while (day := day + 1) in stored:
        streaks[day] = streaks[day - 1] + 1
    return streaks
