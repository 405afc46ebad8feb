"""A delay as people type one, in English or in French. No date is read: it needs a time zone."""

import re

from bot.tables.timing import DAY, HOUR, MINUTE

_UNITS = {
    MINUTE: "m mn min mins minute minutes",
    HOUR: "h hr hrs hour hours heure heures",
    DAY: "d j day days jour jours",
    7 * DAY: "w wk wks week weeks sem semaine semaines",
}
_SECONDS = {word: seconds for seconds, words in _UNITS.items() for word in words.split()}
_PART = re.compile(r"(\d{1,6}(?:[.,]\d{1,2})?) ?([a-z]*)(?:,? (?:and |et )?)?", re.ASCII)
_TIME_OF_DAY = re.compile(r"(1[3-9]|2[0-3])\s?h(eures)?\s?(\d\d)?", re.IGNORECASE)
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-zA-Z])?>", re.ASCII)


def read_delay(typed: str) -> float | None:
    """Return the seconds in "2h", "in a week", "1h30" or "dans 3 jours et 2 heures"."""
    text = re.sub(r"^(in|dans) ", "", " ".join(typed.lower().split()))
    text = re.sub(r"\b(an?|one|une?) ", "1 ", text)
    if not text or _PART.sub("", text):
        return None
    total, unit = 0.0, 0
    for amount, word in _PART.findall(text):
        unit = MINUTE if not word and unit == HOUR else _SECONDS.get(word, 0)
        if not unit:
            return None
        total += float(amount.replace(",", ".")) * unit
    return total


def looks_like_a_time_of_day(typed: str) -> bool:
    """In French, "20h30" is half past eight far more often than it is a delay."""
    return bool(_TIME_OF_DAY.fullmatch(typed.strip()))


def read_time(typed: str, now: float) -> float | None:
    """Return the time that a delay or a Discord timestamp stands for."""
    if timestamp := _TIMESTAMP.fullmatch(typed.strip()):
        return float(timestamp[1])
    delay = read_delay(typed)
    return None if delay is None else now + delay
