"""The Discord client, and the wiring of its parts."""

from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.store import Store
from bot.tables import Tables
from cogs import COGS
from cogs.boards import Boards
from cogs.panels import Panels
from cogs.translator import Translator


class Tablee(commands.Bot):
    def __init__(self, database: Path | str) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Messages are only counted, to notice a buried board. Neither intent is privileged.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.store = Store(database)
        self.tables = Tables(self.store, clock=lambda: discord.utils.utcnow().timestamp())
        self.boards = Boards(self, self.tables)
        self.panels = Panels(self.tables)

    async def setup_hook(self) -> None:
        await self.store.open()
        for cog in COGS:
            await self.add_cog(cog(self.tables, self.boards, self.panels))
        await self.tree.set_translator(Translator())
        await self.tree.sync()

    async def on_message(self, message: discord.Message) -> None:
        self.boards.notice(message)

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            await self.store.close()
