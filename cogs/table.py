"""/table: what all games share."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import TableeCog
from cogs.permissions import require_permissions
from cogs.reply import Reply
from cogs.scenes import addressed
from cogs.translator import text
from rendering import notices


class TableCog(
    TableeCog, commands.GroupCog, group_name="table", group_description=text("command-table")
):
    @app_commands.command(description=text("command-board"))
    async def board(self, interaction: discord.Interaction) -> None:
        async with Reply(interaction) as reply:
            table_id = await self.tables.find(reply.venue)
            require_permissions(reply)
            await self.boards.show(table_id, reply, anew=True)

    @app_commands.command(description=text("command-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with Reply(interaction) as reply:
            table_id = await self.tables.find(reply.venue)
            async with self.tables.visit(table_id, reply.venue, reply.person) as visit:
                visit.require_say()
            await reply.whisper(addressed(notices.confirm_end(reply.say), visit.snapshot))
