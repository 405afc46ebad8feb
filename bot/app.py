"""The Discord client, and the wiring of its parts."""

from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.limits import Limits
from bot.store import Store
from bot.tables import Tables
from bot.tables.chores import Chores
from bot.workers import Workers
from cogs import COGS
from cogs.base import Services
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
        self.tables = tables = Tables(self.store, _now)
        self.services = Services(
            tables, Boards(self, tables), Panels(tables), Limits(_now), Workers()
        )

    async def setup_hook(self) -> None:
        await self.store.open()
        for cog in COGS:
            await self.add_cog(cog(self.services))
        await self.tree.set_translator(Translator())
        await self.tree.sync()
        self.tables.scheduler.start(Chores(self.tables, self.services, self.services.workers))

    async def on_message(self, message: discord.Message) -> None:
        self.services.boards.notice(message)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.tables.close_channel(channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.tables.close_channel(thread.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for channel in await self.store.busy_channels(guild.id):
            await self.tables.close_channel(channel)

    async def close(self) -> None:
        try:
            await self.tables.scheduler.stop()
            await super().close()
        finally:
            self.services.workers.close()
            await self.store.close()


def _now() -> float:
    return discord.utils.utcnow().timestamp()  # Unlike time.time(), a simulator can move it.
