"""Where a table is. Its place says whose records apply, and how its board is reached."""

from typing import ClassVar, Literal, NewType

from rules.saving import Value

# The people who share records, ratings and boxes: a server's, a conversation's, or one person.
Community = NewType("Community", int)


def server_community(guild: int) -> Community:
    return Community(guild)


def own_community(person: int) -> Community:
    return Community(_apart(person))


def _apart(discord_id: int) -> int:
    """Discord's ids are positive, so a negated one shares a column with them and meets none."""
    return -discord_id


class _Place(Value, frozen=True, tag=str.lower):
    """Each has a `server`, whose process runs its jobs. It is its `guild` if the bot is there."""

    board: ClassVar[Literal["message", "panel"]] = "message"
    is_personal: ClassVar[bool] = False  # Its tables are one person's, and are erased with them.
    # The bot has no access to its channel, so nobody is called there, and no clock runs.
    is_tokens_only: ClassVar[bool] = False


class _OnServer(_Place, frozen=True):
    guild: int

    @property
    def server(self) -> int:
        return self.guild

    @property
    def community(self) -> Community:
        return server_community(self.guild)


class Channel(_OnServer, frozen=True):
    """A server's channel, or a thread that people opened themselves."""

    channel: int

    @property
    def key(self) -> int:
        """Tables with the same key share a lock, and the store finds them by it."""
        return self.channel


class Thread(Channel, frozen=True):
    """The bot opened it from a card in another channel. The card has the thread's id."""

    card_channel: int


class PendingThread(_OnServer, frozen=True):
    """The table is saved, and the publisher has yet to post its card and open its thread."""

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


class DirectMessage(_Place, frozen=True):
    """A person's conversation with the bot."""

    is_personal = True

    person: int
    channel: int

    @property
    def guild(self) -> None:
        return None

    @property
    def server(self) -> None:
        return None

    @property
    def key(self) -> int:
        return self.channel

    @property
    def community(self) -> Community:
        return own_community(self.person)


class StrangersMessage(DirectMessage, frozen=True):
    """Its person has installed the app, and shares no server with the bot."""

    is_tokens_only = True


class Conversation(_Place, frozen=True):
    """Someone has brought the app to their friends, or to a server that lacks the bot."""

    is_tokens_only = True

    channel: int
    server: int | None = None

    @property
    def guild(self) -> None:
        return None

    @property
    def key(self) -> int:
        return self.channel

    @property
    def community(self) -> Community:
        return Community(_apart(self.channel))  # An old server's first channel has the server's id.


class PrivatePanels(_Place, frozen=True):
    """A person's private messages, wherever they ask. Several games can run there at once."""

    board = "panel"
    is_personal = True

    person: int
    guild: int | None = None  # They last played on this server, so its process runs the jobs.
    conversation: Conversation | None = None  # Or else they last played there.

    @property
    def server(self) -> int | None:
        return self.conversation.server if self.conversation else self.guild

    @property
    def key(self) -> int:
        return _apart(self.person)

    @property
    def community(self) -> Community:
        if self.conversation:
            return self.conversation.community
        return server_community(self.guild) if self.guild else own_community(self.person)


Chat = Channel | DirectMessage | Conversation  # People type commands there.
Place = Chat | Thread | PendingThread | StrangersMessage | PrivatePanels


def chat_of(guild: int | None, channel: int, person: int) -> Chat:
    return Channel(guild, channel) if guild else DirectMessage(person, channel)


def panels_of(person: int, asked_in: Chat) -> PrivatePanels:
    conversation = asked_in if isinstance(asked_in, Conversation) else None
    return PrivatePanels(person, asked_in.guild, conversation)
