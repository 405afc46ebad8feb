"""/GAME box answers with these private messages."""

from collections.abc import Sequence

from rendering.boxes import reports
from rendering.scene import plain
from rendering.screen import Button, Drawn, Screen, lines
from rendering.words import Words
from rules.boxes import Problem
from rules.boxes.problems import IgnoredRow

LIST_CHARACTERS = 3500


def handed_out(say: Words, game: str, *, own: bool) -> Screen:
    title, tip = say(f"{game}-title"), say(f"{game}-box-help")
    text = say("box-handed-out", title=title, own=int(own), game=say.command(game), help=tip)
    restore = Button(("restore",), say("box-back-to-ours"), "↩️", scope="box")
    return Screen(text, [[restore]] if own else [], address=game)


def preview(
    say: Words,
    game: str,
    comparison: reports.Comparison,
    ignored: Sequence[IgnoredRow],
    pictures: Sequence[Drawn],
    mark: str | None,
    key: str,
) -> list[Screen]:
    """Give its pages, which are turned by its key. Without a mark, no button applies it."""
    told = [
        reports.summary(comparison, say),
        reports.ignored_summary(ignored, say),
        "" if mark else say("box-needs-manager"),
    ]
    apply = [[Button(("apply", mark), say("box-apply"), "✅", "go", scope="box")]] if mark else []
    return [
        Screen(
            heading=say("box-preview", title=say(f"{game}-title")),
            picture=picture,
            text=lines([say("box-page", page=page + 1, pages=len(pictures)), *told]),
            rows=[_page_buttons(say, key, page, len(pictures)), *apply],
            address=game,
        )
        for page, picture in enumerate(pictures)
    ]


def _page_buttons(say: Words, key: str, page: int, pages: int) -> list[Button]:
    turns = (page - 1, "previous-page", "◀️"), (page + 1, "next-page", "▶️")
    return [
        Button(("page", key, str(to)), say(label), sign, enabled=0 <= to < pages, scope="box")
        for to, label, sign in turns
        if pages > 1
    ]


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


def applied(say: Words, game: str) -> Screen:
    return Screen(say("box-applied", title=say(f"{game}-title")))
