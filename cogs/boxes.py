"""/GAME box: hand a server's components out as a workbook, and take an edited one back."""

import asyncio
from typing import Any

import discord

from bot.tables.opening import server_box
from cogs.base import Services
from cogs.messages import Attachment, Message, Press
from cogs.reply import Reply, attempt
from rendering import PRESENTERS, box_screens, boxes
from rendering.presenter import UnknownControl
from rules import GAMES, Refusal
from rules.saving import pack
from rules.sheets import BadBox
from rules.sheets.limits import MOST_BYTES

OURS = "ours"  # In a payload, where another box has its mark.


async def hand_out(services: Services, reply: Reply, game: str) -> None:
    form, say = GAMES[game].form, reply.say
    box = await server_box(services.tables.store, reply.venue.guild, game)
    workbook = await asyncio.to_thread(boxes.workbook, form, box, say.locale)
    screen = box_screens.handed_out(say, game, own=bool(form.mark(box)))
    await reply.whisper(Message(screen, document=Attachment(f"{game}.xlsx", workbook)))


async def upload(services: Services, reply: Reply, game: str, file: discord.Attachment) -> None:
    if file.size > MOST_BYTES:
        raise Refusal("box-too-big", megabytes=MOST_BYTES // 10**6)
    if (content := await attempt(file.read())) is None:
        raise Refusal("box-download-failed")
    try:
        box = await services.workers.run(_read, game, content, reply.say.locale)
    except BadBox as bad:
        screen, whole_list = await asyncio.to_thread(box_screens.refused, reply.say, bad.problems)
        document = (
            Attachment("problems.txt", whole_list.encode("utf-8-sig")) if whole_list else None
        )
        await reply.whisper(Message(screen, document=document))
    else:
        await _propose(services, reply, game, box)


def _read(game: str, content: bytes, locale: str) -> Any:
    return GAMES[game].form.read(content, locale)


async def press(services: Services, reply: Reply, press: Press) -> None:
    game = press.subject
    if not reply.interaction.permissions.manage_guild:
        raise Refusal("box-needs-manager")
    match press.payload:
        case ["restore"]:
            await _propose(services, reply, game, GAMES[game].form.standard)
        case ["apply", mark]:
            if not await services.tables.store.boxes.adopt(reply.venue.guild, game, mark):
                raise Refusal("box-superseded")
            await reply.tell("box-applied", title=reply.say(f"{game}-title"))
        case _:
            raise UnknownControl


async def _propose(services: Services, reply: Reply, game: str, box: Any) -> None:
    """Anyone may see what a file would change; only a manager is offered the button."""
    form, store, guild, say = GAMES[game].form, services.tables.store, reply.venue.guild, reply.say
    current = await server_box(store, guild, game)
    if box == current:
        raise Refusal("box-unchanged")
    mark = None
    if reply.interaction.permissions.manage_guild:
        mark = form.mark(box) or OURS
        await store.boxes.propose(guild, game, mark, None if mark == OURS else pack(box))
    comparison = boxes.compare(form, current, box, say.locale)
    picture = PRESENTERS[game].illustrate_box(box, comparison.cards, say)
    await reply.show_privately(box_screens.preview(say, game, comparison, picture, mark))
