"""Reads a month as people type one, in either language."""

import re
from datetime import date, timedelta

from rendering.words import LOCALES, Words
from rules import Refusal
from rules.boxes.vocabulary import fold

FILLERS = {"the", "of", "in", "le", "de", "d", "en"}
SHORTEST_NAME = 3  # A month's name can be cut to this many letters.


def read_month(typed: str, today: date) -> date:
    """Gives the month's first day. Without a year, it is the latest such month."""
    words, this_month = _words(typed), today.replace(day=1)
    if words in _spellings("period-month"):
        return this_month
    if words in _spellings("period-last"):
        return (this_month - timedelta(days=1)).replace(day=1)
    if len(words) == 2 and re.fullmatch("[0-9]{4}", words[0]):
        words.reverse()
    month = _month_number(words[0]) if len(words) in (1, 2) else None
    if not month or (len(words) == 2 and not re.fullmatch("(20)?[0-9]{2}", words[1])):
        raise Refusal("month-unknown")
    year = 2000 + int(words[1][-2:]) if words[1:] else today.year - (month > today.month)
    if (first_day := date(year, month, 1)) > today:
        raise Refusal("month-to-come")
    return first_day


def _words(text: str) -> list[str]:
    return [word for word in re.findall("[a-z]+|[0-9]+", fold(text)) if word not in FILLERS]


def _spellings(key: str) -> list[list[str]]:
    return [_words(Words(locale)(key)) for locale in LOCALES]


def _month_number(word: str) -> int | None:
    found = [
        month
        for month in range(1, 13)
        if word in (str(month), f"{month:02}")
        or any(
            len(word) >= SHORTEST_NAME and name.startswith(word)
            for [name] in _spellings(f"month.m{month}")
        )
    ]
    return found[0] if len(found) == 1 else None
