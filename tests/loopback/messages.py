"""Channels and their messages, and the routes under /channels."""

import time

from tests.loopback import errors
from tests.loopback.errors import Refused
from tests.loopback.gateway import GUILDS
from tests.loopback.records import PRIVATE, THINKING, Channel, Message, user

LONGEST_NONCE = 25
NONCE_SECONDS = 120  # Discord's docs say "the past few minutes".


class Messages:
    def __init__(self, gateway, ids):
        self.channels = {}
        self.by_id = {}  # Private and deleted ones too.
        self._gateway, self._ids = gateway, ids
        self._nonces = {}  # The message, and when it was posted.

    def new_channel(self, id=None, guild=None):
        id = id or next(self._ids)
        self.channels[id] = Channel(id, guild or GUILDS[id % len(GUILDS)])
        return self.channels[id]

    def new_group(self):
        id = next(self._ids)
        self.channels[id] = Channel(id, None)
        return self.channels[id]

    def add(self, message):
        self.by_id[message.id] = message
        if not message.flags & PRIVATE:
            self.channels[message.channel_id].messages[message.id] = message
        return message

    async def create(self, channel, body, interaction=None):
        message = self.add(Message(next(self._ids), channel.id, body.get("flags", 0)))
        if interaction:
            message.interaction_metadata = {
                "id": str(interaction.id),
                "type": interaction.kind,
                "user": user(interaction.person),
            }
        self._fill(message, body, interaction)
        if channel.guild and not message.flags & PRIVATE:
            event = _with_nonce(message, body) | {"guild_id": str(channel.guild)}
            await self._gateway.emit("MESSAGE_CREATE", event)
        return message

    def change(self, message, body, interaction=None):
        if message.deleted:
            raise Refused(*errors.UNKNOWN_MESSAGE)
        message.flags &= ~THINKING
        self._fill(message, body, interaction)
        return message.payload()

    async def remove(self, message):
        message.deleted = True
        channel = self.channels[message.channel_id]
        if channel.messages.pop(message.id, None) and channel.guild:
            event = {"id": message.id, "channel_id": channel.id, "guild_id": channel.guild}
            await self._gateway.emit("MESSAGE_DELETE", event)

    def _fill(self, message, body, interaction):
        """What the body leaves out stays as it was."""
        message.content = body.get("content", message.content) or ""
        message.components = body.get("components", message.components)
        seen, channel = message.seen, self.channels[message.channel_id]
        if seen.private:
            interaction.said = interaction.said or message.text
            # An older panel that shrinks must not hide the question that a newer one has asked.
            if seen.controls and seen.id >= channel.panels.get(interaction.person, seen).id:
                channel.panels[interaction.person] = seen
        if not body.get("attachments"):
            return
        if seen.private:
            pictured = [interaction]
        else:
            pictured = [waiting for waiting in channel.unpictured if not waiting.said]
            channel.unpictured.clear()
        for waiting in pictured:
            waiting.pictured = waiting.pictured or time.time()

    # Routes

    async def post(self, body, channel):
        channel, nonce = self._channel(channel), body.get("nonce")
        if len(str(nonce)) > LONGEST_NONCE:
            raise Refused(*errors.INVALID_FORM)
        message, posted = self._nonces.get(nonce, (None, 0))
        if not (body.get("enforce_nonce") and time.time() - posted < NONCE_SECONDS):
            message = await self.create(channel, body)
            if nonce is not None:
                self._nonces[nonce] = message, time.time()
        elif message.deleted:
            raise Refused(*errors.UNKNOWN_MESSAGE)  # As discord.py's `send` documents.
        return _with_nonce(message, body)

    async def patch(self, body, channel, id):
        return self.change(self._message(channel, id), body)

    async def delete(self, body, channel, id):
        await self.remove(self._message(channel, id))

    def _channel(self, id):
        if int(id) not in self.channels:
            raise Refused(*errors.UNKNOWN_CHANNEL)
        if not self.channels[int(id)].guild:
            raise Refused(*errors.NO_ACCESS)
        return self.channels[int(id)]

    def _message(self, channel, id):
        if not (message := self._channel(channel).messages.get(int(id))):
            raise Refused(*errors.UNKNOWN_MESSAGE)
        return message


def _with_nonce(message, body):
    return message.payload() | ({"nonce": body["nonce"]} if "nonce" in body else {})
