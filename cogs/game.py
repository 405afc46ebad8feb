"""The commands that every game has. A game's cog adds `start`, with its own options."""

from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.play import Request
from bot.play.daily import DailyRequest
from bot.play.requests import Upload
from bot.play.starting import StartRequest
from cogs.router import TableeCog
from cogs.translator import choices, text
from rules.computer import LEVELS

T = TypeVar("T", bound=Callable[..., object])


def table_options(start: T) -> T:
    """Describes the options that every start command ends with."""
    described = app_commands.describe(
        computers=text("start-option.computers"),
        level=text("start-option.level"),
        hints=text("start-option.hints"),
    )
    return described(app_commands.choices(level=choices("level", *LEVELS))(start))


class GameCog(TableeCog, commands.GroupCog):
    @property
    def game(self) -> str:
        return str(self.__cog_group_name__)

    async def open_table(
        self,
        interaction: discord.Interaction,
        players: int,
        computers: int,
        level: str,
        hints: bool,
        **options: str | int | bool,
    ) -> None:
        request = StartRequest(self.game, players, options, computers, level, hints)
        await self.router.answer(interaction, request)

    @app_commands.command(description=text("command-rules"))
    async def rules(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, Request("rules", ("1",), self.game))

    @app_commands.command(description=text("command-learn"))
    async def learn(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, Request("learn", (), self.game))

    @app_commands.command(description=text("command-box"))
    @app_commands.describe(file=text("command-box.file"))
    async def box(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        if file:
            upload = Upload(self.game, file.size, lambda: self.router.requests.send(file.read()))
            await self.router.answer(interaction, upload)
        else:
            await self.router.answer(interaction, Request("box", (), self.game))


class DailyGameCog(GameCog):
    """For a game that has a daily deal."""

    @app_commands.command(description=text("command-daily"))
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, DailyRequest(self.game))
