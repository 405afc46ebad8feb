"""A request to Discord has a time limit, and its errors are put in the publisher's terms."""

import asyncio
import time
from collections.abc import Awaitable
from math import inf
from typing import Any, TypeVar

import aiohttp
import discord

from bot.play.outlets import (
    Blocked,
    ChannelGone,
    MessageGone,
    MessageUnusable,
    TimedOut,
    Undelivered,
)

T = TypeVar("T")

REQUEST_TIMEOUT = 20  # Seconds.
# Discord takes 50 requests a second, interactions aside. The rest is a margin for those that bunch.
BURST, A_SECOND = 10, 30

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION = 10003, 10008, 10015, 10062
TOO_MANY_OLD_EDITS, ALREADY_ANSWERED = 30046, 40060
NO_ACCESS, NO_PERMISSION, DEAD_TOKEN, THREAD_ARCHIVED = 50001, 50013, 50027, 50083
THREAD_EXISTS, THREAD_LOCKED, TOO_MANY_THREADS = 160004, 160005, 160006
UNUSABLE = {
    UNKNOWN_WEBHOOK,
    UNKNOWN_INTERACTION,
    TOO_MANY_OLD_EDITS,
    DEAD_TOKEN,
    THREAD_ARCHIVED,
}


class AlreadyDone(Undelivered):
    """Discord has this answer or this thread, perhaps from a try whose reply was lost."""


class GlobalRate:
    """This spreads the bot's own requests out, in the order in which they come."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._refilled_at = -inf

    async def wait(self) -> None:
        async with self._queue:
            if (delay := self._refilled_at - time.monotonic() - BURST / A_SECOND) > 0:
                await asyncio.sleep(delay)
            self._refilled_at = max(self._refilled_at, time.monotonic()) + 1 / A_SECOND


class Requests:
    def __init__(self) -> None:
        self._under_way: set[asyncio.Future[Any]] = set()

    async def send(self, request: Awaitable[T]) -> T:
        """Return Discord's reply, or raise Undelivered.

        Only the wait is timed out: cancelled while it sleeps through a global rate limit,
        discord.py would never send anything again.
        """
        task = asyncio.ensure_future(request)
        self._under_way.add(task)
        task.add_done_callback(self._finished)
        await asyncio.wait([task], timeout=REQUEST_TIMEOUT)
        if not task.done():
            raise TimedOut(task)
        try:
            return task.result()
        except discord.HTTPException as error:
            raise _meaning(error) from error
        except discord.InteractionResponded as error:  # A try that timed out has landed since.
            raise AlreadyDone from error
        except (aiohttp.ClientError, OSError) as error:
            # Its text quotes the request's address and headers, which hold tokens.
            raise Undelivered(type(error).__name__) from None

    def _finished(self, task: asyncio.Future[Any]) -> None:
        self._under_way.discard(task)
        if not task.cancelled():
            task.exception()  # Or asyncio would log that nobody has read it.

    async def cancel_all(self) -> None:
        for task in self._under_way:
            task.cancel()
        await asyncio.gather(*self._under_way, return_exceptions=True)


def _meaning(error: discord.HTTPException) -> Undelivered:
    if error.code == UNKNOWN_CHANNEL:
        return ChannelGone()
    if error.code in (ALREADY_ANSWERED, THREAD_EXISTS):
        return AlreadyDone()
    if error.code == UNKNOWN_MESSAGE:
        return MessageGone(str(error))
    if error.code == TOO_MANY_THREADS:
        return Blocked("threads_full")
    if error.code in UNUSABLE:
        return MessageUnusable(str(error))
    if error.code == THREAD_LOCKED:
        return Blocked("locked")
    if error.code in (NO_ACCESS, NO_PERMISSION):
        return Blocked("permission")
    if error.status >= 500 or error.status == 429:
        return Undelivered(f"HTTP {error.status}")
    return Blocked("refused", str(error))
