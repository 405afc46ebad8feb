"""The screens and forms in which someone changes a box, one card or value at a time."""

from collections.abc import Sequence
from typing import Any

from rendering import PRESENTERS
from rendering.boxes import fields, reports
from rendering.boxes.screens import button, draft_button
from rendering.form import Form
from rendering.kit.catalogue import Change
from rendering.scene import plain
from rendering.screen import Button, Choice, Menu, Row, Screen, in_lines, lines
from rendering.words import Words
from rules.boxes import Problem
from rules.registry import form_of
from rules.saving import fingerprint

NEW_CARD = "new"
MOST_PROBLEMS = 8
SIGNS = {"new": "➕", "changed": "✏️"}


def card_ids(game: str, box: Any) -> list[str]:
    """An id holds a digest, so that an old control never reaches another card."""
    return [f"{n}-{fingerprint(card)}" for n, card in enumerate(form_of(game).cards_of(box))]


def overview(say: Words, game: str, in_use: Any, box: Any, refused: str, note: str) -> Screen:
    """`refused` is the target of a form that has yet to be put right, if there is one."""
    form = form_of(game)
    comparison = reports.compare(form, in_use, box, say.locale)
    header, *table = form.card_table(box, say.locale)
    cards = []
    for number, (card, row) in enumerate(zip(card_ids(game, box), table, strict=True)):
        facts = [*zip(header, row, strict=True)][form.naming_columns :]
        detail = " · ".join(f"{column} {value}" for column, value in facts)
        name = f"{number + 1}. {reports.name_of(form, row)}"
        cards.append(Choice(card, name, detail, SIGNS.get(comparison.cards[number], "")))
    values = [
        Choice(setting, fields.label(setting, say), str(value))
        for setting, (_, value) in zip(
            form.settings, form.value_table(box, say.locale)[1:], strict=True
        )
    ]
    buttons = [_mend_button(say, refused)] if refused else []
    if refused != NEW_CARD:
        buttons.append(_add_button(say))
    if box != in_use:
        buttons.append(button(say, "preview", sign="👀", style="go"))
    if box != in_use or refused:
        buttons.append(button(say, "discard", sign="🗑️"))
    state = reports.summary(comparison, say) if box != in_use else say("box-draft-untouched")
    rows: list[Row] = [
        Menu(("card",), say("box-choose-card"), cards, scope="box"),
        Menu(("form",), say("box-choose-value"), values, scope="box"),
    ]
    return Screen(
        heading=say("box-draft", title=say(f"{game}-title")),
        text=lines([note, state, say("box-draft-kept")]),
        rows=[*rows, *in_lines(buttons)],
        address=game,
    )


def card(say: Words, game: str, in_use: Any, box: Any, number: int, note: str = "") -> Screen:
    changes, ids = (
        reports.compare(form_of(game), in_use, box, say.locale).cards,
        card_ids(game, box),
    )
    alone: list[Change] = [c if n == number else "on-another-page" for n, c in enumerate(changes)]
    own = [
        button(say, "form", ids[number], sign="✏️", label="change"),
        button(say, "remove", ids[number], sign="🗑️"),
    ]
    untouched = [ids[n] for n in range(number + 1, len(ids)) if changes[n] == "same"]
    following = [button(say, "replace", card, sign="⏭️") for card in untouched[:1]]
    return Screen(
        heading=say("box-card", number=number + 1, count=len(ids)),
        picture=PRESENTERS[game].illustrate_box(box, alone, say),
        text=note,
        rows=[own, *in_lines([*following, _add_button(say), draft_button(say)])],
        address=game,
    )


def saved(say: Words) -> str:
    return say("box-saved")


def removed(say: Words, name: str) -> str:
    return say("box-card-removed", name=plain(name))


def refused(
    say: Words,
    game: str,
    problems: Sequence[Problem],
    target: str = "",
    *,
    blames_the_rest: bool = False,
) -> Screen:
    """A form has a target, and a removal has none."""
    told = [f"- {plain(reports.explain(problem, say))}" for problem in problems[:MOST_PROBLEMS]]
    if more := len(problems) - len(told):
        told.append(say("box-and-more", count=more))
    if blames_the_rest:
        told.append(say("box-change-the-rest-first"))
    mend = [_mend_button(say, target)] if target else []
    heading = say("box-form-refused" if target else "box-removal-refused")
    return Screen(lines([heading, *told]), in_lines([*mend, draft_button(say)]), address=game)


def question(say: Words, game: str, verb: str, *words: str, name: str = "") -> Screen:
    """Ask before something is thrown away. The button repeats the request, with "sure" added."""
    sure = button(say, verb, *words, "sure", sign="🗑️", style="danger")
    rows = in_lines([sure, draft_button(say)])
    return Screen(say(f"box-question.{verb}", name=plain(name)), rows, address=game)


def form(say: Words, game: str, target: str, name: str, typed: fields.Typed) -> Form:
    """`name` is that of the card that it changes, if any."""
    described = form_of(game)
    if target in described.settings:
        title = say("box-form.value")
        inputs = [fields.of_value(described, target, typed["value"], say)]
    else:
        title = say("box-form.card" if typed else "box-form.instead", name=name)
        title = title if name else say("box-form.new")
        inputs = fields.of_card(described, typed, say)
    return Form(title, inputs, "box", game, ("send", target))


def _add_button(say: Words) -> Button:
    return button(say, "form", NEW_CARD, sign="➕", label="add")


def _mend_button(say: Words, target: str) -> Button:
    return button(say, "form", target, sign="✏️", label="mend", style="main")
