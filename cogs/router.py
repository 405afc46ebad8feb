"""Every press comes here. All it needs is in its id and the store, so it survives a restart."""

from typing import Any

import discord
from discord.ext import commands

from bot.tables import Visit, seating
from cogs.base import TableeCog
from cogs.messages import Press
from cogs.moves import Moves
from cogs.permissions import require_permissions
from cogs.reply import Reply
from rendering import PRESENTERS, notices
from rendering.presenter import UnknownControl, number
from rendering.screen import Payload, Screen
from rules import Refusal


class Router(TableeCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data: Any = interaction.data
        async with Reply(interaction) as reply:
            press = Press.read(data["custom_id"], data.get("values", ()))
            match press.scope, press.payload:
                case "play", _:
                    await Moves(self.tables, self.boards, self.panels).handle(press, reply)
                case "table", ["rematch"]:
                    await self._rematch(press, reply)
                case "table", _:
                    await self._change_table(press, reply)
                case "rules", [page] if press.subject in PRESENTERS:
                    accent = PRESENTERS[press.subject].accent
                    screen = notices.rules_page(reply.say, press.subject, number(page, 99), accent)
                    await reply.show_privately(screen)
                case _:
                    raise UnknownControl

    async def _rematch(self, press: Press, reply: Reply) -> None:
        require_permissions(reply)
        table = await self.tables.rematch(press.subject, reply.venue, reply.person)
        await self.boards.show(table.id, reply, anew=True)

    async def _change_table(self, press: Press, reply: Reply) -> None:
        async with self.tables.visit(press.subject, reply.venue, reply.person) as visit:
            visit.require_running()
            _change(visit, press.payload)
        if reply.in_panel:
            await reply.show_privately(Screen(reply.say(f"done.{press.payload[0]}")))
        await self.boards.show(press.subject, reply)
        await self.panels.refresh(press.subject)


def _change(visit: Visit, payload: Payload) -> None:
    table, person = visit.table, visit.person
    match payload:
        case ["join"]:
            if visit.seats:
                raise Refusal("already-seated")
            visit.sit()
        case ["borrow", "one" | "all" as many]:
            visit.table = seating.borrow(table, person, visit.due, every=many == "all")
        case ["switch"]:
            visit.table = seating.switch(table, person, visit.due)
        case ["open" | "close" as word]:
            visit.table = seating.set_closed(table, person, closed=word == "close")
        case ["end"]:
            visit.end()
        case _:
            raise UnknownControl
