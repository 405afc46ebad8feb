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
    picture: Drawn,
    mark: str | None,
) -> Screen:
    """Without a mark, there is no button to apply it."""
    told = [
        reports.summary(comparison, say),
        reports.ignored_summary(ignored, say),
        "" if mark else say("box-needs-manager"),
    ]
    return Screen(
        heading=say("box-preview", title=say(f"{game}-title")),
        picture=picture,
        text=lines(told),
        rows=[[Button(("apply", mark), say("box-apply"), "✅", "go", scope="box")]] if mark else [],
        address=game,
    )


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
