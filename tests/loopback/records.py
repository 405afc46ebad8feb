"""What the mock keeps, for a test to read."""

import time
from dataclasses import dataclass, field

import discord

from tests.harness import Seen

APPLICATION_ID = 42
BOT_USER = {
    "id": str(APPLICATION_ID),
    "username": "Tablée",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}
PRIVATE = discord.MessageFlags.ephemeral.flag
THINKING = discord.MessageFlags.loading.flag
COMMAND, COMPONENT = 2, 3  # Kinds of interaction.


def user(person):
    return BOT_USER | {"id": str(person), "username": f"Player {person % 10_000}", "bot": False}


@dataclass(eq=False)
class Message:
    id: int
    channel_id: int
    flags: int = 0
    content: str = ""
    components: list = field(default_factory=list)
    interaction_metadata: dict | None = None
    deleted: bool = False

    @property
    def seen(self):
        return Seen(None, self)

    @property
    def text(self):
        return self.content or self.seen.text

    @property
    def thinking(self):
        return bool(self.flags & THINKING) and not self.deleted

    def payload(self):
        payload = {
            "id": str(self.id),
            "channel_id": str(self.channel_id),
            "type": 0,
            "author": BOT_USER,
            "flags": self.flags,
            "content": self.content,
            "components": self.components,
            "attachments": [],  # A picture that a component shows is not listed.
            "embeds": [],
            "edited_timestamp": None,
        }
        if self.interaction_metadata:
            payload["interaction_metadata"] = self.interaction_metadata
        return payload


@dataclass(eq=False)
class Channel:
    id: int
    guild: int | None  # A group of friends has none, and the bot is not in it.
    messages: dict = field(default_factory=dict)  # The public ones, by id.
    panels: dict = field(default_factory=dict)  # By person, the latest private one with controls.
    unpictured: list = field(default_factory=list)  # Interactions since the last public picture.

    @property
    def live_boards(self):
        """The messages that can be played on."""
        return [message.seen for message in self.messages.values() if message.seen.payloads()]


@dataclass(eq=False)
class Interaction:
    id: int
    channel: Channel
    person: int
    pressed: Message | None = None  # A command has none.
    original: Message | None = None  # What its token calls @original, once it is answered.
    sent: float = field(default_factory=time.time)
    answered: float | None = None
    pictured: float | None = None  # When the next picture came, in its panel or on the board.
    deferred: bool = False
    dropped: bool = False  # Its control had gone, so the bot never heard of it.
    follow_ups: list = field(default_factory=list)
    said: str = ""  # The first private text in answer.

    @property
    def kind(self):
        return COMPONENT if self.pressed else COMMAND


@dataclass(eq=False)
class Request:
    method: str
    path: str
    channel: Channel | None  # Its own, or its interaction's.
    is_upload: bool
    is_public_edit: bool = False  # By a token.
    at: float | None = None  # When all of it had arrived.
    status: int | None = None
    code: int | None = None  # Discord's, for a refusal.

    @property
    def is_callback(self):
        return self.path.startswith("/interactions/")

    @property
    def by_token(self):
        """An interaction's routes, to which the rates do not apply."""
        return self.is_callback or self.path.startswith("/webhooks/")

    @property
    def is_channel_write(self):
        """Whatever changes a channel for everyone, but for the answer to a press."""
        if self.is_public_edit:
            return True
        return self.path.startswith("/channels/") and self.method in ("POST", "PATCH")
