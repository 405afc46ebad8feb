"""/affames"""

import discord
from discord import app_commands

from cogs.game import GameCog, table_options
from cogs.translator import choices, text


class AffamesCog(GameCog, group_name="affames", group_description=text("affames-command")):
    @app_commands.command(description=text("affames-start"))
    @app_commands.describe(
        players=text("affames-start.players"),
        face=text("affames-start.face"),
        mode=text("affames-start.mode"),
        solo_psycho=text("affames-start.solo_psycho"),
        no_black_border=text("affames-start.no_black_border"),
        repair_2=text("affames-start.repair_2"),
    )
    @app_commands.choices(
        face=choices("affames-face", "A", "B"),
        mode=choices("affames-mode", "standard", "hardcore", "chief", "survival"),
    )
    @table_options
    async def start(
        self,
        interaction: discord.Interaction,
        players: app_commands.Range[int, 1, 4],
        face: str = "A",
        mode: str = "standard",
        solo_psycho: bool = False,
        no_black_border: bool = False,
        repair_2: bool = False,
        computers: app_commands.Range[int, 0, 3] = 0,
        level: str = "steady",
        hints: bool = True,
    ) -> None:
        await self.open_table(
            interaction,
            players,
            computers,
            level,
            hints,
            face=face,
            mode=mode,
            solo_psycho=solo_psycho,
            no_black_border=no_black_border,
            repair_2=repair_2,
        )
