"""/GAME box answers with these messages."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rendering import PRESENTERS
from rendering.boxes import reports
from rendering.kit import catalogue
from rendering.scene import bold, plain
from rendering.screen import Button, Choice, Menu, Row, Screen, Style, in_lines, lines
from rendering.words import Words
from rules.boxes import Problem
from rules.boxes.problems import IgnoredRow
from rules.registry import form_of

LIST_CHARACTERS = 3500


class Preview(NamedTuple):
    game: str
    in_use: Any
    box: Any
    mark: str
    author: str  # This names whoever proposed the box, if anyone did.
    ignored: Sequence[IgnoredRow]


def button(say: Words, *payload: str, sign: str, label: str = "", style: Style = "plain") -> Button:
    """The label is an attribute of the text `box-button`: by default, the payload's verb."""
    return Button(payload, say(f"box-button.{label or payload[0]}"), sign, style, scope="box")


def draft_button(say: Words) -> Button:
    return button(say, "draft", sign="📝")


def handed_out(
    say: Words, game: str, awaiting: Mapping[str, str], *, own: bool, has_draft: bool
) -> Screen:
    """`awaiting` has the author of each box that was proposed, by its mark."""
    title, tip = say(f"{game}-title"), say(f"{game}-box-help")
    text = say("box-handed-out", title=title, own=int(own), game=say.command(game), help=tip)
    label = "resume" if has_draft else "begin"
    rows: list[Row] = [[button(say, "draft", sign="📝", label=label, style="main")]]
    if own:
        rows.append([button(say, "restore", sign="↩️")])
    if awaiting:
        choices = [Choice(mark, say("box-of", name=name)) for mark, name in awaiting.items()]
        rows.append(Menu(("page", "0"), say("box-awaiting"), choices, scope="box"))
    return Screen(text, rows, address=game)


def preview(say: Words, shown: Preview, page: int, *, is_manager: bool, is_shared: bool) -> Screen:
    game, in_use, box, mark, author, ignored = shown
    comparison = reports.compare(form_of(game), in_use, box, say.locale)
    pages = list(catalogue.pages(comparison.cards))
    page = min(page, len(pages) - 1)
    buttons = [button(say, "apply", mark, sign="✅", style="go")] if is_manager else []
    if is_manager and author:
        buttons.append(button(say, "decline", mark, sign="✖️"))
    if not (is_manager or author):
        buttons.append(button(say, "propose", mark, sign="📨", style="main"))
    if is_shared:
        buttons.append(button(say, "keep", mark, sign="💬"))
    told = [
        say("box-page", page=page + 1, pages=len(pages)),
        say("box-proposed-by", name=bold(author)) if author else "",
        reports.summary(comparison, say),
        reports.ignored_summary(ignored, say),
        say("box-own-standings") if is_manager else say("box-needs-manager"),
    ]
    return Screen(
        heading=say("box-preview", title=say(f"{game}-title")),
        picture=PRESENTERS[game].illustrate_box(box, pages[page], say),
        text=lines(told),
        rows=[_page_buttons(say, mark, page, len(pages)), *in_lines([*buttons, draft_button(say)])],
        address=game,
    )


def _page_buttons(say: Words, mark: str, page: int, pages: int) -> list[Button]:
    turns = (page - 1, "previous-page", "◀️"), (page + 1, "next-page", "▶️")
    return [
        Button(("page", str(to), mark), say(label), sign, enabled=0 <= to < pages, scope="box")
        for to, label, sign in turns
        if pages > 1
    ]


def proposed(say: Words, game: str, author: str, mark: str) -> Screen:
    """This screen is public, and all the others are private."""
    names = {"name": bold(author), "title": say(f"{game}-title"), "game": say.command(game)}
    look = button(say, "page", "0", mark, sign="👀", label="look")
    return Screen(say("box-proposed", **names), [[look]], address=game)


def unchanged(say: Words, ignored: Sequence[IgnoredRow]) -> Screen:
    return Screen(lines([say("box-unchanged"), reports.ignored_summary(ignored, say)]))


def refused(say: Words, problems: Sequence[Problem]) -> tuple[Screen, str]:
    """Return the message, and the whole list as plain text if the message cannot hold it."""
    explained = [reports.explain(problem, say) for problem in problems]
    told = [say("box-refused", count=len(problems))]
    for line in explained:
        if len(lines(told)) + len(plain(line)) > LIST_CHARACTERS:
            return Screen(lines([*told, say("box-rest-attached")])), "\r\n".join(explained)
        told.append(f"- {plain(line)}")
    return Screen(lines(told)), ""


def applied(say: Words, game: str, key: str = "box-applied") -> Screen:
    return Screen(say(key, title=say(f"{game}-title"), game=say.command(game)))
