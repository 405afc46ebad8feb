"""What a person decides for themselves, at every table."""

from cogs.base import Services
from cogs.reply import Reply


async def set_reminders(services: Services, reply: Reply, *, wanted: bool) -> None:
    await services.tables.store.people.set_reminders(reply.person.id, wanted=wanted)
    await reply.tell("reminders-on" if wanted else "reminders-off")


async def forget(services: Services, reply: Reply) -> None:
    services.limits.heavy_commands.spend(reply.person.id)
    left = await services.tables.forget(reply.person.id)
    await reply.tell("forgotten")
    for table_id in left:
        services.panels.forget(table_id, reply.person.id)
        await services.publish(table_id)
