"""A wrong file is refused with its reasons, and never read as something else."""

import datetime
import tracemalloc
import zipfile
from functools import cache
from unittest.mock import Mock

import pytest
from lxml import etree

from tests.bot.boxes.files import (
    FORMS,
    as_bytes,
    book,
    cards,
    edited,
    parts,
    problems,
    reasons,
    settings,
    text,
    values,
    zipped,
)


def test_every_problem_is_listed_in_the_order_of_the_file():
    table = cards("affames")
    table[1][1], table[2][2], table[3][0], table[3][4] = 7, "fromaje", "x" * 33, "peut-être"

    found = problems("affames", book([["Title"], *table], settings({"tokns milk": 2})), "fr")

    assert [(p.spot.sheet, p.spot.row, p.spot.column, p.reason, p.suggestion) for p in found] == [
        ("One", 3, "B", "affames-box-off-track", ""),
        ("One", 4, "C", "box-expected-word", "fromage"),
        ("One", 5, "A", "box-expected-name", ""),
        ("One", 5, "E", "box-expected-word", ""),
        ("Two", 2, "A", "box-unknown-setting", "jetons lait"),
    ]


@pytest.mark.parametrize(
    ("game", "column", "cell", "reason"),
    [
        ("affames", "start", datetime.date(2024, 2, 1), "box-date"),
        ("affames", "name", datetime.date(2024, 2, 1), "box-date"),
        ("affames", "start", "01-févr", "box-date"),
        ("tavernes", "die", "01/02/2024", "box-date"),
        ("whouaaa", "count", datetime.time(2, 1), "box-date"),
        ("affames", "strong", "=B2>3", "box-formula"),
        ("affames", "name", "#REF!", "box-formula"),
        ("affames", "start", "1,000", "box-expected-whole"),
        ("affames", "start", 1.5, "box-expected-whole"),
        ("affames", "wants", "milk, egg or cheese", "affames-box-comma"),
        ("affames", "wants", "🥛 egg", "box-expected-word"),
        ("affames", "wants", "milk+", "affames-box-meals"),
        ("affames", "wants", "2 milk x3", "affames-box-meals"),
        ("affames", "wants", "0 milk + egg", "affames-box-meals"),
        ("affames", "wants", "4 cheese", "affames-box-unpayable"),
        ("whouaaa", "exits", "NN", "whouaaa-box-exits"),
        ("whouaaa", "exits", "", "whouaaa-box-no-exit"),
        ("whouaaa", "kind", "lake", "whouaaa-box-bare-obstacle"),
        ("whouaaa", "count", 28, "whouaaa-box-too-many"),
        ("tavernes", "bonus", "-2 coins", "tavernes-box-amount"),
        ("tavernes", "bonus", "2 waitress", "tavernes-box-amount"),
        ("tavernes", "count", 30, "tavernes-box-regulars"),
    ],
)
def test_a_wrong_cell(game, column, cell, reason):
    assert reasons(game, book(edited(game, column, cell))) == [reason]


@pytest.mark.parametrize("game", ["affames", "tavernes"])
@pytest.mark.parametrize("name", ["Żółć", "Łukasz", "Michał", "Bożena"])
def test_a_name_in_another_encoding_is_refused(game, name):
    file = text(edited(game, "name", name)).encode("cp1250", "replace")

    assert reasons(game, file) == ["box-garbled"]


@pytest.mark.parametrize("name", ["LÃ©on", "lâ€™Å“il", "B‚b‚", "BŽbŽ", "L\ufffdon", "L\x8eon"])
def test_a_name_that_was_garbled_before_it_was_saved_is_refused(name):
    assert reasons("affames", book(edited("affames", "name", name))) == ["box-garbled"]


def test_an_error_that_we_do_not_know_by_name_is_no_name_either():
    def fail(workbook):
        workbook["One"]["A2"].data_type = "e"

    file = book(edited("affames", "name", "#SPILL!"), touch=fail)
    assert reasons("affames", file) == ["box-formula"]


