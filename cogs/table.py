"""/table: what all games share."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs import history, personal, seats
from cogs.base import Services, TableeCog
from cogs.permissions import require_permissions
from cogs.reply import Reply
from cogs.translator import choices, text
from rendering import notices
from rules import GAMES


class TableCog(
    TableeCog, commands.GroupCog, group_name="table", group_description=text("command-table")
):
    @app_commands.command(description=text("command-board"))
    async def board(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, _bring_board_back)

    @app_commands.command(description=text("command-undo"))
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, partial(seats.change, payload=("undo",)))

    @app_commands.command(description=text("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, partial(seats.change, payload=("leave",)))

    @app_commands.command(name="seats", description=text("command-seats"))
    async def show_seats(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, seats.show)

    @app_commands.command(description=text("command-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, seats.ask_to_end)

    @app_commands.command(description=text("command-log"))
    async def log(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, history.log)

    @app_commands.command(description=text("command-replay"))
    async def replay(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, history.replay, heavy=True)

    @app_commands.command(description=text("command-stats"))
    async def stats(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, history.statistics)

    @app_commands.command(description=text("command-language"))
    @app_commands.describe(language=text("command-language.language"))
    @app_commands.choices(language=choices("language", "en", "fr"))
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        change = partial(seats.change, payload=("language", language))
        await self.services.answer(interaction, change)

    @app_commands.command(description=text("command-reminders"))
    @app_commands.describe(on=text("command-reminders.on"))
    async def reminders(self, interaction: discord.Interaction, on: bool) -> None:
        await self.services.answer(interaction, partial(personal.set_reminders, wanted=on))

    @app_commands.command(description=text("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, _help)

    @app_commands.command(description=text("command-forget"))
    async def forget(self, interaction: discord.Interaction) -> None:
        await self.services.answer(interaction, _ask_to_forget)


async def _bring_board_back(services: Services, reply: Reply) -> None:
    table_id = await services.tables.find(reply.venue.channel)
    require_permissions(reply)
    await services.boards.show(table_id, reply, anew=True)


async def _help(_: Services, reply: Reply) -> None:
    await reply.whisper(notices.help_page(reply.say, list(GAMES)))


async def _ask_to_forget(_: Services, reply: Reply) -> None:
    await reply.whisper(notices.confirm_forgetting(reply.say))
