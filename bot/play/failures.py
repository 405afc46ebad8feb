"""What to tell someone whose request has failed."""

import logging

from bot.store import Conflict, StoreError, Unconfirmed
from bot.store.formats import MissingGame
from bot.tables import Venue
from rendering import notices
from rendering.words import Words
from rules import Refusal
from rules.saving import Unreadable

log = logging.getLogger(__name__)


def explain(error: Exception, say: Words, venue: Venue) -> str:
    """What is not the person's own doing is logged as well."""
    match error:
        case Refusal():
            return notices.reason(error, say)
        case Conflict():
            return say("moved-on")
        case StoreError():
            log.error("%s", error)
            return say("store-trouble")
        case Unconfirmed():
            log.error("%s", error)
            return say("sorry")
        case MissingGame():
            return say("game-not-installed", game=error.table.game)
        case Unreadable():
            log.error("The table in channel %s is unreadable: %s", venue.channel, error)
            return say("table-unreadable")
    log.error("A request failed in channel %s", venue.channel, exc_info=error)
    return say("sorry")


def require_permissions(venue: Venue) -> None:
    if venue.lacking:
        raise Refusal(f"cannot-write.{venue.lacking}")
