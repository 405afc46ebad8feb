"""/whouaaa"""

import discord
from discord import app_commands

from cogs.game import GameCog, table_options
from cogs.translator import choices, text


class WhouaaaCog(GameCog, group_name="whouaaa", group_description=text("whouaaa-command")):
    @app_commands.command(description=text("whouaaa-start"))
    @app_commands.describe(
        planet=text("whouaaa-start.planet"), one_phone=text("whouaaa-start.one_phone")
    )
    @app_commands.choices(planet=choices("whouaaa-planet", "4x4", "5x5", "6x6"))
    @table_options
    async def start(
        self,
        interaction: discord.Interaction,
        planet: str = "",
        one_phone: bool = False,
        computers: app_commands.Range[int, 0, 1] = 0,
        level: str = "steady",
        hints: bool = True,
    ) -> None:
        await self.open_table(
            interaction, 2, computers, level, hints, planet=planet, one_phone=one_phone
        )
