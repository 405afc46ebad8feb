"""A game told in words from its start, page by page."""

from collections.abc import Sequence

from rendering.screen import Button, Screen, lines
from rendering.verbs import Verb
from rendering.words import Words

PAGE_CHARACTERS = 1800
MISSED_LINES = 15


def log_button(say: Words) -> Button:
    return Verb.LOG.button(say("log-button"), "📜")


def log_page(say: Words, latest_first: Sequence[list[str]], page: int | None) -> Screen:
    """Without a number, the latest page is shown."""
    told = _in_order(latest_first)
    pages: list[list[str]] = [[]]
    for line in told:
        if pages[-1] and len(lines([*pages[-1], line])) > PAGE_CHARACTERS:
            pages.append([])
        pages[-1].append(line)
    if len(pages) == 1:
        return Screen(lines(told) or say("log-empty"))
    page = min(page or len(pages), len(pages))
    turn = [
        Verb.LOG.button(say("previous-page"), "◀️", str(page - 1), enabled=page > 1),
        Verb.LOG.button(say("next-page"), "▶️", str(page + 1), enabled=page < len(pages)),
    ]
    footer = say("page-number", title=say("log-title"), page=page, pages=len(pages))
    return Screen(f"{lines(pages[page - 1])}\n-# {footer}", [turn])


def missed_page(say: Words, latest_first: Sequence[list[str]]) -> Screen:
    """A long story is cut to its end, with a button for the rest."""
    told = _in_order(latest_first)
    shown = told[-MISSED_LINES:]
    while len(lines(shown)) > PAGE_CHARACTERS:
        shown.pop(0)
    rest = [[log_button(say)]] if len(shown) < len(told) else []
    return Screen(lines([say("missed-heading"), *(shown or [say("missed-nothing")])]), rest)


def _in_order(latest_first: Sequence[list[str]]) -> list[str]:
    return [line for story in reversed(latest_first) for line in story]
