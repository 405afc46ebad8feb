"""Fillers, sums and notes are left out and named; a half-typed card is an error."""

import datetime

import pytest

from tests.bot.boxes.files import (
    FORMS,
    as_bytes,
    book,
    cards,
    edited,
    problems,
    read,
    read_with_ignored,
    reasons,
    saved,
    text,
    values,
)


def review(game, file):
    box, ignored = read_with_ignored(game, as_bytes(file))
    return box, [row.spot.row for row in ignored]


@pytest.mark.parametrize(
    ("name", "ignored"),
    [
        ("affames-checkboxes.xlsx", list(range(50, 61))),
        ("affames-footnote.xlsx", [51]),
        ("tavernes-totalbare.xlsx", [30]),
    ],
)
def test_our_box_after_an_ordinary_edit(name, ignored):
    game = name.partition("-")[0]

    assert review(game, saved(name)) == (FORMS[game].standard, ignored)


def test_checkboxes_may_run_to_row_1000():
    table = cards("affames")
    table += [[None, None, None, False, False]] * (1000 - len(table))

    box, ignored = review("affames", book(table, values("affames")))

    assert (box, ignored) == (FORMS["affames"].standard, list(range(50, 1001)))


@pytest.mark.parametrize("save", [text, book])
@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("affames", [["", 0, "-", "FAUX", "☐"]]),
        ("affames", [["#N/A", "#N/A", "#N/A"]]),
        ("affames", [[49], [50]]),
        ("affames", [["", 1, "", "no", "no"]] * 3),
        ("affames", [["", "=SUM(B2:B49)"]]),
        ("affames", [["", 2.9166666666666665]]),
        ("affames", [["Moyenne", 3]]),
        ("affames", [["Cartes", 48]]),
        ("affames", [["Vérifié le 3 mai"]]),
        ("affames", [["* from the second printing"]]),
        ("affames", [[datetime.date(2024, 5, 3)]]),
        ("affames", [[], ["À revoir"], ["Relu par :", "", "Bruno"]]),
        ("affames", [[], ["", "", "Demander à Ana"]]),
        ("tavernes", [["", "", "", "", "", "", "", 106]]),
        ("tavernes", [["", "reserve", "", "", "", "", "none", 1]] * 3),
        ("tavernes", [["Total des cartes", "", 12, "", "", 9]]),
        ("tavernes", [[], ["", "", "", "", "", "", "", 45]]),
        ("tavernes", [[], ["Habitués", 7], ["Réserve", 30]]),
        ("whouaaa", [["", "", "", 20]]),
        ("whouaaa", [["Tuiles", "", "", 20]]),
        ("whouaaa", [["", "", "Total :", 16]]),
    ],
)
def test_what_lies_under_the_cards_is_left_out_and_named(game, rows, save):
    table = cards(game)
    filled = [number for number, row in enumerate(rows, len(table) + 1) if row]

    assert review(game, save(table + rows)) == (FORMS[game].standard, filled)


def test_headings_and_subtotals_may_part_the_cards():
    table = cards("affames")
    table[11:11] = [["Sous-total", 12], [], ["Les costauds"]]

    assert review("affames", table) == (FORMS["affames"].standard, [12, 14])


