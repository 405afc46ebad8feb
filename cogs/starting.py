"""Starting a game in a channel."""

from bot.store import Start
from bot.tables import opening, timing
from cogs.base import Services
from cogs.messages import Press
from cogs.permissions import require_permissions
from cogs.reply import Reply
from cogs.scenes import addressed
from rendering import notices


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
        await _show(services, reply, started)


async def start_again(services: Services, reply: Reply, press: Press) -> None:
    """A rematch, or a start that was waiting to replace an idle table."""
    require_permissions(reply)
    reopen = opening.rematch if press.payload == ("rematch",) else opening.replace_idle
    await _show(
        services, reply, await reopen(services.tables, reply.venue, reply.person, press.subject)
    )


async def _show(services: Services, reply: Reply, started: opening.Started) -> None:
    reply.saved = True
    if reply.in_panel:
        await reply.tell("done.start")
    await services.boards.show(started.table.id, reply, anew=True)
    if started.replaced:
        await services.publish(started.replaced.id)
