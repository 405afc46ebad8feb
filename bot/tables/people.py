"""Who asks for something, and where."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from bot.store.places import Chat

ThreadAccess = Literal["open", "locked", "unknown"]  # Discord does not list archived threads.


class Person(NamedTuple):
    id: int
    name: str
    moderator: bool = False
    manager: bool = False  # May change the server's settings.
    locale: str = "en"
    runs_events: bool = False  # May organise tournaments, as moderators may.
    is_host: bool = False  # They own the application, or are in its team.


NOBODY = Person(0, "")  # Who visits a table when the bot acts by itself.
PRIVATE_ANSWERS = "private_answers"  # A venue lacks this where Discord lets no answer be public.


class Venue(NamedTuple):
    """The place that a request comes from, and what Discord allows there."""

    place: Chat
    lacking: str = ""  # What keeps the bot from writing there: see the text `cannot-write`.
    upload_limit: int = 10 * 2**20  # Bytes.
    threads: str = "no"  # Whether one can be opened there: "yes", "no", or the lacking permission.
    thread_state: Callable[[int], ThreadAccess] = lambda thread: "open"
    count_thread: Callable[[], None] = lambda: None  # It refuses someone who opens too many.
    can_write_in_threads: bool = True  # For the person who asks.
    can_see: Callable[[int], bool] = lambda channel: True  # For the person who asks.
    can_write: bool = True  # The person who asks may write there.

    @property
    def guild(self) -> int | None:
        return self.place.guild

    @property
    def channel(self) -> int:
        return self.place.channel
