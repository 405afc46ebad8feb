"""Where a table is. Its place says whose records apply, and how its board is reached."""

from typing import ClassVar, Literal, NewType

from rules.saving import Value

# The people who share records, ratings and boxes: a server's members, or one person.
Community = NewType("Community", int)


def server_community(guild: int) -> Community:
    return Community(guild)


def own_community(person: int) -> Community:
    return Community(_personal_key(person))


def _personal_key(person: int) -> int:
    """Discord's ids are positive, so a negated one shares a column with them and meets none."""
    return -person


class _Place(Value, frozen=True, tag=str.lower):
    board: ClassVar[Literal["message", "panel"]] = "message"
    is_personal: ClassVar[bool] = False  # Its tables are one person's, and are erased with them.


class Channel(_Place, frozen=True):
    """A server's channel, or a thread that people opened themselves."""

    guild: int
    channel: int

    @property
    def key(self) -> int:
        """Tables with the same key share a lock, and the store finds them by it."""
        return self.channel

    @property
    def community(self) -> Community:
        return server_community(self.guild)


class Thread(Channel, frozen=True):
    """The bot opened it from a card in another channel. The card has the thread's id."""

    card_channel: int


class PendingThread(_Place, frozen=True):
    """The table is saved, and the publisher has yet to post its card and open its thread."""

    guild: int
    card_channel: int
    ticket: int  # It is the key until there is a thread, and is smaller than any of Discord's ids.
    card: int | None = None
    lost_cards: int = 0

    @property
    def channel(self) -> int:
        return self.card_channel

    @property
    def key(self) -> int:
        return self.ticket

    @property
    def community(self) -> Community:
        return server_community(self.guild)


class DirectMessage(_Place, frozen=True):
    """A person's conversation with the bot."""

    is_personal = True

    person: int
    channel: int

    @property
    def guild(self) -> None:
        return None

    @property
    def key(self) -> int:
        return self.channel

    @property
    def community(self) -> Community:
        return own_community(self.person)


class PrivatePanels(_Place, frozen=True):
    """A person's private messages, wherever they ask. Several games can run there at once."""

    board = "panel"
    is_personal = True

    person: int
    guild: int | None = None  # They last played on this server, so its process runs the jobs.

    @property
    def key(self) -> int:
        return _personal_key(self.person)

    @property
    def community(self) -> Community:
        return server_community(self.guild) if self.guild else own_community(self.person)


Chat = Channel | DirectMessage  # People type commands there.
Place = Chat | Thread | PendingThread | PrivatePanels


def chat_of(guild: int | None, channel: int, person: int) -> Chat:
    return Channel(guild, channel) if guild else DirectMessage(person, channel)
