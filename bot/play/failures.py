"""What to tell someone whose request has failed."""

import logging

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
    screen = notices.refusal(Words(person.locale), _as_refusal(error, venue))
    return Private(screen, keeps_panel=True)


def _as_refusal(error: Exception, venue: Venue) -> Refusal:
    """What is not the person's own doing is logged as well."""
    match error:
        case Refusal():
            return error
        case Conflict():
            return Refusal("moved-on")
        case StoreError():
            log.error("%s", error)
            return Refusal("store-trouble")
        case Unconfirmed():
            log.error("%s", error)
            return Refusal("sorry")
        case MissingGame():
            return Refusal("game-not-installed", game=error.table.game)
        case Unreadable():
            log.error("The table in channel %s is unreadable: %s", venue.channel, error)
            return Refusal("table-unreadable")
    log.error("A request failed in channel %s", venue.channel, exc_info=error)
    return Refusal("sorry")
