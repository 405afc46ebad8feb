"""Sending the commands to Discord, and making their names clickable in messages."""

import logging
import re
from collections.abc import Sequence

import discord
from discord import app_commands

from rendering.words import LOCALES, Words

log = logging.getLogger(__name__)

_NAMED = re.compile(r"`/([-\w]+ [-\w]+)`")


class CommandLinks:
    def __init__(self) -> None:
        self._mentions: dict[str, str] = {}  # By English and by French name.

    def learn(self, commands: Sequence[app_commands.AppCommand]) -> None:
        for group in commands:
            for command in group.options:
                mention = f"</{group.name} {command.name}:{group.id}>"
                for say in map(Words, LOCALES):
                    name = f"{say.command(group.name)} {say.command(command.name)}"
                    self._mentions[name] = mention

    def apply(self, text: str) -> str:
        """A person's name never matches, since its backticks are escaped."""
        return _NAMED.sub(lambda named: self._mentions.get(named[1], named[0]), text)


async def sync(tree: app_commands.CommandTree, links: CommandLinks, *, send: bool) -> None:
    """Games go on if Discord refuses them, since it keeps the commands that it had."""
    if send:
        try:
            links.learn(await tree.sync())
            return
        except discord.HTTPException as error:
            log.error("Discord refused the commands, so it keeps the earlier ones: %s", error)
    try:
        links.learn(await tree.fetch_commands())
    except discord.HTTPException as error:
        log.warning("Commands will not be clickable in messages: %s", error)
