"""Who asks for something, and where."""

from collections.abc import Callable
from typing import NamedTuple

from bot.store.records import community_of


class Person(NamedTuple):
    id: int
    name: str
    moderator: bool = False
    manager: bool = False  # May change the server's settings.
    locale: str = "en"


NOBODY = Person(0, "")  # Who visits a table when the bot acts by itself.


class Venue(NamedTuple):
    guild: int | None  # None in a direct message.
    channel: int
    lacking: str = ""  # What keeps the bot from writing there: see the text `cannot-write`.
    upload_limit: int = 10 * 2**20  # Bytes.
    threads: str = "no"  # Whether one can be opened there: "yes", "no", or the lacking permission.
    new_thread: int | None = None  # One that has just been opened for this request.
    can_see: Callable[[int], bool] = lambda channel: True  # For the person who asks.

    def community(self, person: int) -> int:
        return community_of(self.guild, person)
