import re
from importlib.resources import files
from typing import get_args

import pytest
from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor

from bot.store.records import Verdict
from rendering import words
from rendering.scene import VERBATIM, plain
from rendering.words import Words


def entries(locale):
    """Each message and attribute, with the variables that it uses."""
    found = {}
    for file in files("data").joinpath("texts", locale).iterdir():
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message) and not entry.id.name.startswith("name-"):
                assert entry.id.name not in found
                variables = set(re.findall(r"\$(\w+)", serialize(ast.Resource([entry]))))
                found[entry.id.name] = ({a.id.name for a in entry.attributes}, variables)
    return found


def test_french_and_english_say_the_same_things():
    assert entries("fr") == entries("en")


def test_french_punctuation_stays_on_the_line_of_its_word():
    texts = [file.read_text("utf-8") for file in files("data").joinpath("texts", "fr").iterdir()]
    assert re.findall(r".*(?:\S [;:!?»]|« ).*", "\n".join(texts)) == []


def test_every_refusal_has_its_text():
    pattern = r'(?:Refusal|IllegalMove|BadSetup|Outdated|refuse|Problem)\("([\w-]+)"'
    pattern += r'|(?:return|else) "([a-z]+(?:-[a-z]+)+)"'
    sources = [p for name in ("rules", "bot", "cogs") for p in files(name).rglob("*.py")]
    sources = [p for p in sources if "computer" not in p.parts]  # Their words name hints.
    reasons = {a or b for p in sources for a, b in re.findall(pattern, p.read_text("utf-8"))}
    assert len(reasons) > 30
    reasons -= set(get_args(Verdict.__annotations__["ending"]))  # These name no text.
    keys = ("{}", "unrated.{}", "no-gain.{}", "done.{}")
    knows = Words("en").knows
    assert [reason for reason in reasons if not any(knows(k.format(reason)) for k in keys)] == []


def test_a_missing_detail_is_an_error():
    with pytest.raises(ValueError, match="number"):
        Words("fr")("seat-name")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoé 🐸", f"Zoé 🐸{VERBATIM}"),
        ("**a**", r"\*\*a\*\*"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("a\n# b", r"a\# b"),
        ("\u202eevil", "evil"),
    ],
)
def test_names_stay_text(name, shown):
    assert plain(name) == shown


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Alice", "d’Alice"), ("**Éloi**", "d’**Éloi**"), ("Bruno", "de Bruno"), ("Yann", "de Yann")],
)
def test_french_elides_de_before_a_vowel(name, expected):
    assert words._de(name) == expected


class Wording(Visitor):
    """Gathers each text and each of its variants, with "X" for what is filled in."""

    def __init__(self):
        self.texts = []

    def visit_Pattern(self, pattern):
        self.texts.append("".join(map(written, pattern.elements)))
        self.generic_visit(pattern)


def written(element):
    match element:
        case ast.TextElement():
            return element.value
        case ast.Placeable(expression=ast.StringLiteral() as literal):
            return literal.parse()["value"]
    return "X"


def french_texts():
    for file in files("data").joinpath("texts", "fr").iterdir():
        wording = Wording()
        wording.visit(parse(file.read_text(encoding="utf-8")))
        yield from ((file.name, text) for text in wording.texts)


def test_french_has_no_break_spaces_before_tall_punctuation_and_inside_quotes():
    code = r"`[^`]*`|</[^>]*>|https?://\S+"
    wrong = r"[^\u00a0\u202f;:!?][;:!?]|«[^\u00a0\u202f]|[^\u00a0\u202f]»"
    texts = [(file, re.sub(code, "X", text)) for file, text in french_texts()]
    assert len(texts) > 1000
    assert [(file, text) for file, text in texts if re.search(wrong, text)] == []


def test_french_texts_call_commands_by_their_french_names():
    commands = (re.findall(r"`/([-\w]+) ([-\w]+)`", text) for _, text in french_texts())
    names = {name for found in commands for command in found for name in command}
    assert "plateau" in names
    assert [name for name in names if Words("fr").command(name) != name] == []


def test_a_quotation_stays_with_its_marks_when_it_is_made_plain():
    assert plain(" «\u00a0un  mot\u00a0»\u00a0") == "«\u00a0un mot\u00a0»"
