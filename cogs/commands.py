"""Sending the commands to Discord, and making their names clickable in messages."""

import logging
import re
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

import discord
from discord import app_commands

from bot.play.outlets import Undelivered
from cogs.requests import GlobalRate, Requests
from rendering.words import LOCALES, Words

log = logging.getLogger(__name__)

GUILD_INSTALL, USER_INSTALL = 0, 1
NEEDS_THE_BOT = {"needs_the_bot": True}  # A command says so in its `extras`.
_GLOBAL_ONLY = ("contexts", "integration_types", "dm_permission")
_NAMED = re.compile(r"`/([-\w]+ [-\w]+)`")


class CommandLinks:
    def __init__(self) -> None:
        self._mentions: dict[str, str] = {}  # By English and by French name.

    def learn(self, commands: Sequence[Any]) -> None:
        for group in commands:
            for command in group["options"]:
                mention = f"</{group['name']} {command['name']}:{group['id']}>"
                for say in map(Words, LOCALES):
                    name = f"{say.command(group['name'])} {say.command(command['name'])}"
                    self._mentions[name] = mention

    def apply(self, text: str) -> str:
        """A person's name never matches, since its backticks are escaped."""
        return _NAMED.sub(lambda named: self._mentions.get(named[1], named[0]), text)


class CommandSync:
    """Discord offers a whole group, or none of it, wherever people bring the app.

    So once they can, the commands that need the bot leave their group, and each of the bot's
    servers is sent them under the same names. `CommandTree.sync` cannot split a group.
    """

    def __init__(self, tree: app_commands.CommandTree, requests: Requests) -> None:
        self.links = CommandLinks()
        self._tree = tree
        self._client = tree.client
        self._requests = requests
        self._rate = GlobalRate()
        self._for_servers: list[Any] = []
        self.was_refused = False  # The servers then keep theirs too, so that no command is lost.

    async def sync(self, *, send: bool) -> None:
        """Games go on if Discord refuses them, since it keeps the commands that it had."""
        http, application = self._client.http, self._client.application
        assert application
        groups = await self._groups(_installs(application))
        if send:
            try:
                self.links.learn(await http.bulk_upsert_global_commands(application.id, groups))
                return
            except discord.HTTPException as error:
                log.error("Discord refused the commands, so it keeps the earlier ones: %s", error)
                self.was_refused = True
        try:
            self.links.learn(await http.get_global_commands(application.id))
        except discord.HTTPException as error:
            log.warning("Commands will not be clickable in messages: %s", error)

    async def send_to(self, guild: int) -> bool:
        """Return whether Discord took that server's own commands."""
        http, application = self._client.http, self._client.application
        assert application
        await self._rate.wait()
        try:
            await self._requests.send(
                http.bulk_upsert_guild_commands(application.id, guild, self._for_servers)
            )
        except Undelivered as error:
            log.warning("Server %s did not get its commands: %r", guild, error)
            return False
        return True

    def digest_for(self, guild: discord.Guild) -> str:
        """Discord deletes a server's commands when it removes the bot, so each arrival differs."""
        if not self._for_servers:
            return ""
        sent = repr((self._for_servers, guild.me and guild.me.joined_at))
        return blake2b(sent.encode(), digest_size=8).hexdigest()

    async def _groups(self, installs: set[int]) -> list[Any]:
        """A command may name only the installs that the host has switched on."""
        tree, groups, may_be_brought = self._tree, [], USER_INSTALL in installs
        assert tree.translator
        tree.allowed_installs.user = tree.allowed_contexts.private_channel = may_be_brought
        for command in tree.get_commands():
            assert isinstance(command, app_commands.Group)
            group = await command.get_translated_payload(tree, tree.translator)
            names = [leaf.name for leaf in command.commands if leaf.extras == NEEDS_THE_BOT]
            if names and may_be_brought:
                options = group["options"]
                group["options"] = [option for option in options if option["name"] not in names]
                own = {key: value for key, value in group.items() if key not in _GLOBAL_ONLY}
                own["options"] = [option for option in options if option["name"] in names]
                self._for_servers.append(own)
            group["integration_types"] = sorted(installs & set(group["integration_types"]))
            if group["integration_types"]:
                groups.append(group)
        return groups


def _installs(application: discord.AppInfo) -> set[int]:
    if not application.user_integration_config:
        return {GUILD_INSTALL}
    return {GUILD_INSTALL, USER_INSTALL} if application.guild_integration_config else {USER_INSTALL}
