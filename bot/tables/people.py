"""Who asks for something, and where."""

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

    @property
    def community(self) -> int:
        return community_of(self.guild, self.channel)
