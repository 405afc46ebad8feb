"""What is said where someone has brought the app, and the bot is not."""

from dataclasses import replace

from rendering.screen import Screen, lines
from rendering.table.board import with_footer
from rendering.teaching.lessons import lessons_of
from rendering.verbs import Verb
from rendering.words import Words
from rules import GAMES


def opening_board(screen: Screen, say: Words) -> Screen:
    return with_footer(screen, say("nobody-is-called"))


def with_buttons(
    screen: Screen, say: Words, *, may_end: bool = False, may_concede: bool = False
) -> Screen:
    """Only those who have added the app can type commands, so their friends need these."""
    conceding = [Verb.ASK_TO_CONCEDE.button(say("concede-button"), "🏳️")] if may_concede else []
    ending = [Verb.ASK_TO_END.button(say("end-button"), "⏹️")] if may_end else []
    helping = [Verb.HELP.button(say("help-button"), "❓")]
    return replace(screen, rows=[*screen.rows, [*conceding, *ending, *helping]])


def played_alone(say: Words) -> str:
    """List the commands that need no public answer."""
    offered = [(name, "daily") for name, game in GAMES.items() if game.daily]
    offered += [(name, "learn") for name in GAMES if lessons_of(name)]
    return lines(f"- `/{say.command(name)} {say.command(verb)}`" for name, verb in offered)
