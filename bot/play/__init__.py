"""What people can do, in plain Python: from a person, a venue and a request to an answer."""

from bot.store.places import chat_of
from bot.tables import Person, Venue
from bot.tables.people import ThreadAccess

__all__ = ["Person", "ThreadAccess", "Venue", "chat_of"]
