"""The mock as a whole, and the way of a request through its faults, its rates and its route."""

import asyncio
import contextlib
import json
import time
from functools import partial
from itertools import count

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.loopback import errors
from tests.loopback.emojis import Emojis
from tests.loopback.errors import Refused
from tests.loopback.faults import Faults
from tests.loopback.gateway import Gateway
from tests.loopback.interactions import Interactions
from tests.loopback.messages import Messages
from tests.loopback.rates import Rates
from tests.loopback.records import APPLICATION_ID, BOT_USER, Request
from tests.loopback.threads import Threads

TOKEN = "made.up.token"
LARGEST_REQUEST = 10 * 2**20
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Tablée",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": BOT_USER,
    "verify_key": "",
}


class MockDiscord:
    def __init__(self):
        self.api = ""
        self.ids = count(discord.utils.time_snowflake(discord.utils.utcnow()))
        self.gateway = Gateway()
        self.messages = Messages(self.gateway, self.ids)
        self.interactions = Interactions(self.gateway, self.messages, self.ids)
        self.emojis = Emojis(self.ids)
        self.threads = Threads(self.messages)
        self.rates = Rates()
        self.faults = Faults()
        self.commands = {}  # Their ids, by name.
        self.requests = []

    @contextlib.asynccontextmanager
    async def listening(self):
        async with TestServer(self._app(), host="127.0.0.1", access_log=None) as server:
            self.api = f"http://127.0.0.1:{server.port}"
            self.gateway.url = f"ws://127.0.0.1:{server.port}/gateway"
            self.interactions.files_url = f"{self.api}/files"
            yield self

    @property
    def rate_limited(self):
        return [request for request in self.requests if request.status == 429]

    async def quiet(self, seconds):
        """Wait until the bot has made no request for so long."""
        while True:
            made = len(self.requests)
            await asyncio.sleep(seconds)
            if len(self.requests) == made:
                return

    def _app(self):
        webhook = f"/webhooks/{APPLICATION_ID}/{{token}}"
        routes = [
            ("GET", "/users/@me", self._user),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._recommend_shards),
            ("GET", f"/applications/{APPLICATION_ID}/commands", self._no_commands),
            ("PUT", f"/applications/{APPLICATION_ID}/commands", self._sync),
            ("GET", f"/applications/{APPLICATION_ID}/emojis", self.emojis.list),
            ("POST", f"/applications/{APPLICATION_ID}/emojis", self.emojis.create),
            ("POST", "/interactions/{id}/{token}/callback", self.interactions.callback),
            ("POST", webhook, self.interactions.follow_up),
            ("GET", webhook + "/messages/{id}", self.interactions.get),
            ("PATCH", webhook + "/messages/{id}", self.interactions.patch),
            ("DELETE", webhook + "/messages/{id}", self.interactions.delete),
            ("POST", "/channels/{channel}/messages", self.messages.post),
            ("PATCH", "/channels/{channel}/messages/{id}", self.messages.patch),
            ("DELETE", "/channels/{channel}/messages/{id}", self.messages.delete),
            ("POST", "/channels/{channel}/messages/{id}/threads", self.threads.open),
            ("PUT", "/channels/{channel}/thread-members/{person}", self.threads.add_member),
        ]
        app = web.Application(client_max_size=LARGEST_REQUEST)
        app.router.add_get("/gateway", self.gateway.connect)
        app.router.add_get("/files/{id}", self._download)
        for method, path, route in routes:
            app.router.add_route(method, path, partial(self._handle, route))
        return app

    async def _handle(self, route, http):
        is_upload = http.content_type == "multipart/form-data"
        request = Request(http.method, http.path, self._channel_of(http), is_upload)
        if http.method == "PATCH" and http.match_info["id"] == "@original":
            original = self.interactions.by_token[http.match_info["token"]].original
            request.is_public_edit = bool(original) and not original.seen.private
        self.requests.append(request)
        # Without `Via`, discord.py takes a 429 for a ban by Cloudflare, and does not retry.
        headers = {"Via": "1.1 google"}
        try:
            body = await _json_of(http, is_upload)
            for fault in self.faults.inbound:
                await fault.strike(request)
            request.at = time.time()
            if not request.by_token and http.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refused(*errors.UNAUTHORIZED)
            self.rates.charge(request)
            self.emojis.check(body)
            result = await route(body, **http.match_info)
            for fault in self.faults.outbound:
                await fault.strike(request)
        except Refused as refusal:
            result = refusal.body
            request.status, request.code = refusal.status, result["code"]
            headers |= refusal.headers
        else:
            request.status = 204 if result is None else 200
        if request.status < 500:
            headers |= self.rates.headers(request)
        if result is None:
            return web.Response(status=request.status, headers=headers)
        # Not json_response: discord.py takes "application/json; charset=utf-8" for text.
        headers["Content-Type"] = "application/json"
        return web.Response(
            body=json.dumps(result).encode(), status=request.status, headers=headers
        )

    def _channel_of(self, http):
        if token := http.match_info.get("token"):
            return self.interactions.by_token[token].channel
        return self.messages.channels.get(int(http.match_info.get("channel", 0)))

    async def _download(self, http):
        return web.Response(body=self.interactions.files[http.match_info["id"]])

    async def _user(self, body):
        return BOT_USER

    async def _application(self, body):
        return APPLICATION

    async def _recommend_shards(self, body):
        return {"shards": 3, "url": self.gateway.url, "session_start_limit": {}}

    async def _no_commands(self, body):
        return []

    async def _sync(self, body):
        """A command that is sent again keeps its id."""
        names = [command["name"] for command in body]
        self.commands = {name: self.commands.get(name) or next(self.ids) for name in names}
        return [
            command | {"id": str(self.commands[command["name"]]), "application_id": APPLICATION_ID}
            for command in body
        ]


async def _json_of(http, is_upload):
    body = await http.read()
    if is_upload:  # The JSON is its first part. A real parser would weigh on the benchmarks.
        body = body[body.index(b"\r\n\r\n") : body.index(b"\r\n--")]
    return json.loads(body or "{}")
