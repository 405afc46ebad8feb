"""The websocket on which a bot hears of events."""

import asyncio
import contextlib
from itertools import count

from aiohttp import web

from tests.loopback.records import APPLICATION_ID, BOT_USER

GUILDS = range(1, 21)
DISPATCH, HEARTBEAT, IDENTIFY, HELLO, HEARTBEAT_ACK = 0, 1, 2, 10, 11
SHARDING_REQUIRED = 4011


class Gateway:
    def __init__(self):
        self.url = ""
        self.is_down = self.needs_shards = False
        self.close_code = None  # Its answer to a bot that identifies.
        self.on_identify = lambda: None
        self.more_guilds = []  # Every shard lists these.
        self.streams = {}  # By shard and total.
        self._sequence = count(1)

    async def connect(self, request):
        if self.is_down:
            raise web.HTTPBadGateway
        stream = web.WebSocketResponse(compress=False)
        await stream.prepare(request)
        await stream.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000}})
        try:
            with contextlib.suppress(ConnectionError):
                async for message in stream:
                    await self._receive(stream, message.json())
        finally:
            self.streams = {shard: s for shard, s in self.streams.items() if s is not stream}
        return stream

    async def emit(self, event, data):
        """On the bot's first connection, whatever the server. With none, the event is lost."""
        if stream := next(iter(self.streams.values()), None):
            await self._dispatch(stream, event, data)

    async def _receive(self, stream, message):
        if message["op"] == HEARTBEAT:
            await asyncio.sleep(0.1)  # discord.py takes an instant answer for a very late one.
            await stream.send_json({"op": HEARTBEAT_ACK})
        elif message["op"] == IDENTIFY:
            await self._identify(stream, *message["d"].get("shard", (0, 1)))

    async def _identify(self, stream, shard, total):
        self.on_identify()
        if code := SHARDING_REQUIRED if self.needs_shards and total == 1 else self.close_code:
            await stream.close(code=code)
            return
        guilds = [*(GUILDS if shard == 0 else ()), *self.more_guilds]
        ready = {
            "user": BOT_USER,
            "application": {"id": APPLICATION_ID, "flags": 0},
            "guilds": [{"id": guild, "name": "Tablée"} for guild in guilds],
            "shard": [shard, total],
            "session_id": "1",
            "resume_gateway_url": self.url,
        }
        await self._dispatch(stream, "READY", ready)
        self.streams[shard, total] = stream

    async def _dispatch(self, stream, event, data):
        with contextlib.suppress(ConnectionError):
            await stream.send_json(
                {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data}
            )
