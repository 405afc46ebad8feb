"""Files as people really save them give the same box as a clean one."""

import csv
import re
import unicodedata

import pytest
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from rendering.affames import symbols as affames_symbols
from rendering.tavernes import symbols as tavernes_symbols
from rules.affames.box import FOODS
from rules.tavernes.box import KINDS, Bonus
from tests.bot.boxes.files import (
    FORMS,
    book,
    cards,
    edited,
    parts,
    read,
    reasons,
    settings,
    text,
    values,
    zipped,
)


def each_cell(table, change):
    """Names are kept as they are typed, so they are left alone."""
    kept = table[0][0] in ("name", "nom")
    return [
        [cell if kept and row and not column else change(cell) for column, cell in enumerate(cells)]
        for row, cells in enumerate(table)
    ]


def numbers(table, pattern):
    return each_cell(table, lambda cell: pattern % cell if isinstance(cell, int) else cell)


def unaccented(cell):
    letters = unicodedata.normalize("NFD", str(cell).replace("œ", "oe"))
    return letters.encode("ascii", "ignore").decode()


def merge_title(workbook):
    workbook.worksheets[0].merge_cells("A1:D2")


def note_far_away(workbook):
    workbook.active["XFD1048576"] = "x"


def hide_first(workbook):
    workbook.worksheets[0].sheet_state, workbook.active = "hidden", 1


SAVED = {
    "comma": text,
    "semicolon": lambda t: text(t, ";"),
    "tab": lambda t: text(t, "\t"),
    "all quoted": lambda t: text(t, quoting=csv.QUOTE_ALL),
    "sep line": lambda t: "sep=;\r\n" + text(t, ";", "\r\n"),
    "wrong sep line": lambda t: "sep=;\n" + text(t),
    "BOM": lambda t: text(t).encode("utf-8-sig"),
    "UTF-16": lambda t: text(t, "\t", "\r\n").encode("utf-16"),
    "UTF-16 LE, no BOM": lambda t: text(t).encode("utf-16-le"),
    "UTF-16 BE, no BOM": lambda t: text(t).encode("utf-16-be"),
    "Windows-1252": lambda t: text(t, ";", "\r\n").encode("cp1252"),
    "Latin-1": lambda t: text(t).encode("latin-1", "replace"),
    "CR": lambda t: text(t, ending="\r"),
    "CR CR LF": lambda t: text(t, ending="\r\r\n"),
    "no last line ending": lambda t: text(t).rstrip(),
    "workbook": book,
    "numbers as text in a workbook": lambda t: book(numbers(t, "%d")),
    "title": lambda t: text([["Ma boîte, tapée en 2024"], [], ["par", "Ana"], *t], ";"),
    "merged title": lambda t: book([["Ma boîte"], [], *t], touch=merge_title),
    "empty rows": lambda t: [line for row in t for line in ([], row, [" "] * len(row))],
    "extra columns": lambda t: [["", "n°", *t[0], "notes"], *(["", 7, *r, "a,\nb"] for r in t[1:])],
    "reversed columns": lambda t: [row[::-1] for row in t],
    "repeated header": lambda t: [*t[:3], t[0], *t[3:]],
    "total row": lambda t: [*t, ["Total", 156]],
    "code fence": lambda t: f"```csv\n{text(t)}```\n",
    "upper case": lambda t: each_cell(t, lambda cell: str(cell).upper()),
    "no accents": lambda t: each_cell(t, unaccented),
    "split accents": lambda t: unicodedata.normalize("NFD", text(t)),
    "stray spaces": lambda t: [[f" {cell}\u00a0 " for cell in row] for row in t],
    "2,0": lambda t: text(numbers(t, "%d,0"), ";"),
    "2.00": lambda t: numbers(t, "%d.00"),
    "sheet of notes": lambda t: book([["To do"], ["sleeves", 3]], t),
    "note in the far corner": lambda t: book(t, touch=note_far_away),
    "hidden old copy": lambda t: book(t[:3], t, touch=hide_first),
    "all in column A": lambda t: book([[line] for line in text(t).splitlines()]),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("game", FORMS)
def test_every_form_gives_the_same_box(game, saved):
    for locale in ("en", "fr"):
        # Not our own box, which a file that went unread would give as well.
        listed, others = cards(game, locale), values(game, locale)
        listed[1], listed[2], others[1][1] = listed[2], listed[1], 6
        for table in (listed, others):
            assert read(game, SAVED[saved](table)) == read(game, table) != FORMS[game].standard


@pytest.mark.parametrize(
    ("game", "encoding"),
    [("affames", "mac-roman"), ("tavernes", "mac-roman"), ("tavernes", "cp850")],
)
def test_excels_other_kinds_of_csv(game, encoding):
    assert read(game, text(cards(game)).encode(encoding)) == FORMS[game].standard


def test_too_few_accents_to_tell_the_encoding_by_are_not_misread():
    assert set(reasons("affames", text(cards("affames")).encode("cp850"))) == {"box-garbled"}


def test_both_tables_may_share_a_sheet():
    listed, changed = cards("whouaaa")[:-1], settings({"planet rows": 4})
    beside = [[*row, "", *(changed[n] if n < 2 else [])] for n, row in enumerate(listed)]

    box = read("whouaaa", book(listed, changed))

    assert (len(box.tiles), box.planets[0].name) == (18, "5x4")
    assert read("whouaaa", listed + changed) == read("whouaaa", beside) == box


def test_a_setting_may_be_named_in_natural_order():
    assert read("affames", settings({"Cases de la piste": 7})).steps == 7


def test_a_merged_cell_counts_for_every_card_that_it_covers():
    file = book(edited("affames", "strong", "x"), touch=lambda b: b.active.merge_cells("D2:D4"))

    assert [c.strong for c in read("affames", file).creatures[:4]] == [True, True, True, False]


def test_a_merged_range_is_not_built_cell_by_cell():
    file = book(cards("whouaaa"), touch=lambda b: b.active.merged_cells.add("F20:XFD1048576"))

    assert read("whouaaa", file) == FORMS["whouaaa"].standard


def test_a_workbook_as_excel_writes_it():
    contents = parts(book(edited("affames", "start", "=1+1")))
    sheet = contents["xl/worksheets/sheet1.xml"].decode()
    sheet = re.sub(r"</f><v ?/>|</f><v></v>", "</f><v>2.0000000000000004</v>", sheet)
    sheet = re.sub('<c r="A2".*?</c>', '<c t="s"><v>0</v></c>', sheet)
    runs = "<r><t>Gros </t></r><r><rPr><b/></rPr><t>Léon_x000D_</t></r>"
    runs += '<rPh sb="0" eb="1"><t>ruby</t></rPh>'
    link = b'<Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/></Relationships>'
    part = f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS}"/></Types>'.encode()
    links = contents["xl/_rels/workbook.xml.rels"].replace(b"</Relationships>", link)
    contents |= {
        "xl/worksheets/sheet1.xml": sheet,
        "xl/strings.xml": f'<sst xmlns="{SHEET_MAIN_NS}"><si>{runs}</si></sst>',
        "[Content_Types].xml": contents["[Content_Types].xml"].replace(b"</Types>", part),
        "xl/_rels/workbook.xml.rels": links,
    }

    first = read("affames", zipped(contents)).creatures[0]

    assert (first.name, first.start) == ("Gros Léon", 2)


