"""The real bot in a process of its own, on a thin mock of Discord that keeps real time.

The mock checks nothing and has no rate limits: simcord is for behaviour, and this is for figures.
"""

import asyncio
import contextlib
import json
import os
import sys
import time
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.bot.mock_discord import APPLICATION, ROOT, TOKEN, USER, answer
from tests.harness import Seen

GUILDS = range(1, 21)
PRIVATE = discord.MessageFlags.ephemeral.flag
COMMAND, COMPONENT = 2, 3
NEW_MESSAGE, DEFERRALS, UPDATE = 4, (5, 6), 7
RIGHTS = str(discord.Permissions.all_channel().value)


@dataclass
class Stored:
    id: int
    channel_id: int
    flags: int = 0
    components: list = field(default_factory=list)

    def payload(self):
        blank = {"content": "", "attachments": [], "embeds": [], "edited_timestamp": None}
        return blank | vars(self) | {"type": 0, "author": USER}


@dataclass
class Channel:
    id: int
    messages: dict = field(default_factory=dict)  # The public ones.
    panels: dict = field(default_factory=dict)  # By person, the latest private one with controls.
    shown: dict = field(default_factory=dict)  # By table, the highest revision in any message.
    waiting: list = field(default_factory=list)  # Interactions since the last picture.


@dataclass
class Interaction:
    channel: Channel
    person: int
    message: Stored | None  # The one pressed, then the one that its token edits.
    sent: float = field(default_factory=time.time)
    answered: float | None = None
    pictured: float | None = None
    deferred: bool = False
    said: str = ""  # Privately.
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)


