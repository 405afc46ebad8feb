"""Every press comes here. All it needs is in its id and the store, so it survives a restart."""

from typing import Any

import discord
from discord.ext import commands

from cogs import boxes, history, moves, personal, seats, starting, teaching
from cogs.base import Services, TableeCog
from cogs.messages import Press
from cogs.reply import Reply
from rendering import PRESENTERS
from rendering.presenter import UnknownControl, number


class Router(TableeCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.services.answer(interaction, route)


async def route(services: Services, reply: Reply) -> None:
    data: Any = reply.interaction.data
    press = Press.read(data["custom_id"], data.get("values", ()))
    subject = press.subject
    match press.scope, press.payload:
        case "play", _:
            await moves.play(services, reply, press)
        case "table", ["rematch" | "replace"]:
            await starting.start_again(services, reply, press)
        case "table", ["hint"]:
            await teaching.hint(services, reply, subject)
        case "table", ["menu"]:
            await seats.show(services, reply, subject)
        case "table", ["log", *page]:
            await history.log(services, reply, subject, number(page[0], 999) if page else None)
        case "table", ["mute"]:
            await personal.set_reminders(services, reply, wanted=False)
        case "table", payload:
            await seats.change(services, reply, payload, press)
        case "me", ["sure"] if subject == "forget":
            await personal.forget(services, reply)
        case "learn", _ if subject in PRESENTERS:
            await teaching.continue_lesson(services, reply, press)
        case "box", _ if subject in PRESENTERS:
            await boxes.press(services, reply, press)
        case "rules", [page] if subject in PRESENTERS:
            await teaching.show_rules(services, reply, subject, number(page, 99))
        case _:
            raise UnknownControl
