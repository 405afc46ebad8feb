"""The commands that every game has. A game's cog adds `start`, with its own options."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.store import Start
from bot.tables import opening, timing
from cogs.base import Services, TableeCog
from cogs.permissions import require_permissions
from cogs.reply import Reply
from cogs.scenes import addressed
from cogs.translator import text
from rendering import PRESENTERS, notices


class GameCog(TableeCog, commands.GroupCog):
    @property
    def game(self) -> str:
        return str(self.__cog_group_name__)

    async def open_table(
        self, interaction: discord.Interaction, players: int, **options: str | int | bool
    ) -> None:
        async def handler(services: Services, reply: Reply) -> None:
            person = reply.person
            wish = Start(person.id, person.name, reply.say.locale, self.game, players, options)
            await start(services, reply, wish)

        await self.services.answer(interaction, handler)

    @app_commands.command(description=text("command-rules"))
    async def rules(self, interaction: discord.Interaction) -> None:
        async def handler(_: Services, reply: Reply) -> None:
            accent = PRESENTERS[self.game].accent
            await reply.whisper(notices.rules_page(reply.say, self.game, 1, accent))

        await self.services.answer(interaction, handler)


async def start(services: Services, reply: Reply, wish: Start) -> None:
    require_permissions(reply)
    try:
        started = await opening.start(services.tables, reply.venue, reply.person, wish)
    except opening.TableIsIdle as idle:
        old = idle.snapshot
        days = int((services.tables.clock() - old.recent[0].at) // timing.DAY)
        question = notices.confirm_replacing(reply.say, reply.say(f"{old.table.game}-title"), days)
        await reply.whisper(addressed(question, old))
    else:
        await services.show_start(started, reply)
