"""/affames"""

import discord
from discord import app_commands

from cogs.game import DailyGameCog, table_options
from cogs.translator import choices, text
from rules.affames.difficulty import DIFFICULTIES


class AffamesCog(DailyGameCog, group_name="affames", group_description=text("affames-command")):
    @app_commands.command(description=text("affames-start"))
    @app_commands.describe(
        players=text("affames-start.players"),
        difficulty=text("affames-start.difficulty"),
        face=text("affames-start.face"),
        mode=text("affames-start.mode"),
        solo_psycho=text("affames-start.solo_psycho"),
        no_black_border=text("affames-start.no_black_border"),
        repair_2=text("affames-start.repair_2"),
    )
    @app_commands.choices(
        difficulty=choices("affames-difficulty", *DIFFICULTIES),
        face=choices("affames-face", "A", "B"),
        mode=choices("affames-mode", "standard", "hardcore", "chief", "survival"),
    )
    @table_options
    async def start(
        self,
        interaction: discord.Interaction,
        players: app_commands.Range[int, 1, 4],
        difficulty: str = "easy",
        face: str | None = None,
        mode: str | None = None,
        solo_psycho: bool = False,
        no_black_border: bool | None = None,
        repair_2: bool = False,
        computers: app_commands.Range[int, 0, 3] = 0,
        level: str = "steady",
        hints: bool = True,
    ) -> None:
        usual = DIFFICULTIES[difficulty]  # The options after it have the last word.
        await self.open_table(
            interaction,
            players,
            computers,
            level,
            hints,
            face=face or usual.face,
            mode=mode or usual.mode,
            solo_psycho=solo_psycho,
            no_black_border=usual.no_black_border if no_black_border is None else no_black_border,
            repair_2=repair_2,
        )
