"""What to tell someone whose request has failed."""

import logging
import secrets

from bot.play.answers import Private
from bot.store import Conflict, StoreError, Unconfirmed
from bot.store.formats import MissingGame
from bot.tables import Person, Venue
from rendering import notices
from rendering.words import Words
from rules import Refusal
from rules.saving import Unreadable

log = logging.getLogger(__name__)


def explain(error: Exception, person: Person, venue: Venue) -> Private:
    """What is not the person's own doing is logged, under a reference that they can quote."""
    say = Words(person.locale)
    if refusal := _as_refusal(error):
        return Private(notices.refusal(say, refusal), keeps_panel=True)
    reference = secrets.token_hex(3)
    if isinstance(error, StoreError | Unconfirmed):
        log.error("Reference %s: %s", reference, error)  # `/table status` cuts long lines.
    else:
        told = "A request failed in channel %s (reference %s)"
        log.error(told, venue.channel, reference, exc_info=error)
    return Private(notices.failure(say, _apology(error), reference), keeps_panel=True)


def _as_refusal(error: Exception) -> Refusal | None:
    match error:
        case Refusal():
            return error
        case Conflict():
            return Refusal("moved-on")
        case MissingGame():
            return Refusal("game-not-installed", game=error.table.game)
    return None


def _apology(error: Exception) -> str:
    if isinstance(error, StoreError):
        return "store-trouble"
    return "table-unreadable" if isinstance(error, Unreadable) else "sorry"
