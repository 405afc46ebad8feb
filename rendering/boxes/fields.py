"""A card or a value as a form's fields, and what was typed there as a draft's cells."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rendering.form import Dropdown, FormField, TextField
from rendering.screen import Choice
from rendering.words import Words
from rules.boxes import Form
from rules.boxes.cells import Cell, Decimal, Whole, Word
from rules.boxes.draft import Cells
from rules.boxes.problems import Spot
from rules.boxes.vocabulary import spell

LONGEST_TEXT = 200

Typed = Mapping[str, str]  # It holds each field's text. A field is named after its first column.


def label(phrase: str, say: Words) -> str:
    spelt = spell(phrase, say.locale)
    return spelt[0].upper() + spelt[1:]


def _groups(form: Form[Any]) -> dict[str, Sequence[str]]:
    """Give each field's columns."""
    shared = form.typed_together
    return {c: shared if c in shared else [c] for c in form.columns if c not in shared[1:]}


def written(form: Form[Any], card: Mapping[str, Any], say: Words) -> Typed:
    return {
        name: " ".join(str(form.columns[c].write(card[c], say.locale)) for c in columns)
        for name, columns in _groups(form).items()
    }


def read(form: Form[Any], typed: Typed, say: Words) -> Cells:
    """A number too many stays with the last one, which is then refused."""
    cells = {}
    for name, columns in _groups(form).items():
        texts = [typed.get(name, "")]
        if columns[1:]:
            texts = re.split(r"[\s,;/]+", texts[0].strip(), maxsplit=len(columns) - 1)
        for column, text in zip(columns, texts + [""] * len(columns), strict=False):
            cells[column] = text, Spot(field=label(column, say))
    return cells


def of_card(form: Form[Any], typed: Typed, say: Words) -> list[FormField]:
    fields = []
    for name, columns in _groups(form).items():
        title = label(" , ".join(columns), say).replace(" ,", ",")
        key = f"{form.game}-box-field.{name}"
        help_text = say(key) if say.knows(key) else _range(form.columns[name], say)
        fields.append(_field(name, title, help_text, form.columns[name], typed.get(name, ""), say))
    return fields


def of_value(form: Form[Any], setting: str, text: str, say: Words) -> FormField:
    cell, key = form.settings[setting], f"{form.game}-box-field.{setting.split()[0]}-value"
    help_text = f"{say(key) if say.knows(key) else ''} {_range(cell, say)}".strip()
    return _field("value", label(setting, say), help_text, cell, text, say)


def _range(cell: Cell, say: Words) -> str:
    if isinstance(cell, Whole | Decimal):
        return say("box-range", least=cell.least if isinstance(cell, Whole) else 0, most=cell.most)
    return ""


def _field(name: str, title: str, help_text: str, cell: Cell, text: str, say: Words) -> FormField:
    if not isinstance(cell, Word):
        return TextField(name, title, help_text, LONGEST_TEXT, text, required=not cell.accepts(""))
    words = cell.vocabulary.phrases
    blank = "" if not cell.accepts("") else "no" if "no" in words else "none"
    choices = [Choice(word, label(word, say)) for word in dict.fromkeys([*words, blank]) if word]
    return Dropdown(name, title, help_text, choices, cell.vocabulary.find(text) or blank)
