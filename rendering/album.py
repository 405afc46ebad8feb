"""A person's keepsakes of one game, in pages that go back in time."""

from collections.abc import Sequence
from math import ceil

from rendering import PRESENTERS
from rendering.presenter import Keepsake
from rendering.screen import Button, Choice, Menu, Row, Screen
from rendering.words import Words

PAGE = 9
MOST_JUMPS = 25


def button(say: Words, game: str) -> Button:
    return Button(("album", game, "0"), say(f"{game}-album.button"), "✨", scope="me")


def page(say: Words, game: str, kept: Sequence[Keepsake], number: int) -> Screen:
    """Page 0 has the latest."""
    presenter = PRESENTERS[game]
    pages = [range(max(end - PAGE, 0), end) for end in range(len(kept), 0, -PAGE)] or [range(0)]
    number = min(number, len(pages) - 1)
    turns = (number + 1, "album-earlier", "◀️"), (number - 1, "album-later", "▶️")
    rows: list[Row] = [
        [
            Button(("album", game, str(to)), say(label), sign, scope="me")
            for to, label, sign in turns
            if 0 <= to < len(pages)
        ]
    ]
    if len(pages) > 3:
        jumps = [*range(len(pages))][:: -ceil(len(pages) / MOST_JUMPS)][::-1]
        choices = [Choice(str(to), _span(say, pages[to])) for to in jumps]
        rows.append(Menu(("album", game), say("album-jump"), choices, scope="me"))
    return Screen(
        heading=say(f"{game}-album.heading", count=len(kept)),
        picture=presenter.illustrate_album(kept, pages[number], say),
        text="" if kept else say(f"{game}-album.empty"),
        rows=rows,
        accent=presenter.accent,
        address=game,
    )


def _span(say: Words, shown: range) -> str:
    return say("album-span", first=shown.start + 1, last=shown.stop, count=len(shown))