@pytest.mark.parametrize("gap", [[], [[]]])
@pytest.mark.parametrize(
    ("game", "row"),
    [
        ("affames", ["Gloups", 2]),
        ("affames", ["Gloups", 9]),
        ("affames", ["Glouton", "", "chese"]),
        ("affames", ["Glouton", "", "pizza"]),
        ("affames", ["Miam !", "", "2 pizzas/tarte"]),
        ("affames", ["", "", "milk+chese"]),
        ("tavernes", ["Gaston", "resreve"]),
        ("tavernes", ["Gaston", "", 31]),
        ("whouaaa", ["chemain"]),
        ("whouaaa", ["forêt", "NZ"]),
        ("affames", ["Gloups", "", "milk"]),
        ("affames", ["Gloups", "", "", False, False]),
        ("affames", ["Gloups", 9, "chese"]),
        ("affames", ["Gloups n° 2", 2]),
        ("affames", ["Total", 2, "chese"]),
        ("affames", ["", 2, "milk"]),
        ("affames", ["", 2, "", "no", "no"]),
        ("affames", ["", "", "", True, False]),
        ("tavernes", ["Gaston", "reserve"]),
        ("tavernes", ["Gaston", "", 3, 3, 3, 1, "", 1]),
        ("whouaaa", ["path"]),
        ("whouaaa", ["", "NS"]),
        ("whouaaa", ["lak", "", "", 2]),
    ],
)
def test_a_half_typed_card_is_an_error(game, row, gap):
    table = [*cards(game), *gap, row]

    assert {problem.spot.row for problem in problems(game, book(table))} == {len(table)}


def test_a_card_with_a_slip_above_the_header_is_no_title():
    table = [["Glouton", 2, "chese", "no", "no"], *cards("affames")]

    assert reasons("affames", table) == ["box-above-header"]


def test_a_name_alone_right_under_a_card_could_be_either():
    assert reasons("affames", [*cards("affames"), ["Gloups"]]) == ["box-only-a-name"]


def test_cards_that_lack_only_their_name_are_no_fillers():
    table = cards("affames") + [["", 1, "milk"]] * 3

    assert reasons("affames", table) == ["box-expected-name"] * 3


@pytest.mark.parametrize(
    "rows",
    [[["Vérifié"]], [["", 84]], [["Total", 84]], [["", False]], [[], ["Auteur", "Ana"]]],
)
def test_what_lies_under_the_values_is_left_out_and_named(rows):
    table = values("affames") + rows

    assert review("affames", book(table)) == (FORMS["affames"].standard, [len(table)])


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[], ["gardn plots", 4]], "box-unknown-setting"),
        ([["lawn", 4]], "box-unknown-setting"),
        ([[], ["lawn", 4]], "box-unknown-setting"),
        ([["", 4], ["garden plots", 4]], "box-unknown-setting"),
        ([[], ["garden plots"]], "box-expected-whole"),
    ],
)
def test_a_half_typed_setting_is_an_error(rows, reason):
    assert reasons("affames", book([*values("affames")[:2], *rows])) == [reason]


@pytest.mark.parametrize("top", [0, 3])
@pytest.mark.parametrize(
    "beside",
    [
        [["pile", "cost", "count"], ["regular", 0, 7]],
        [["Checked on 3 May"], [106]],
        [["setting", "value"], ["price merchant", 2]],
    ],
)
def test_what_stands_beside_the_cards_leaves_them_whole(beside, top):
    table = cards("tavernes")
    for row, more in zip(table[top:], beside, strict=False):
        row += ["", *more]

    assert review("tavernes", book(table)) == (FORMS["tavernes"].standard, [])


@pytest.mark.parametrize("game", FORMS)
def test_a_header_alone_is_told_that_it_has_no_cards(game):
    assert reasons(game, cards(game)[:1]) == ["box-no-cards"]


@pytest.mark.parametrize("typed", [2.9999999999, "2.9999999999999996", "3,0000000001", "3E+00"])
def test_a_number_a_hair_off_is_whole(typed):
    clean = read("tavernes", edited("tavernes", "coins", 3))

    assert read("tavernes", book(edited("tavernes", "coins", typed))) == clean


def test_a_hair_off_changes_no_mark():
    def mark(worth):
        return FORMS["tavernes"].mark(read("tavernes", f"setting;value\nworth step;{worth}"))

    assert mark(0.1 + 0.2) == mark("0,3") != mark(0) == mark("-5.55E-17")


@pytest.mark.parametrize("typed", ["2.999", "2.9999", "3.0001", "3,000"])
def test_a_number_further_off_is_not(typed):
    assert reasons("tavernes", edited("tavernes", "coins", typed)) == ["box-expected-whole"]