@pytest.mark.parametrize(
    ("game", "column", "meant", "spellings"),
    [
        ("affames", "wants", (("egg",),), ["œuf", "oeufs", "Egg", "ŒUF", "🥚", "un œuf"]),
        (
            "affames",
            "wants",
            (("milk", "milk"), ("cheese",)),
            ["2 laits ou 1 fromage", "milk x2 / cheese", "lait et lait|fromage", "two milk or 🧀"],
        ),
        ("affames", "wants", (("salad",),), ["salade pourrie", "Salades pourries", "🥬 Salade"]),
        ("affames", "wants", (("mushroom",),), ["une amanite", "toadstool"]),
        ("affames", "wants", (("milk", "egg"),), ["🥛🥚", "🥛 🥚", "lait caillé et œuf pourri"]),
        ("affames", "wants", (("milk", "milk", "egg"),), ["🥛🥛🥚", "2🥛 1🥚", "🥛×2 🥚"]),
        ("whouaaa", "exits", 9, ["↑←", "⬆️ ⬅️"]),
        ("whouaaa", "settler", 1, ["🔵", "🔵 bleu"]),
        ("tavernes", "die", 3, ["3️⃣"]),
        ("tavernes", "bonus", Bonus("coins", 2), ["2 🪙", "🪙 +2"]),
        ("affames", "strong", True, ["oui", "x", "X", "TRUE", "VRAI", "1", "✔️"]),
        ("affames", "strong", False, ["non", "", "-", "FALSE", "faux", "0"]),
        ("affames", "name", "Léon 👨‍🔧", [" Le\u0301on\n👨‍🔧\u200b"]),
        ("whouaaa", "exits", 9, ["NW", "NO", "n-o", "nord et ouest", "West, North"]),
        ("whouaaa", "settler", 1, ["bleue", "BLUE"]),
        ("tavernes", "pile", "regular", ["Habitués", "habitue"]),
        ("tavernes", "bonus", Bonus("coins", 2), ["coins:2", "+2 doublons", "2,0 pièces"]),
        ("tavernes", "bonus", Bonus("waitress"), ["card:waitress", "1 carte Serveuse"]),
        ("tavernes", "bonus", None, ["", "aucun", "0", "—"]),
    ],
)
def test_words_as_people_type_them(game, column, meant, spellings):
    for spelling in spellings:
        assert FORMS[game].cards_of(read(game, edited(game, column, spelling)))[0][column] == meant


@pytest.mark.parametrize(
    "name",
    ["Żółć", "Dvořák", "¡Olé!", "¿Qué?", "Miam²", "SuperÉlan", "SÃO JOÃO", "½ Portion", "Ça"],
)
def test_an_unusual_name_is_not_taken_for_a_garbled_one(name):
    assert read("affames", edited("affames", "name", name)).creatures[0].name == name


def test_the_signs_of_our_own_buttons_are_read():
    wants, bonus = FORMS["affames"].columns["wants"], FORMS["tavernes"].columns["bonus"]

    for food in FOODS:
        assert wants.read(affames_symbols.EMOJI[food] * 2, "en") == ((food, food),)
    for kind in (*KINDS, "noble", "monk"):
        assert bonus.read(tavernes_symbols.EMOJI[kind], "en") == Bonus(kind)
