"""What the cogs share."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.limits import Limits
from bot.store import Snapshot
from bot.tables import Tables, Visit
from bot.workers import Workers
from cogs.boards import Boards
from cogs.panels import Panels
from cogs.reply import Reply

Handler = Callable[["Services", Reply], Awaitable[None]]


@dataclass
class Services:
    tables: Tables
    boards: Boards
    panels: Panels
    limits: Limits
    workers: Workers

    async def answer(
        self, interaction: discord.Interaction, handler: Handler, *, heavy: bool = False
    ) -> None:
        """Every interaction passes here, and leaves answered whatever its handler does."""
        async with Reply(interaction) as reply:
            with self.limits.door.admit(reply.venue.channel):
                self.limits.presses.spend(reply.person.id)
                if heavy:
                    self.limits.heavy_commands.spend(reply.person.id)
                await handler(self, reply)

    @asynccontextmanager
    async def visit(self, reply: Reply, table_id: str | None = None) -> AsyncIterator[Visit]:
        """By default, the table that runs in the channel."""
        channel = reply.venue.channel
        table_id = table_id or await self.tables.find(channel)
        async with self.tables.visit(table_id, channel, reply.person) as visit:
            yield visit
        reply.saved |= visit.changed

    async def publish(self, table_id: str, reply: Reply | None = None) -> None:
        """Bring a table's board and open panels up to date."""
        await self.boards.show(table_id, reply)
        await self.panels.refresh(table_id)

    async def remind(self, snapshot: Snapshot, people: Sequence[int]) -> None:
        await self.boards.remind(snapshot, people)


class TableeCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
