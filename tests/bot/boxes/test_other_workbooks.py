""".ods and .xls files. LibreOffice saved those that are used here."""

import pytest

from bot.boxes import workbooks
from rules.boxes.cells import FailedFormula
from tests.bot.boxes.files import (
    FORMS,
    cards,
    parts,
    problems,
    read,
    read_with_ignored,
    reasons,
    saved,
    values,
    zipped,
)

each_format = pytest.mark.parametrize("suffix", ["ods", "xls"])


@pytest.mark.parametrize("name", ["whouaaa-clean.ods", "tavernes-clean.xls"])
def test_our_box_saved_in_another_format(name):
    game = name.partition("-")[0]

    assert read_with_ignored(game, saved(name)) == (FORMS[game].standard, [])


@each_format
def test_an_edited_box_reads_as_it_shows(suffix):
    """It has a hidden old copy, a title, a margin, a formula, a merged tick and a sum."""
    listed, others = cards("affames"), values("affames")
    listed[1][3] = listed[2][3] = listed[3][3] = "yes"
    listed[4][3], others[1][1] = "no", 6

    box, (total,) = read_with_ignored("affames", saved(f"affames-edited.{suffix}"))

    assert box == read("affames", listed + others)
    assert (total.spot.sheet, total.spot.row, total.text) == ("Cartes", 54, "156")


@each_format
def test_dates_and_failed_formulas_do_not_pass_for_empty_cells(suffix):
    found = problems("affames", saved(f"affames-wrong.{suffix}"))

    assert [(p.spot.column, p.spot.row, p.reason, p.details["value"]) for p in found] == [
        ("B", 2, "box-date", "2024-02-01"),
        ("B", 3, "box-formula", "#DIV/0!"),
        ("D", 4, "box-formula", "#N/A"),
    ]


@pytest.mark.parametrize("name", ["whouaaa-far.xls", "whouaaa-far.ods", "whouaaa-farthest.ods"])
def test_a_stray_cell_in_the_far_corner_is_refused(name):
    assert reasons("whouaaa", saved(name)) == ["box-too-wide"]


@pytest.mark.parametrize(
    ("part", "old", "new", "reason"),
    [
        (
            "content.xml",
            b"<table:table-row ",
            b'<table:table-row table:number-rows-repeated="9000" ',
            "box-too-many-rows",
        ),
        ("content.xml", b"<text:p>", b"<text:p>" + b" " * 5_000_000, "box-unpacks-too-big"),
        ("content.xml", b"</text:p>", b"", "box-damaged-workbook"),
        ("mimetype", b".spreadsheet", b".text", "box-unknown-format"),
        (
            "META-INF/manifest.xml",
            b"</manifest:manifest>",
            b"<manifest:encryption-data/></manifest:manifest>",
            "box-unknown-format",
        ),
    ],
    ids=["repeated rows", "zip bomb", "damaged", "text document", "password"],
)
def test_a_wrong_ods_file(part, old, new, reason):
    contents = parts(saved("whouaaa-clean.ods"))
    contents[part] = contents[part].replace(old, new, 1)

    assert reasons("whouaaa", zipped(contents)) == [reason]


def test_a_damaged_xls_file():
    whole = saved("tavernes-clean.xls")

    assert reasons("tavernes", whole[:512] + whole[-1024:]) == ["box-damaged-workbook"]


COMMENT = "<office:annotation><text:p>yes</text:p></office:annotation>"
TEXT = 'office:value-type="string"'


@pytest.mark.parametrize(
    ("attributes", "inside", "shown"),
    [
        ("", COMMENT, ""),
        (TEXT, f"{COMMENT}<text:p>Gros<text:s/><text:span>Léon</text:span></text:p>", "Gros Léon"),
        (TEXT, "<text:p>Gros</text:p><text:p>Léon</text:p>", "Gros Léon"),
        (TEXT, '<text:p><text:a xlink:href="https://example.org">Léon</text:a></text:p>', "Léon"),
        ('table:formula="of:=[.B1]"', "<text:p/>", ""),
        ('table:formula="of:=1+1"', "", FailedFormula("=1+1")),
        ('office:value-type="error"', "<text:p>Err:502</text:p>", FailedFormula("Err:502")),
    ],
)
def test_an_ods_cell_reads_as_it_shows(attributes, inside, shown):
    cell = f"<table:table-cell {attributes}>{inside}</table:table-cell>"
    seven = '<table:table-cell office:value-type="float" office:value="7"/>'
    row = f"<table:table-row>{cell}{seven}</table:table-row><table:table-row ".encode()
    contents = parts(saved("whouaaa-clean.ods"))
    contents["content.xml"] = contents["content.xml"].replace(b"<table:table-row ", row, 1)

    _, texts = workbooks.read(zipped(contents))[0].rows[0]

    assert texts == [shown, "7"] and type(texts[0]) is type(shown)
