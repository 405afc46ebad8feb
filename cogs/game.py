"""The commands that every game has. A game's cog adds `start`, with its own options."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.store import Start
from cogs import boxes, starting, teaching
from cogs.base import Services, TableeCog
from cogs.reply import Reply
from cogs.translator import choices, text
from rendering.presenter import one_of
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
        async def handler(services: Services, reply: Reply) -> None:
            who = reply.person.id, reply.person.name, reply.say.locale
            wish = Start(*who, self.game, players, options, computers, one_of(LEVELS, level), hints)
            await starting.start(services, reply, wish)

        await self.services.answer(interaction, handler)

    @app_commands.command(description=text("command-rules"))
    async def rules(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, partial(teaching.show_rules, game=self.game))

    @app_commands.command(description=text("command-learn"))
    async def learn(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, partial(teaching.begin_lesson, game=self.game))

    @app_commands.command(description=text("command-box"))
    @app_commands.describe(file=text("command-box.file"))
    async def box(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        handler = partial(boxes.upload, file=file) if file else boxes.hand_out
        await self.services.answer(interaction, partial(handler, game=self.game), heavy=True)
