"""A mock of Discord on loopback, for `tablee serve` as a real process."""

import asyncio
import contextlib
import json
import os
import sys
import time
from collections.abc import AsyncIterator, Callable
from itertools import count
from pathlib import Path

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.health import Bulletin
from tests.postgres import PASSWORD

ROOT = Path(__file__).parents[2]
TOKEN = "made.up.token"
USER = {"id": "42", "username": "Tablée", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "42",
    "name": "Tablée",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": USER,
    "verify_key": "",
}
MESSAGE = {"id": "7", "type": 0, "content": "", "author": USER}
# Every address is the mock's, and every wait is cut short.
LAUNCHER = """
import asyncio, sys, discord, yarl
import bot.cli, bot.serve
discord.http.Route.BASE = sys.argv[1]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[2])
discord.backoff.ExponentialBackoff.delay = lambda self: 0.1
discord.Client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
discord.state.ConnectionState.guild_ready_timeout = property(lambda _: 0.01, lambda *_: None)
bot.serve.PULSE = 0.1
bot.cli.main(["serve", *sys.argv[3:]])
"""


def answer(body: object, status: int = 200) -> web.Response:
    # discord.py takes "application/json; charset=utf-8" for text.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


class MockDiscord:
    """As one process sees it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.api = self.gateway = ""
        self.login_status = 200
        self.close_code: int | None = None
        self.needs_shards = self.gateway_is_down = False
        self.commands: list[str] = []
        self.streams: dict[tuple[int, ...], web.WebSocketResponse] = {}  # By shard and total.
        self.posts: list[tuple[int, str]] = []  # The channel and the body of each new message.
        self.on_identify: Callable[[], None] = lambda: None
        self._answers: dict[int, asyncio.Future[str]] = {}
        self._numbers = count(1)
        self.app = web.Application()
        self.app.router.add_get("/users/@me", self._login)
        self.app.router.add_get("/oauth2/applications/@me", self._application)
        self.app.router.add_put("/applications/42/commands", self._sync)
        self.app.router.add_get("/gateway", self._gateway)
        self.app.router.add_get("/gateway/bot", self._recommend)
        self.app.router.add_post("/interactions/{id}/{token}/callback", self._callback)
        self.app.router.add_route("*", "/webhooks/42/{id}{rest:.*}", self._follow_up)
        self.app.router.add_route("*", "/channels/{channel}/messages{rest:.*}", self._message)

    @contextlib.asynccontextmanager
    async def listening(self) -> AsyncIterator["MockDiscord"]:
        async with TestServer(self.app, host="127.0.0.1") as server:
            self.api = f"http://127.0.0.1:{server.port}"
            self.gateway = f"ws://127.0.0.1:{server.port}/gateway"
            yield self

    async def _login(self, request: web.Request) -> web.Response:
        known = request.headers["Authorization"] == f"Bot {TOKEN}"
        return answer(USER, self.login_status if known else 401)

    async def _application(self, request: web.Request) -> web.Response:
        return answer(APPLICATION)

    async def _sync(self, request: web.Request) -> web.Response:
        self.commands = [command["name"] for command in await request.json()]
        return answer([])

    async def _recommend(self, request: web.Request) -> web.Response:
        return answer({"shards": 3, "url": self.gateway, "session_start_limit": {}})

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        if self.gateway_is_down:
            raise web.HTTPBadGateway
        stream = web.WebSocketResponse()
        await stream.prepare(request)
        await stream.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        with contextlib.suppress(ConnectionError):
            async for message in stream:
                if message.json()["op"] == 2:
                    await self._identify(stream, message.json()["d"].get("shard", [0, 1]))
        return stream

    async def _identify(self, stream: web.WebSocketResponse, shard: list[int]) -> None:
        self.on_identify()
        if code := 4011 if self.needs_shards and shard[1] == 1 else self.close_code:
            await stream.close(code=code)
            return
        self.streams[tuple(shard)] = stream
        ready = {"user": USER, "guilds": [], "shard": shard, "session_id": "a"}
        ready |= {"resume_gateway_url": self.gateway, "application": {"id": "42", "flags": 0}}
        await stream.send_json({"op": 0, "t": "READY", "s": next(self._numbers), "d": ready})

    async def _callback(self, request: web.Request) -> web.Response:
        number, body = int(request.match_info["id"]), await body_of(request)
        if "components" in body:  # Or else it is a deferral.
            self._answers[number].set_result(body)
        return answer({"interaction": {"id": number, "response_message_id": MESSAGE["id"]}})

    async def _follow_up(self, request: web.Request) -> web.Response:
        self._answers[int(request.match_info["id"])].set_result(await body_of(request))
        return answer(MESSAGE | {"channel_id": "1"})

    async def _message(self, request: web.Request) -> web.Response:
        if request.method == "POST":
            self.posts.append((int(request.match_info["channel"]), await body_of(request)))
        return answer(MESSAGE)

    async def press(self, table, person, custom_id: str) -> str:
        """On a table's board. Returns the body of the answer."""
        number, stream = next(self._numbers), next(iter(self.streams.values()))
        user = USER | {"id": person.id, "username": person.name}
        press = {
            "id": number,
            "token": str(number),
            "type": 3,
            "version": 1,
            "application_id": 42,
            "locale": "en-US",
            "attachment_size_limit": 10**7,
            "message": MESSAGE,
            "guild_id": table.guild,
            "channel": {"id": table.channel, "type": 0, "name": "games", "position": 0},
            "member": {"user": user, "roles": [], "flags": 0},
            "data": {"custom_id": custom_id, "component_type": 2},
        }
        self._answers[number] = asyncio.get_running_loop().create_future()
        await stream.send_json({"op": 0, "t": "INTERACTION_CREATE", "s": number, "d": press})
        return await self._answers[number]

    @contextlib.asynccontextmanager
    async def serve(
        self, *words: str, **settings: str
    ) -> AsyncIterator[asyncio.subprocess.Process]:
        defaults = {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", LAUNCHER, self.api, self.gateway, *words),
            cwd=self.folder,
            env=os.environ | {"TABLEE_DATABASE": "", "TABLEE_HEALTH": ""} | defaults | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        try:
            async with asyncio.timeout(90):
                yield process
        finally:
            if process.returncode is None:
                process.kill()
            print((await process.communicate())[0].decode())  # Shown if the test fails.

    async def failure(self, *words: str, **settings: str) -> list[str]:
        """The lines printed by a `serve` that gives up."""
        async with self.serve(*words, **settings) as process:
            log = await log_of(process)
        assert process.returncode == 1
        return log.splitlines()

    async def reports(self, words: str) -> None:
        await until(lambda: words in Bulletin(self.folder / "tablee.health").read())


async def body_of(request: web.Request) -> str:
    if request.content_type == "application/json":
        return json.dumps(await request.json(), ensure_ascii=False)
    return json.dumps(json.loads((await request.post())["payload_json"]), ensure_ascii=False)


async def log_of(process: asyncio.subprocess.Process) -> str:
    log = (await process.communicate())[0].decode()
    assert TOKEN not in log and PASSWORD not in log
    assert "Traceback" not in log
    return log


async def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 45
    while not condition():
        assert time.monotonic() < deadline
        await asyncio.sleep(0.03)
