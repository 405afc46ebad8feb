"""Who asks for something, and where."""

from collections.abc import Callable
from typing import NamedTuple

from bot.store.places import Chat, Thread


class Person(NamedTuple):
    id: int
    name: str
    moderator: bool = False
    manager: bool = False  # May change the server's settings.
    locale: str = "en"
    is_host: bool = False  # They own the application, or are in its team.


NOBODY = Person(0, "")  # Who visits a table when the bot acts by itself.


class Venue(NamedTuple):
    """The place that a request comes from, and what Discord allows there."""

    place: Chat
    lacking: str = ""  # What keeps the bot from writing there: see the text `cannot-write`.
    upload_limit: int = 10 * 2**20  # Bytes.
    threads: str = "no"  # Whether one can be opened there: "yes", "no", or the lacking permission.
    new_thread: Thread | None = None  # It has just been opened for this request.
    can_see: Callable[[int], bool] = lambda channel: True  # For the person who asks.
    can_write: bool = True  # The person who asks may write there.

    @property
    def guild(self) -> int | None:
        return self.place.guild

    @property
    def channel(self) -> int:
        return self.place.channel
