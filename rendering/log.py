"""A game told in words from its start, page by page."""

from collections.abc import Sequence

from rendering.screen import Screen, lines
from rendering.verbs import Verb
from rendering.words import Words

PAGE_CHARACTERS = 1800


def log_page(say: Words, told: Sequence[str], page: int | None) -> Screen:
    """By default, the latest page."""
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
