"""Waiting for another process, with patience enough for a busy machine."""

import asyncio
import time

PATIENCE = 45


async def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        await asyncio.sleep(0.01)
    return result


async def answered(sending):
    interaction = await sending
    await until(lambda: interaction.answered or interaction.dropped)
    return interaction
