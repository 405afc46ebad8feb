"""What a table's card and its thread's title should show."""

from bot.play.views import verdicts
from bot.play.views.scenes import chairs_of, channel_link
from bot.play.views.stamps import addressed
from bot.store import Seat, Snapshot, Table
from bot.store.places import PendingThread
from bot.store.records import Named
from bot.tables import seating
from rendering.screen import Screen
from rendering.table import card, stakes
from rendering.words import Words


def card_screen(snapshot: Snapshot) -> Screen:
    table, say = snapshot.table, Words(snapshot.table.locale)
    chairs = chairs_of(table, table.seats, say)
    if isinstance(table.place, PendingThread):
        return addressed(card.waiting_card(say, table.game, chairs), snapshot)
    screen = card.card(
        say,
        table.game,
        chairs,
        channel_link(table),
        running=table.status == "running",
        joinable=seating.is_joinable(table),
        winners=verdicts.winners(snapshot, say),
    )
    return addressed(screen, snapshot)


def thread_title(table: Table) -> str:
    """A starter who has left their seat is still named by the note that says so."""
    if match := table.match:
        return stakes.match_title(Words(table.locale), match.name, match.round, match.number)
    named: list[Seat | Named] = [*table.seats, *(note.by for note in table.notes)]
    names = (who.name for who in named if table.starter and who.person == table.starter)
    return card.thread_name(Words(table.locale), table.game, next(names, ""))