@pytest.mark.parametrize(
    ("game", "file", "reason"),
    [
        ("affames", cards("affames")[:36], "affames-box-creature-count"),
        ("affames", cards("affames")[:21] + cards("affames")[-8:] * 2, "affames-box-too-hard"),
        ("affames", settings({f"die side {n}": 0 for n in range(1, 7)}), "affames-box-blank-die"),
        ("whouaaa", cards("whouaaa")[:4], "whouaaa-box-no-settler"),
        ("whouaaa", settings({"planet columns": 3}), "whouaaa-box-arrows"),
        ("tavernes", cards("tavernes")[:-1], "tavernes-box-one-noble"),
        ("tavernes", cards("tavernes")[:4] + cards("tavernes")[-1:], "tavernes-box-small-reserve"),
        ("tavernes", "setting,value\nworth step,1,5", "box-stray-comma"),
        ("tavernes", "setting,value\nworth step,1\nvaleur pas,2", "box-setting-twice"),
        ("whouaaa", [[*row, row[-1]] for row in cards("whouaaa")], "box-column-twice"),
        ("whouaaa", text(cards("whouaaa")).replace("yellow,2", 'yellow,2,"a', 1), "box-open-quote"),
        ("whouaaa", b" \r\n", "box-empty"),
        ("whouaaa", b"\xd0\xcf\x11\xe0 a .doc", "box-unknown-format"),
        ("whouaaa", zipped({"content.xml": "no workbook"}), "box-unknown-format"),
        ("whouaaa", book(cards("whouaaa"))[:-30], "box-damaged-workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_wrong_box(game, file, reason):
    assert reasons(game, file) == [reason]


@pytest.mark.parametrize("game", FORMS)
def test_no_table_goes_unread_or_is_read_twice(game):
    listed, others = cards(game), values(game)

    assert reasons(game, book(listed, listed, others)) == ["box-table-twice"]
    assert reasons(game, book(listed[1:], others)) == ["box-sheet-no-header"]
    assert reasons(game, book(listed, others[1:])) == ["box-sheet-no-header"]
    assert reasons(game, [listed[1], listed[0], *listed[2:]]) == ["box-above-header"]
    assert reasons(game, [others[1], others[0], *others[2:]]) == ["box-above-header"]


@pytest.mark.parametrize("game", FORMS)
def test_another_games_file_is_named_as_such(game):
    for other in FORMS.keys() - {game}:
        assert reasons(game, cards(other)) == ["box-no-header"]
        whole = book(cards(other), values(other))
        assert reasons(game, whole) == ["box-sheet-no-header", "box-foreign-settings"]


def test_a_misspelt_header_gets_a_suggestion():
    (problem,) = problems("tavernes", edited("tavernes", "points", "poinst", row=0))

    assert (problem.reason, problem.spot.column) == ("box-no-column", "F")
    assert problem.suggestion == "points"


def test_values_that_do_not_suit_kept_cards_name_the_card():
    first, *_ = problems("affames", settings({"track steps": 4}))

    assert (first.spot.kept_card, first.spot.row) == ("Crumblob", 0)


@cache
def good_parts():
    return parts(book(cards("whouaaa")))


def with_sheet(xml, method=zipfile.ZIP_DEFLATED):
    return zipped(good_parts() | {"xl/worksheets/sheet1.xml": xml}, method)


OVERSIZED = {
    "bytes": (lambda: b"a" * 1_000_001, "box-too-big"),
    "rows": (lambda: "a\n" * 400_000, "box-too-many-rows"),
    "cells": (lambda: ("a," * 100 + "\n") * 201, "box-too-many-rows"),
    "zip bomb": (lambda: with_sheet(" " * 20_000_000), "box-unpacks-too-big"),
    "depth": (lambda: with_sheet("<a>" * 1_000_000), "box-unpacks-too-big"),
    "endless tag": (lambda: with_sheet("<a " + 'b="" ' * 500_000 + "/>"), "box-unpacks-too-big"),
    "entities": (lambda: with_sheet('<!DOCTYPE a [<!ENTITY b "c">]><a/>'), "box-damaged-workbook"),
    "bzip2": (lambda: with_sheet("<a/>", zipfile.ZIP_BZIP2), "box-damaged-workbook"),
}


@pytest.mark.parametrize("kind", OVERSIZED)
def test_past_a_limit_memory_stays_flat(kind):
    make, reason = OVERSIZED[kind]
    file = as_bytes(make())
    tracemalloc.start()
    try:
        assert problems("whouaaa", file)[0].reason == reason
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_empty_formatted_rows_count_towards_a_limit(monkeypatch):
    monkeypatch.setattr("bot.boxes.workbooks.MOST_XML_ELEMENTS", 5000)
    file = with_sheet("<sheetData>" + '<row s="1"/>' * 5000 + "</sheetData>")

    assert reasons("whouaaa", file) == ["box-unpacks-too-big"]


def test_lxmls_lack_of_memory_is_not_blamed_on_the_workbook(monkeypatch):
    failure = etree.XMLSyntaxError("unknown error", etree.ErrorTypes.ERR_NO_MEMORY, 0, 0)
    monkeypatch.setattr("openpyxl.load_workbook", Mock(side_effect=failure))
    with pytest.raises(MemoryError):
        problems("whouaaa", book(cards("whouaaa")))
