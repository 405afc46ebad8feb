"""/tavernes"""

import discord
from discord import app_commands

from cogs.game import DailyGameCog, table_options
from cogs.translator import text


class TavernesCog(DailyGameCog, group_name="tavernes", group_description=text("tavernes-command")):
    @app_commands.command(description=text("tavernes-start"))
    @app_commands.describe(players=text("tavernes-start.players"))
    @table_options
    async def start(
        self,
        interaction: discord.Interaction,
        players: app_commands.Range[int, 2, 4],
        computers: app_commands.Range[int, 0, 3] = 0,
        level: str = "steady",
        hints: bool = True,
    ) -> None:
        await self.open_table(interaction, players, computers, level, hints)
