"""/table: what all games share."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.play import Person
from bot.play.requests import Invitation, Request, StatsRequest
from cogs.commands import NEEDS_THE_BOT
from cogs.router import TableeCog
from cogs.translator import choices, text
from rendering.verbs import Verb


class TableCog(
    TableeCog, commands.GroupCog, group_name="table", group_description=text("command-table")
):
    @app_commands.command(description=text("command-board"))
    async def board(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.BOARD)

    @app_commands.command(description=text("command-undo"))
    async def undo(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.UNDO)

    @app_commands.command(description=text("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.LEAVE)

    @app_commands.command(name="seats", description=text("command-seats"))
    async def show_seats(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.MENU)

    @app_commands.command(description=text("command-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.ASK_TO_END)

    @app_commands.command(description=text("command-concede"))
    async def concede(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.ASK_TO_CONCEDE)

    @app_commands.command(description=text("command-claim"), extras=NEEDS_THE_BOT)
    async def claim(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.CLAIM)

    @app_commands.command(description=text("command-pause"), extras=NEEDS_THE_BOT)
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.PAUSE)

    @app_commands.command(description=text("command-ruling"))
    @app_commands.describe(winner=text("command-ruling.winner"))
    async def ruling(
        self, interaction: discord.Interaction, winner: discord.User | None = None
    ) -> None:
        await self._ask(interaction, Verb.ASK_TO_RULE, *([str(winner.id)] if winner else []))

    @app_commands.command(description=text("command-invite"), extras=NEEDS_THE_BOT)
    @app_commands.describe(
        friend=text("command-invite.friend"),
        second=text("command-invite.other"),
        third=text("command-invite.other"),
    )
    async def invite(
        self,
        interaction: discord.Interaction,
        friend: discord.User,
        second: discord.User | None = None,
        third: discord.User | None = None,
    ) -> None:
        users = [user for user in (friend, second, third) if user and not user.bot]
        people = [Person(user.id, user.display_name) for user in users]
        await self.router.answer(interaction, Invitation(people))

    @app_commands.command(description=text("command-mine"))
    async def mine(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.MINE)

    @app_commands.command(description=text("command-setup"), extras=NEEDS_THE_BOT)
    async def setup(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, Request("setup", ()))

    @app_commands.command(description=text("command-status"))
    async def status(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, Request("status", ()))

    @app_commands.command(description=text("command-log"))
    async def log(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.LOG)

    @app_commands.command(description=text("command-replay"))
    async def replay(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.REPLAY)

    @app_commands.command(description=text("command-review"))
    async def review(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.REVIEW)

    @app_commands.command(description=text("command-stats"))
    @app_commands.describe(member=text("command-stats.member"))
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        other = Person(member.id, member.display_name) if member else None
        await self.router.answer(interaction, StatsRequest(other))

    @app_commands.command(description=text("command-leaderboard"))
    @app_commands.describe(
        period=text("command-leaderboard.period"), month=text("command-leaderboard.month")
    )
    @app_commands.choices(period=choices("period", "month", "all"))
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: str = "month",
        month: app_commands.Range[str, 1, 40] | None = None,
    ) -> None:
        await self._ask(interaction, Verb.LEADERBOARD, month or period)

    @app_commands.command(description=text("command-export"))
    async def export(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.EXPORT)

    @app_commands.command(description=text("command-language"))
    @app_commands.describe(language=text("command-language.language"))
    @app_commands.choices(language=choices("language", "en", "fr"))
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        await self._ask(interaction, Verb.LANGUAGE, language)

    @app_commands.command(description=text("command-reminders"))
    @app_commands.describe(on=text("command-reminders.on"))
    async def reminders(self, interaction: discord.Interaction, on: bool) -> None:
        await self._ask(interaction, Verb.UNMUTE if on else Verb.MUTE)

    @app_commands.command(description=text("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.HELP)

    @app_commands.command(description=text("command-forget"))
    async def forget(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Verb.ASK_TO_FORGET)

    async def _ask(self, interaction: discord.Interaction, verb: Verb, *words: str) -> None:
        await self.router.answer(interaction, Request("table", (verb.value, *words)))
