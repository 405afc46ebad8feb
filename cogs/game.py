"""The commands that every game has. A game's cog adds `start`, with its own options."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import TableeCog
from cogs.permissions import require_permissions
from cogs.reply import Reply
from cogs.translator import text
from rendering import PRESENTERS, notices


class GameCog(TableeCog, commands.GroupCog):
    @property
    def game(self) -> str:
        return str(self.__cog_group_name__)

    async def open_table(
        self, interaction: discord.Interaction, players: int, **options: str | int | bool
    ) -> None:
        async with Reply(interaction) as reply:
            require_permissions(reply)
            table, replaced = await self.tables.start(
                reply.venue, reply.person, reply.say.locale, self.game, players, options
            )
            await self.boards.show(table.id, reply)
            if replaced:
                await self.boards.show(replaced.id, reply)

    @app_commands.command(description=text("command-rules"))
    async def rules(self, interaction: discord.Interaction) -> None:
        async with Reply(interaction) as reply:
            accent = PRESENTERS[self.game].accent
            await reply.whisper(notices.rules_page(reply.say, self.game, 1, accent))
