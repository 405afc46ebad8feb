"""How long a table waits, in seconds, and when it next needs attention."""

from bot.store import Snapshot
from bot.tables import computers

MINUTE, HOUR, DAY = 60, 3600, 86400

PAUSE = 3 * MINUTE  # After which players have probably put their phones down.
ABSENT = 10 * MINUTE  # After which the others may open a seat that keeps them waiting.
IDLE = DAY  # After which a new start may replace the table.
REMINDERS = (HOUR, 8 * HOUR, 2 * DAY, 7 * DAY)  # Counted from the last move.
ABANDONED = 90 * DAY
KEPT = 30 * DAY  # From a game's end. Its result is kept for good.


def next_wake(snapshot: Snapshot) -> float:
    table = snapshot.table
    if table.over_at is not None:
        return table.over_at + KEPT
    if call := computers.next_call(snapshot):
        return call.at
    return snapshot.recent[0].at + (*REMINDERS, ABANDONED)[table.reminded]
