import datetime
import io

import openpyxl
import pytest

from bot.boxes.writing import as_workbook
from rendering.boxes import reports
from rendering.words import Words
from tests.bot.boxes.files import (
    FORMS,
    book,
    cards,
    edited,
    problems,
    read,
    read_with_ignored,
    saved,
    settings,
)


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        (
            "en",
            "Sheet “One”, row 2, column A (kind): expected one of path, mountain, lake; "
            "not “chemain”. Did you mean “path”?",
        ),
        (
            "fr",
            "Feuille « One », ligne 2, colonne A (kind) : il faut l’un de ces mots : chemin, "
            "montagne, lac ; et non « chemain ». Voulais-tu dire « chemin » ?",
        ),
    ],
)
def test_a_problem_says_where_what_and_how_to_mend(locale, expected):
    (problem,) = problems("whouaaa", book(edited("whouaaa", "kind", "chemain")), locale)

    assert " ".join(reports.explain(problem, Words(locale)).split()) == expected


def test_a_date_is_named_as_such():
    (problem,) = problems("tavernes", book(edited("tavernes", "die", datetime.date(2024, 2, 1))))

    assert "into a date, “2024-02-01”" in reports.explain(problem, Words("en"))


def test_names_stay_text_in_the_workbook():
    box = read("affames", edited("affames", "name", "=1+1"))

    written = openpyxl.load_workbook(io.BytesIO(as_workbook(FORMS["affames"], box, "fr")))

    assert written.sheetnames == ["Cartes", "Valeurs"]
    assert (written["Cartes"]["A2"].value, written["Cartes"]["A2"].data_type) == ("=1+1", "s")


def test_a_comparison_tells_new_changed_and_removed_rows():
    form, table = FORMS["affames"], cards("affames")
    table[1][1], table[2][0] = 2, "**@here**"
    own = read("affames", table + settings({"garden plots": 4}))

    forth = reports.compare(form, form.standard, own, "en")
    back = reports.summary(reports.compare(form, own, form.standard, "en"), Words("en"))

    assert forth.cards[:3] == ["changed", "new", "same"]
    assert (forth.removed, forth.values) == (["Coco Loco"], [("garden plots", "6", "4")])
    assert "garden plots 4 → **6**" in back
    assert "@here" not in back


def test_a_removed_tile_is_named_in_full():
    form, table = FORMS["whouaaa"], cards("whouaaa")
    table[1][3] = 1
    del table[5]

    told = reports.summary(
        reports.compare(form, form.standard, read("whouaaa", table), "en"), Words("en")
    )

    assert "**1** changed" in told and told.endswith("Removed: path NE yellow")


def test_a_run_of_fillers_is_named_once():
    _, ignored = read_with_ignored("affames", saved("affames-checkboxes.xlsx"))

    assert reports.ignored_lines(ignored, Words("en")) == [
        "Left out: sheet “Cartes”, rows 50 to 60 (nothing filled in)."
    ]
