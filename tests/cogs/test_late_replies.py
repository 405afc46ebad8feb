"""Discord took a request in time, and its reply comes after the bot has stopped waiting."""

import asyncio

from bot.workers import Workers
from cogs.requests import REQUEST_TIMEOUT
from tests.cogs.scripts import start


async def test_a_hint_follows_a_deferral_that_was_confirmed_late(
    new_world, no_pictures, monkeypatch
):
    async def think_slowly(_, work, *arguments, **__):
        await asyncio.sleep(REQUEST_TIMEOUT + 10)
        return work(*arguments)

    monkeypatch.setattr(Workers, "run", think_slowly)
    async with new_world() as world:
        await start(world, "affames")
        adapter, delays = world.env._webhook_adapter, iter([REQUEST_TIMEOUT + 5])
        request = adapter.request

        async def confirmed_late(*args, **kwargs):
            reply = await request(*args, **kwargs)
            await asyncio.sleep(next(delays, 0))
            return reply

        adapter.request = confirmed_late
        answer = await world.press(world.players[0], "hint")
        await world.wait(2 * REQUEST_TIMEOUT)
        assert "Play it" in answer.private.labels
