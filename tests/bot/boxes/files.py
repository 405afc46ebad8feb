"""Files as people save them, and what comes of reading them."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from bot.boxes.reading import read_box
from rendering.boxes.reports import explain
from rendering.words import Words
from rules import GAMES
from rules.boxes import BadBox

FORMS = {name: game.form for name, game in GAMES.items()}


def cards(game, locale="en"):
    return FORMS[game].card_table(FORMS[game].standard, locale)


def values(game, locale="en"):
    return FORMS[game].value_table(FORMS[game].standard, locale)


def edited(game, column, text, row=1):
    table = cards(game)
    table[row][table[0].index(column)] = text
    return table


def settings(changes):
    return [["setting", "value"], *map(list, changes.items())]


def text(table, delimiter=",", ending="\n", **options):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator=ending, **options).writerows(table)
    return buffer.getvalue()


def book(*tables, touch=lambda workbook: None, names=("One", "Two", "Three")):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, table in zip(names, tables, strict=False):
        sheet = workbook.create_sheet(name)
        for row in table:
            sheet.append(row)
    touch(workbook)
    workbook.save(buffer := io.BytesIO())
    return buffer.getvalue()


def saved(name):
    """A file that a spreadsheet wrote."""
    return (Path(__file__).parent / "saved" / name).read_bytes()


def parts(workbook):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(contents, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def as_bytes(file):
    file = text(file) if isinstance(file, list) else file
    return file.encode() if isinstance(file, str) else file


def read_with_ignored(game, file, locale="en"):
    return read_box(FORMS[game], as_bytes(file), FORMS[game].standard, locale)


def read(game, file, locale="en"):
    box, _ = read_with_ignored(game, file, locale)
    return box


def problems(game, file, locale="en"):
    with pytest.raises(BadBox) as refused:
        read(game, file, locale)
    return refused.value.problems


def reasons(game, file):
    """Each is also worded, in both languages."""
    found = problems(game, file)
    assert all(explain(problem, Words(locale)) for problem in found for locale in ("en", "fr"))
    return [problem.reason for problem in found]