class Loopback:
    def __init__(self, folder, latency):
        self.database, self._notes, self._log = (folder / n for n in ("db", "notes", "log"))
        self.latency = latency  # From a request's arrival, when it counts, to its response.
        self.ids = count(discord.utils.time_snowflake(discord.utils.utcnow()))
        self.channels = {}
        self.interactions = {}  # By token.
        self.last_request = 0
        self.ready = asyncio.Event()
        self._private = {}
        self._sequence = count(1)
        self.app = web.Application()
        routes = self.app.router
        routes.add_get("/users/@me", _always(USER))
        routes.add_get("/oauth2/applications/@me", _always(APPLICATION))
        routes.add_put("/applications/42/commands", _always([]))
        routes.add_get("/gateway", self._gateway)
        routes.add_post("/interactions/{id}/{token}/callback", self._handle(self._callback))
        routes.add_post("/webhooks/42/{token}", self._handle(self._follow_up))
        routes.add_route("*", "/webhooks/42/{token}/messages/{id}", self._handle(self._edit_reply))
        routes.add_post("/channels/{channel}/messages", self._handle(self._post))
        routes.add_patch("/channels/{channel}/messages/{id}", self._handle(self._edit))

    # The gateway

    async def _gateway(self, request):
        stream = self._stream = web.WebSocketResponse(compress=False)
        await stream.prepare(request)
        await stream.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in stream:
            if message.json()["op"] == 1:
                await asyncio.sleep(0.1)  # discord.py takes an instant answer for a very late one.
                await stream.send_json({"op": 11})
            elif message.json()["op"] == 2:
                session = {"session_id": "1", "resume_gateway_url": str(request.url)}
                guilds = [{"id": guild, "name": "Tablée"} for guild in GUILDS]
                await self._emit("READY", session | {"user": USER, "guilds": guilds})
                self.ready.set()
        return stream

    async def _emit(self, event, data):
        await self._stream.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    def new_channel(self):
        channel = Channel(next(self.ids))
        return self.channels.setdefault(channel.id, channel)

    async def slash(self, channel, person, command, **options):
        group, name = command.split()
        kinds = {str: 3, int: 4, bool: 5}
        given = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in options.items()]
        data = {"id": 1, "type": 1, "name": group}
        data["options"] = [{"type": 1, "name": name, "options": given}]
        return await self._interact(Interaction(channel, person, None), COMMAND, data)

    async def send(self, tap):
        data = {"custom_id": tap.custom_id, "component_type": 3 if tap.values else 2}
        data["values"] = tap.values
        channel = self.channels[tap.message.channel_id]
        interaction = Interaction(channel, tap.player, tap.message.stored)
        return await self._interact(interaction, COMPONENT, data)

    async def _interact(self, interaction, kind, data):
        number, person, channel = next(self.ids), interaction.person, interaction.channel
        self.interactions[str(number)] = interaction
        channel.waiting.append(interaction)
        user = USER | {"id": person, "username": f"Player {person % 10_000}"}
        payload = {
            "id": number,
            "token": str(number),
            "type": kind,
            "data": data,
            "version": 1,
            "application_id": 42,
            "app_permissions": RIGHTS,
            "attachment_size_limit": 10**7,
            "guild_id": GUILDS[channel.id % len(GUILDS)],
            "channel": {"id": channel.id, "type": 0, "name": "games", "position": 0},
            "member": {"user": user, "roles": [], "flags": 0, "permissions": "0"},
            "locale": "fr" if person % 2 else "en-US",
        }
        if interaction.message:
            payload["message"] = interaction.message.payload()
        await self._emit("INTERACTION_CREATE", payload)
        return interaction

    # Requests

    def _handle(self, route):
        async def handler(request):
            body = await request.read()
            if request.content_type == "multipart/form-data":  # Its first part is the JSON.
                body = body[body.index(b"\r\n\r\n") : body.index(b"\r\n--")]
            self.last_request = time.time()
            response = answer(route(json.loads(body or "{}"), **request.match_info))
            await asyncio.sleep(self.latency)
            return response

        return handler

    def _callback(self, body, id, token):
        interaction, kind, data = self.interactions[token], body["type"], body.get("data", {})
        interaction.answered, interaction.deferred = time.time(), kind in DEFERRALS
        interaction.acknowledged.set()
        if kind == NEW_MESSAGE or not interaction.message:
            interaction.message = self._create(interaction.channel, data)
        response = {"interaction": {"id": id, "response_message_id": interaction.message.id}}
        if kind in (NEW_MESSAGE, UPDATE):
            message = self._write(interaction.message, data, interaction)
            response["resource"] = {"type": kind, "message": message}
        return response

    def _follow_up(self, body, token):
        interaction = self.interactions[token]
        return self._write(self._create(interaction.channel, body), body, interaction)

    def _edit_reply(self, body, token, id):
        interaction = self.interactions[token]
        message = interaction.message if id == "@original" else self._private[int(id)]
        return self._write(message, body, interaction)

    def _post(self, body, channel):
        return self._write(self._create(self.channels[int(channel)], body), body)

    def _edit(self, body, channel, id):
        return self._write(self.channels[int(channel)].messages[int(id)], body)

    def _create(self, channel, body):
        message = Stored(next(self.ids), channel.id, body.get("flags", 0))
        (self._private if message.flags & PRIVATE else channel.messages)[message.id] = message
        return message

    def _write(self, message, body, interaction=None):
        message.components = body.get("components", [])
        seen, channel = Seen(None, message), self.channels[message.channel_id]
        for control in seen.controls[:1]:
            _, table, revision, _ = control["custom_id"].split(":")
            channel.shown[table] = max(channel.shown.get(table, 0), int(revision))
        if seen.private:
            interaction.said = interaction.said or seen.text
            if seen.controls:
                channel.panels[interaction.person] = seen
        if body.get("attachments"):
            unanswered = [waiting for waiting in channel.waiting if not waiting.said]
            for waiting in [interaction] if seen.private else unanswered:
                waiting.pictured = waiting.pictured or time.time()
            if not seen.private:
                channel.waiting.clear()
        return message.payload()

    # The bot's process

    async def until(self, condition, patience=60):
        for _ in range(patience * 100):
            if condition():
                return
            await asyncio.sleep(0.01)
        raise TimeoutError

    async def quiet(self, seconds):
        """Wait until the bot has made no request for so long."""
        began = time.time()
        await self.until(lambda: time.time() - max(self.last_request, began) > seconds)

    def notes(self, kind):
        entries = map(json.loads, self._notes.read_text().splitlines())
        return [entry for noted, *entry in entries if noted == kind]

    def complaints(self):
        return [line for line in self._log.read_text().splitlines() if " INFO " not in line]

    def megabytes(self, field="VmRSS"):
        return _megabytes(self.pid, field)

    def helpers_megabytes(self):
        """Of each worker, and of multiprocessing's small resource tracker."""
        children = Path(f"/proc/{self.pid}/task").glob("*/children")
        return [_megabytes(pid, "VmRSS") for file in children for pid in file.read_text().split()]

    @contextlib.asynccontextmanager
    async def serving(self):
        """The bot is killed at the end, so the database holds only what was really committed."""
        settings = {"DISCORD_TOKEN": TOKEN, "TABLEE_DATABASE": str(self.database)}
        async with TestServer(self.app, host="127.0.0.1", access_log=None) as server:
            with self._log.open("w") as log:
                process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-m", "tests.bench.probed", str(server.port), self._notes),
                    cwd=self.database.parent,
                    env=os.environ | settings | {"PYTHONPATH": str(ROOT)},
                    stderr=log,
                )
            self.pid = process.pid
            try:
                await asyncio.wait_for(self.ready.wait(), 30)
                yield
            except BaseException:
                print(*self.complaints()[-40:], sep="\n")
                raise
            finally:
                if process.returncode is None:
                    process.kill()
                await process.wait()


def _always(body):
    async def handler(_):
        return answer(body)

    return handler


def _megabytes(pid, field):
    """Linux only."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6
