"""How long a table waits, in seconds."""

MINUTE, HOUR, DAY = 60, 3600, 86400

DOUBLE_CLICK = 1  # Within which the same press again is taken for a slip of the finger.
WATCHING = 30  # After a press, in which someone is still looking at the table.
AWAY = 3 * MINUTE  # Without a press, after which they have probably put their phone down.
ABSENT = 10 * MINUTE  # After which the others may open a seat that keeps them waiting.
HELD = 2 * HOUR  # For which an invitation keeps a seat.
LONG_ABSENCE = 3 * DAY  # After which a game can be ended without someone's agreement.
LULL = 30 * MINUTE  # Without a new turn, after which a five-minute clock becomes a day's.
IDLE = 7 * DAY  # After which a start may replace the table, where no thread can be opened.
REMINDERS = (HOUR, 8 * HOUR, 2 * DAY, 7 * DAY)  # Counted from the last move.
STREAK_GAP = 2 * DAY  # A streak lasts while less than this separates two deals.
ABANDONED = 90 * DAY
ARCHIVED = MINUTE  # From a game's end, after which its history is compressed.
KEPT = 30 * DAY  # From a game's end. Its result is kept.
AFTER_REMOVAL = 30 * DAY  # For which a server's data waits for the bot to be invited again.

CATCH_UP = 20  # After a change, when to make sure that it was shown.
EARLY = 1  # Timers and clocks disagree a little: what is due within this is due now.


def day_of(time: float) -> int:
    """Days are counted from 1970, in UTC."""
    return int(time // DAY)
