"""Every interaction comes here, and leaves answered."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from discord.ext import commands

from bot.play import AnyRequest, Person, UseCases, Venue
from bot.play.publisher import Publisher
from bot.play.requests import told
from cogs import messages
from cogs.commands import CommandLinks
from cogs.reply import InteractionReply, LinkSpeed
from cogs.requests import Requests


class Router:
    def __init__(
        self, use_cases: UseCases, publisher: Publisher, requests: Requests, commands: CommandLinks
    ) -> None:
        self.requests = requests
        self._use_cases = use_cases
        self._publisher = publisher
        self._commands = commands
        self._link = LinkSpeed()
        self._stopping = False
        self._under_way: set[asyncio.Task[Any]] = set()

    async def answer(self, interaction: discord.Interaction, request: AnyRequest) -> None:
        task = asyncio.current_task()
        assert task
        self._under_way.add(task)
        person, venue = person_of(interaction), venue_of(interaction)
        try:
            async with InteractionReply(
                interaction, self.requests, self._commands, self._link
            ) as reply:
                if self._stopping:
                    answer = replace(told(person.locale, "restarting"), apart=True)
                else:
                    answer = await self._use_cases.answer(person, venue, request)
                await self._publisher.deliver(answer, reply, person, venue)
        finally:
            self._under_way.remove(task)

    async def stop(self, timeout: float) -> None:  # noqa: ASYNC109
        """Turn new interactions away, and let those under way finish."""
        self._stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while self._under_way:
                    await asyncio.wait(self._under_way)

    async def cancel_all(self) -> None:
        for task in self._under_way:
            task.cancel()
        await asyncio.gather(*self._under_way, return_exceptions=True)
        await self.requests.cancel_all()


class TableeCog(commands.Cog):
    def __init__(self, router: Router) -> None:
        self.router = router


class PressCog(TableeCog):
    """All that a press needs is in its id and in the store, so buttons survive a restart."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.router.answer(interaction, messages.read_press(interaction))


def person_of(interaction: discord.Interaction) -> Person:
    rights = interaction.permissions
    return Person(
        id=interaction.user.id,
        name=interaction.user.display_name,
        moderator=rights.manage_messages or rights.manage_guild,
        manager=rights.manage_guild,
        locale=interaction.locale.value,
    )


def venue_of(interaction: discord.Interaction) -> Venue:
    assert interaction.channel_id
    return Venue(
        guild=interaction.guild_id,
        channel=interaction.channel_id,
        lacking=_lacking_permission(interaction),
        upload_limit=interaction.filesize_limit,
    )


def _lacking_permission(interaction: discord.Interaction) -> str:
    in_thread = isinstance(interaction.channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    # In this order, because each is void without the one before.
    needed = ("view_channel", sending, "attach_files")
    return next((name for name in needed if not getattr(interaction.app_permissions, name)), "")
