"""People's commands and presses, and the routes by which a bot answers them."""

import time

import discord

from bot.demo.outside import IN_ANSWERS, MOST_FOLLOW_UPS, PRIVATE_CHANNEL, USER_INSTALL
from tests.loopback import errors
from tests.loopback.errors import Refused
from tests.loopback.records import APPLICATION_ID, PRIVATE, THINKING, Interaction, user

NEW_MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
OPTION_TYPES = {str: 3, int: 4, bool: 5, bytes: 11}
BUTTON, SELECT = 2, 3
RIGHTS = str(discord.Permissions.all_channel().value)
PLAYERS_RIGHTS = str(discord.Permissions(send_messages=True, send_messages_in_threads=True).value)


class Interactions:
    def __init__(self, gateway, messages, ids):
        self.answer_within = 3
        self.token_lasts = 15 * 60
        self.moderators = set()
        self.french_speakers = set()
        self.by_token = {}
        self.files, self.files_url = {}, ""  # People have attached these, which are kept by id.
        self._gateway, self._messages, self._ids = gateway, messages, ids

    @property
    def dropped(self):
        return [interaction for interaction in self.by_token.values() if interaction.dropped]

    async def slash(self, channel, person, command, **options):
        group, name = command.split()
        files = {name: self._attach(file) for name, file in options.items() if type(file) is bytes}
        given = [
            {"name": option, "type": OPTION_TYPES[type(value)], "value": value}
            | ({"value": files[option]["id"]} if option in files else {})
            for option, value in options.items()
        ]
        subcommand = {"type": 1, "name": name, "options": given}
        data = {"id": 1, "type": 1, "name": group, "options": [subcommand]}
        data["resolved"] = {"attachments": {file["id"]: file for file in files.values()}}
        return await self._send(self._open(channel, person), data)

    async def press(self, tap):
        message = tap.message.stored
        interaction = self._open(self._messages.channels[message.channel_id], tap.player, message)
        ids = [control.get("custom_id") for control in message.seen.controls]
        if message.deleted or tap.custom_id not in ids:
            interaction.dropped = True
            return interaction
        data = {
            "custom_id": tap.custom_id,
            "component_type": SELECT if tap.values else BUTTON,
            "values": tap.values,
        }
        return await self._send(interaction, data)

    def _attach(self, content):
        self.files[id := str(next(self._ids))] = content
        url = f"{self.files_url}/{id}"
        return {"id": id, "filename": "file", "size": len(content), "url": url, "proxy_url": url}

    def _open(self, channel, person, pressed=None):
        interaction = Interaction(next(self._ids), channel, person, pressed)
        self.by_token[str(interaction.id)] = interaction
        return interaction

    async def _send(self, interaction, data):
        person, channel = interaction.person, interaction.channel
        channel.unpictured.append(interaction)
        rights = RIGHTS if person in self.moderators else PLAYERS_RIGHTS
        payload = {
            "id": interaction.id,
            "token": str(interaction.id),
            "type": interaction.kind,
            "data": data,
            "version": 1,
            "application_id": APPLICATION_ID,
            "app_permissions": RIGHTS,
            "attachment_size_limit": 10**7,
            "locale": "fr" if person in self.french_speakers else "en-US",
        }
        if channel.guild:
            payload |= {
                "guild_id": channel.guild,
                "channel": {"id": channel.id, "type": 0, "name": "games", "position": 0},
                "member": {"user": user(person), "roles": [], "flags": 0, "permissions": rights},
            }
        else:
            payload |= {
                "channel": {"id": channel.id, "type": discord.ChannelType.group.value},
                "user": user(person),
                "context": PRIVATE_CHANNEL,
                "authorizing_integration_owners": {USER_INSTALL: person},
                "app_permissions": IN_ANSWERS.value,
            }
        if interaction.pressed:
            payload["message"] = interaction.pressed.payload()
        await self._gateway.emit("INTERACTION_CREATE", payload)
        return interaction

    # Routes

    async def callback(self, body, id, token):
        interaction, kind, data = self.by_token[token], body["type"], body.get("data") or {}
        if interaction.answered:
            raise Refused(*errors.ALREADY_ANSWERED)
        if time.time() - interaction.sent > self.answer_within:
            raise Refused(*errors.TOO_LATE)
        interaction.answered = time.time()
        interaction.deferred = kind in (DEFERRED_MESSAGE, DEFERRED_UPDATE)
        if kind == DEFERRED_MESSAGE:
            data = {"flags": data.get("flags", 0) | THINKING}
        if kind in (NEW_MESSAGE, DEFERRED_MESSAGE):
            message = await self._messages.create(interaction.channel, data, interaction)
        else:
            message = interaction.pressed
        interaction.original = message
        if kind == UPDATE:
            self._messages.change(message, data, interaction)
        summary = {
            "id": id,
            "type": interaction.kind,
            "response_message_id": str(message.id),
            "response_message_loading": message.thinking,
            "response_message_ephemeral": bool(message.flags & PRIVATE),
        }
        if interaction.deferred:
            return {"interaction": summary}
        return {"interaction": summary, "resource": {"type": kind, "message": message.payload()}}

    async def follow_up(self, body, token):
        interaction = self._answered(token)
        if interaction.original.thinking:  # The first follow-up takes its place.
            return self._messages.change(interaction.original, body, interaction)
        if not interaction.channel.guild and len(interaction.follow_ups) >= MOST_FOLLOW_UPS:
            raise Refused(*errors.TOO_MANY_FOLLOW_UPS)
        message = await self._messages.create(interaction.channel, body, interaction)
        interaction.follow_ups.append(message)
        return message.payload()

    async def get(self, body, token, id):
        return self._message(token, id).payload()

    async def patch(self, body, token, id):
        return self._messages.change(self._message(token, id), body, self.by_token[token])

    async def delete(self, body, token, id):
        await self._messages.remove(self._message(token, id))

    def _answered(self, token):
        interaction = self.by_token[token]
        if time.time() - interaction.sent > self.token_lasts:
            raise Refused(*errors.TOKEN_EXPIRED)
        if not interaction.answered:
            raise Refused(*errors.UNKNOWN_WEBHOOK)
        return interaction

    def _message(self, token, id):
        interaction = self._answered(token)
        message = interaction.original if id == "@original" else self._messages.by_id.get(int(id))
        if message not in (interaction.original, *interaction.follow_ups) or message.deleted:
            raise Refused(*errors.UNKNOWN_MESSAGE)
        return message
