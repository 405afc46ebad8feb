"""What the cogs share."""

from discord.ext import commands

from bot.tables import Tables
from cogs.boards import Boards
from cogs.panels import Panels


class TableeCog(commands.Cog):
    def __init__(self, tables: Tables, boards: Boards, panels: Panels) -> None:
        self.tables = tables
        self.boards = boards
        self.panels = panels
