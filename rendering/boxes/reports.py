"""These reports say what is wrong with a file, and what a good one would change."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rendering.kit.catalogue import Change
from rendering.scene import plain
from rendering.screen import lines
from rendering.words import Words
from rules.boxes import Form, Problem
from rules.boxes.problems import IgnoredRow

QUOTED_CHARACTERS = 40
IGNORED_LINES = 6  # With the longest names and values, a message holds no more.


def _short(text: str) -> str:
    text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return text if len(text) <= QUOTED_CHARACTERS else text[:QUOTED_CHARACTERS] + "…"


def explain(problem: Problem, say: Words) -> str:
    """Return plain text, to be escaped if it goes into a message."""
    spot, details = problem.spot, dict(problem.details)
    if "value" in details:
        value = _short(str(details["value"]))
        details["value"] = say("box-quoted", text=value) if value else say("box-blank")
    place = [
        spot.field,
        spot.kept_card and say("box-kept-card", name=spot.kept_card),
        spot.sheet and say("box-sheet", name=_short(spot.sheet)),
        spot.row and say("box-row", row=str(spot.row)),
        spot.column and say("box-column", letter=spot.column, header=_short(spot.header)),
    ]
    told = say(problem.reason, **details)
    if problem.suggestion:
        told += " " + say("box-did-you-mean", word=problem.suggestion)
    where = ", ".join(part for part in place if part)
    return say("box-problem", where=where[0].upper() + where[1:], what=told) if where else told


def ignored_lines(ignored: Sequence[IgnoredRow], say: Words) -> list[str]:
    """Return plain text for each row, or for each run of rows that hold the same."""
    runs: list[list[IgnoredRow]] = []
    for row in ignored:
        if runs and runs[-1][-1] == replace(row, spot=replace(row.spot, row=row.spot.row - 1)):
            runs[-1].append(row)
        else:
            runs.append([row])
    told = []
    for run in runs:
        sheet, first, last = run[0].spot.sheet, str(run[0].spot.row), str(run[-1].spot.row)
        rows = say("box-rows", first=first, last=last) if run[1:] else say("box-row", row=first)
        where = f"{say('box-sheet', name=_short(sheet))}, {rows}" if sheet else rows
        what = say("box-quoted", text=_short(run[0].text)) if run[0].text else say("box-filler")
        told.append(say("box-ignored", where=where, what=what))
    return told


def ignored_summary(ignored: Sequence[IgnoredRow], say: Words) -> str:
    told = [plain(line) for line in ignored_lines(ignored, say)]
    if len(told) > IGNORED_LINES:
        told[IGNORED_LINES:] = [say("box-and-more", count=len(told) - IGNORED_LINES)]
    return lines([f"-# {line}" for line in told])


class Comparison(NamedTuple):
    cards: list[Change]  # Each row of the new box's card table has one.
    removed: list[str]  # These are the names of the rows that are gone.
    values: list[tuple[str, str, str]]  # Each is a setting, its old value and its new one.


def name_of(form: Form[Any], row: Sequence[object]) -> str:
    return " ".join(str(cell) for cell in row[: form.naming_columns] if cell)


def compare(form: Form[Any], old: Any, new: Any, locale: str) -> Comparison:
    """A row that is not in the old list is "changed" if it takes the place of a namesake."""
    before, after = ([tuple(row) for row in form.card_table(box, locale)[1:]] for box in (old, new))
    unmatched = Counter(before)
    gone = Counter(name_of(form, row) for row in (unmatched - Counter(after)).elements())
    cards: list[Change] = []
    for row in after:
        kept, renewed = unmatched[row] > 0, gone[name_of(form, row)] > 0
        cards.append("same" if kept else "changed" if renewed else "new")
        unmatched[row] -= kept
        gone[name_of(form, row)] -= renewed and not kept
    tables = zip(form.value_table(old, locale), form.value_table(new, locale), strict=True)
    values = [(str(name), str(was), str(now)) for (name, was), (_, now) in tables if was != now]
    return Comparison(cards, list(gone.elements()), values)


def summary(comparison: Comparison, say: Words) -> str:
    cards, removed, values = comparison
    counts = {change: cards.count(change) for change in ("new", "changed", "same")}
    told = [say("box-card-changes", removed=len(removed), **counts)]
    if removed:
        names = [plain(name) + f" ×{n}" * (n > 1) for name, n in Counter(removed).items()]
        told.append(say("box-removed", names=_some(names, 12, say)))
    if values:
        changed = [f"{name} {plain(was)} → **{plain(now)}**" for name, was, now in values]
        told.append(say("box-value-changes", values=_some(changed, 30, say)))
    return lines(told)


def _some(items: Sequence[str], most: int, say: Words) -> str:
    more = [say("box-and-more", count=len(items) - most)] if len(items) > most else []
    return ", ".join([*items[:most], *more])
