"""What people can do, in plain Python: from a person, a venue and a request to an answer."""

from bot.store.places import Chat, Conversation, StrangersMessage, chat_of
from bot.tables import Person, Venue
from bot.tables.people import PRIVATE_ANSWERS, ThreadAccess

__all__ = [
    "PRIVATE_ANSWERS",
    "Chat",
    "Conversation",
    "Person",
    "StrangersMessage",
    "ThreadAccess",
    "Venue",
    "chat_of",
]
