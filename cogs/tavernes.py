"""/tavernes"""

import discord
from discord import app_commands

from cogs.game import GameCog
from cogs.translator import text


class TavernesCog(GameCog, group_name="tavernes", group_description=text("tavernes-command")):
    @app_commands.command(description=text("tavernes-start"))
    @app_commands.describe(players=text("tavernes-start.players"))
    async def start(
        self, interaction: discord.Interaction, players: app_commands.Range[int, 2, 4]
    ) -> None:
        await self.open_table(interaction, players)
