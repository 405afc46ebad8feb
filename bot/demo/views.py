"""What a tab is sent: once, the texts and commands; then its player's view, at each change."""

from functools import cache
from importlib.resources import files
from typing import Any

import discord
from fluent.syntax import ast, parse
from simcord.backend.models import Channel, Message
from simcord.enums import OptionType

from bot.demo.commands import Command, Commands, localised
from bot.demo.world import World
from rendering.words import Words

SHORTCUTS = ("start", "learn", "daily")  # A group that has the first is a game.
LATEST_MESSAGES = 100

Json = dict[str, Any]


def catalogue(commands: Commands, say: Words) -> Json:
    games: dict[str, list[Json]] = {}
    for shortcut in SHORTCUTS:
        for command in commands.all:
            if command.leaf["name"] == shortcut:
                entry = {"label": say(f"demo-shortcut.{shortcut}"), "command": command.name("en")}
                games.setdefault(command.group["name"], []).append(entry)
    return {
        "texts": {name: say(f"demo-page.{name}") for name in _page_texts()},
        "commands": [_command(command, commands, say) for command in commands.all],
        "games": [{"title": say(f"{game}-title"), "shortcuts": games[game]} for game in games],
    }


@cache
def _page_texts() -> list[str]:
    source = files("data").joinpath("texts", "en", "demo.ftl").read_text(encoding="utf-8")
    messages = (entry for entry in parse(source).body if isinstance(entry, ast.Message))
    [page] = (message for message in messages if message.id.name == "demo-page")
    return [attribute.id.name for attribute in page.attributes]


def _command(command: Command, commands: Commands, say: Words) -> Json:
    options = [
        {
            "key": option["name"],
            "name": localised(option, say.locale),
            "description": localised(option, say.locale, "description"),
            "required": bool(option.get("required")),
            "isFile": option["type"] == OptionType.ATTACHMENT,
            "choices": list(commands.choices(option, say).items()),
        }
        for option in command.options
    ]
    return {
        "key": command.name("en"),
        "french": command.name("fr"),
        "name": command.name(say.locale),
        "description": localised(command.leaf, say.locale, "description"),
        "options": options,
        "needsTheBot": command.needs_the_bot,
    }


class Views:
    """Builds what each player sees. Ids go as text, since JavaScript would round them."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._read: dict[tuple[int, int], int] = {}  # By player and channel, the last message.

    def mark_read(self, player: int, channel: Channel) -> None:
        if self._unread(player, channel):
            self._read[player, channel.id] = channel.last_message_id or 0
            self._world.note_change()

    def of(self, player: int, channel: Channel, say: Words) -> Json:
        world = self._world
        return {
            "player": str(player),
            "channel": str(channel.id),
            "players": [self._player(other) for other in world.players],
            "channels": [self._channel(player, other, say) for other in world.channels_of(player)],
            "messages": [
                self._message(player, message)
                for message in world.messages(player, channel)[-LATEST_MESSAGES:]
            ],
        }

    def _player(self, player: int) -> Json:
        world = self._world
        return {
            "id": str(player),
            "name": world.players[player],
            "manages": player == world.manager,
            "mentions": sum(self._mentions(player, c) for c in world.channels_of(player)),
        }

    def _channel(self, player: int, channel: Channel, say: Words) -> Json:
        if channel.is_thread:
            kind, name = "thread", channel.name
        elif channel is self._world.group:
            kind, name = "group", say("demo-channel.group")
        elif channel.guild_id:
            kind, name = "text", say(f"demo-channel.{channel.name}")
        else:
            kind, name = "direct", say("demo-channel.direct")
        return {
            "id": str(channel.id),
            "kind": kind,
            "name": name,
            "unread": bool(self._unread(player, channel)),
            "mentions": self._mentions(player, channel),
        }

    def _unread(self, player: int, channel: Channel) -> list[Message]:
        last = self._read.get((player, channel.id), 0)
        new = (message for message in self._world.messages(player, channel) if message.id > last)
        return [message for message in new if not message.is_ephemeral]

    def _mentions(self, player: int, channel: Channel) -> int:
        unread = self._unread(player, channel)
        return sum(player in m.ping_user_ids or not channel.guild_id for m in unread)

    def _message(self, player: int, message: Message) -> Json:
        interaction = message.interaction_metadata
        return {
            "id": str(message.id),
            "author": str(message.author_id),
            "asker": interaction and str(interaction["user"]["id"]),
            "command": interaction and interaction.get("name"),
            "at": message.timestamp,
            "private": message.is_ephemeral,
            "thinking": bool(message.flags & discord.MessageFlags.loading.flag),
            "calls": player in message.ping_user_ids,
            "content": message.content,
            "components": message.components,
        }
