"""What every change to a running table shares, when it is not a move."""

from collections.abc import Awaitable, Callable

from bot.play.answers import Answer, AtTable, Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.table import moves
from bot.play.views import stamps
from bot.tables import Outdated, Visit
from bot.tables.verdict import fairness
from rendering.table import questions
from rendering.words import Words
from rules import Refusal

ASKED = "asked"  # The board cannot show this one, so its author is always told.

# It changes the table, and returns what it has done: an attribute of the text `done`.
Change = Callable[[Visit, Request], Awaitable[str]]


class NeedsWarning(Refusal):
    """Its reason is an attribute of the text `costs-rating`."""


def needs_warning(visit: Visit, request: Request) -> bool:
    """A control that costs a player their rating's gain says so before it acts."""
    return not request.is_confirmed and fairness.has_something_to_lose(visit.table, visit.person.id)


def warn(visit: Visit, request: Request, cost: str) -> Private:
    question = questions.confirm_cost(Words(visit.person.locale), cost, request.payload)
    return Private(stamps.addressed(question, visit.before), keeps_panel=True)


def table_change(change: Change) -> Callable[[Context, Request], Awaitable[Answer]]:
    """Make a handler that locks the table, checks the button's stamp, and says what was done."""

    async def handler(context: Context, request: Request) -> Answer:
        try:
            async with context.visit(request.subject) as visit:
                require_current(visit, request)
                done = await change(visit, request)
        except NeedsWarning as warning:
            return warn(visit, request, warning.reason)
        except Outdated as outdated:  # The board may not be as the bot believes: show it again.
            focus = () if request.source == "board" else None
            return AtTable(visit.before, moves.refusal_to_watcher(visit, outdated), focus)
        except Refusal as refusal:
            if refusal.reason in moves.NEEDS_A_SEAT:
                return moves.refusal_to_watcher(visit, refusal)
            raise
        return _confirmation(context, visit, request, done)

    return handler


def require_current(visit: Visit, request: Request) -> None:
    visit.require_running()
    current = stamps.of_verb(visit.snapshot, request.payload)
    if request.source != "command" and not stamps.holds(request.stamp, current):
        raise Outdated("moved-on")


def _confirmation(context: Context, visit: Visit, request: Request, done: str) -> AtTable:
    if request.source == "board" and request.beside_picture and done != ASKED:
        return AtTable(visit.snapshot)  # The board shows what was done.
    told = context.tell(f"done.{done}")
    in_game_panel = request.source == "panel" and request.beside_picture
    panel = moves.next_panel(visit, request.payload, told.screen.text) if in_game_panel else None
    return AtTable(visit.snapshot, panel or told)
