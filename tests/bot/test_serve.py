"""`tablee serve` as a real process, against a mock of Discord on loopback."""

import asyncio
import contextlib
import json
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from rules import GAMES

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
LAUNCHER = """
import sys, discord, yarl
from bot.cli import main
discord.http.Route.BASE = sys.argv[1]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[2])
discord.backoff.ExponentialBackoff.delay = lambda self: 0
main(["serve"])
"""


def answer(body: object, status: int = 200) -> web.Response:
    # discord.py takes "application/json; charset=utf-8" for text.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


class MockDiscord:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.api = self.gateway = ""
        self.login_status = 200
        self.close_code: int | None = None
        self.commands: list[str] = []
        self.on_identify: Callable[[], None] = lambda: None
        self.app = web.Application()
        self.app.router.add_get("/users/@me", self._login)
        self.app.router.add_get("/oauth2/applications/@me", self._application)
        self.app.router.add_put("/applications/42/commands", self._sync)
        self.app.router.add_get("/gateway", self._gateway)

    async def _login(self, request: web.Request) -> web.Response:
        known = request.headers["Authorization"] == f"Bot {TOKEN}"
        return answer(USER, self.login_status if known else 401)

    async def _application(self, request: web.Request) -> web.Response:
        return answer(APPLICATION)

    async def _sync(self, request: web.Request) -> web.Response:
        self.commands = [command["name"] for command in await request.json()]
        return answer([])

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        stream = web.WebSocketResponse()
        await stream.prepare(request)
        await stream.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in stream:
            if message.json()["op"] == 2:
                self.on_identify()
                if self.close_code:
                    await stream.close(code=self.close_code)
        return stream

    @contextlib.asynccontextmanager
    async def serve(self, **settings: str) -> AsyncIterator[asyncio.subprocess.Process]:
        defaults = {"DISCORD_TOKEN": TOKEN, "TABLEE_DATABASE": "", "PYTHONPATH": str(ROOT)}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", LAUNCHER, self.api, self.gateway),
            cwd=self.folder,
            env=os.environ | defaults | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        try:
            async with asyncio.timeout(60):
                yield process
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()

    async def failure(self, **settings: str) -> list[str]:
        """The lines printed by a `serve` that gives up."""
        async with self.serve(**settings) as process:
            log = await log_of(process)
        assert process.returncode == 1
        return log.splitlines()


async def log_of(process: asyncio.subprocess.Process) -> str:
    log = (await process.communicate())[0].decode()
    assert TOKEN not in log
    assert "Traceback" not in log
    return log


@pytest.fixture
async def mock(tmp_path: Path) -> AsyncIterator[MockDiscord]:
    mock = MockDiscord(tmp_path)
    async with TestServer(mock.app, host="127.0.0.1") as server:
        mock.api = f"http://127.0.0.1:{server.port}"
        mock.gateway = f"ws://127.0.0.1:{server.port}/gateway"
        yield mock


@pytest.fixture
def dead_address() -> Iterator[str]:
    """A port of our own, on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_it_syncs_invites_and_stops_cleanly(mock: MockDiscord, stop: int) -> None:
    async with mock.serve() as process:
        mock.on_identify = lambda: process.send_signal(stop)
        log = await log_of(process)

    assert process.returncode == 0
    assert set(mock.commands) == {*GAMES, "table"}
    assert "client_id=42&scope=bot+applications.commands&permissions=274877942784" in log
    assert "WARNING" not in log
    # SQLite removes its write-ahead log on a clean close.
    assert [file.name for file in mock.folder.iterdir()] == ["tablee.db"]


async def test_a_missing_token(mock: MockDiscord) -> None:
    [line] = await mock.failure(DISCORD_TOKEN="")

    assert f"write DISCORD_TOKEN=... in {mock.folder / '.env'}" in line


async def test_a_refused_token(mock: MockDiscord) -> None:
    [line] = await mock.failure(DISCORD_TOKEN=f"{TOKEN}.old")

    assert "Reset Token" in line


async def test_a_token_reset_after_login(mock: MockDiscord) -> None:
    mock.close_code = 4004

    assert "Reset Token" in (await mock.failure())[-1]


async def test_an_unwritable_database(mock: MockDiscord) -> None:
    (mock.folder / "file").touch()  # Unlike permissions, this also stops root.

    [line] = await mock.failure(TABLEE_DATABASE="file/games.db")

    assert "file/games.db" in line


async def test_an_unreachable_network(mock: MockDiscord, dead_address: str) -> None:
    mock.api = f"http://{dead_address}"

    [line] = await mock.failure()

    assert "check this machine's network" in line


async def test_an_unreachable_gateway(mock: MockDiscord, dead_address: str) -> None:
    mock.gateway = f"ws://{dead_address}"

    assert "check this machine's network" in (await mock.failure())[-1]


async def test_an_outage(mock: MockDiscord) -> None:
    mock.login_status = 503

    [line] = await mock.failure()

    assert "HTTP 503" in line
