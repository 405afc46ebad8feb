"""What is said where someone has brought the app, and the bot is not."""

from rendering.screen import Screen, lines
from rendering.table.board import with_footer
from rendering.teaching.lessons import lessons_of
from rendering.words import Words
from rules import GAMES


def opening_board(screen: Screen, say: Words) -> Screen:
    return with_footer(screen, say("nobody-is-called"))


def help_page(screen: Screen, say: Words) -> Screen:
    return with_footer(screen, say("help-without-the-bot"))


def played_alone(say: Words) -> str:
    """List the commands that need no public answer."""
    offered = [(name, "daily") for name, game in GAMES.items() if game.daily]
    offered += [(name, "learn") for name in GAMES if lessons_of(name)]
    return lines(f"- `/{say.command(name)} {say.command(verb)}`" for name, verb in offered)
