"""The help page, and each game's pages of rules."""

from collections.abc import Sequence
from itertools import count, takewhile

from rendering import PRESENTERS
from rendering.presenter import UnknownControl
from rendering.screen import Button, Screen, lines
from rendering.table.board import new_game_button
from rendering.teaching.host import Host, contact_line, policy_link
from rendering.verbs import Verb
from rendering.words import Words
from rules import GAMES


def help_page(say: Words, games: Sequence[str], host: Host, *, has_bot: bool) -> Screen:
    listed = lines(f"- {say(f'{game}-help')}" for game in games)
    dailies = [f"`/{say.command(g)} {say.command('daily')}`" for g in games if GAMES[g].daily]
    here = say("help-with-the-bot" if has_bot else "help-without-the-bot")
    text = say("help", games=listed, dailies=say.series(dailies), here=here)
    text = lines([text, policy_link(say, host), f"-# {contact_line(say, host)}"])
    privacy = Verb.PRIVACY.button(say("privacy-button"), "🔒")
    return Screen(text, [[new_game_button(say), privacy]], address="help")


def has_story(say: Words, game: str) -> bool:
    return say.knows(f"{game}-story")


def rules_page(say: Words, game: str, page: int, accent: int) -> Screen:
    pages = list(takewhile(say.knows, (f"{game}-rules-{number}" for number in count(1))))
    if has_story(say, game):
        pages.insert(0, f"{game}-story")
    if not 1 <= page <= len(pages):
        raise UnknownControl
    turn = [
        Button((str(page - 1),), say("previous-page"), "◀️", enabled=page > 1, scope="rules"),
        Button((str(page + 1),), say("next-page"), "▶️", "main", page < len(pages), "rules"),
    ]
    footer = say("page-number", title=say(f"{game}-title"), page=page, pages=len(pages))
    text = f"{say(pages[page - 1])}\n-# {footer}"
    is_story = page == 1 and has_story(say, game)
    picture = PRESENTERS[game].illustrate_story(say) if is_story else None
    return Screen(text, [turn], picture=picture, accent=accent, address=game, game=game)
