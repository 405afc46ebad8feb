"""The real bot on a simulated server, with what simcord lacks: locales, races, lag, restarts.

It leans on simcord's internals, which is why that version is pinned.
"""

import asyncio
import contextlib
import logging
import time
from typing import Any, NamedTuple

import discord
import simcord
from msgspec.structs import replace
from simcord import actors
from simcord.backend.models import Overwrite

from bot import create_bot
from bot.store import Revision
from rules.saving import pack
from tests import limits


class Tap(NamedTuple):
    """A press, which can be kept and made later."""

    player: Any
    message: Any
    custom_id: str
    values: tuple = ()

    def by(self, player):
        return self._replace(player=player)


class Seen:
    """A message as it now stands."""

    def __init__(self, world, stored):
        self.world = world
        self.stored = stored
        self.id = stored.id
        self.channel_id = stored.channel_id

    @property
    def private(self):
        return bool(self.stored.flags & discord.MessageFlags.ephemeral.flag)

    def parts(self, *types):
        return [part for part in limits.walk(self.stored.components) if part["type"] in types]

    @property
    def text(self):
        text = "\n".join(part["content"] for part in self.parts(limits.TEXT))
        return text.replace("\u00a0", " ")

    @property
    def alt(self):
        return "".join(i["description"] for p in self.parts(limits.GALLERY) for i in p["items"])

    @property
    def png(self):
        [attachment] = self.stored.attachments
        return self.world.env.backend.cdn.get(attachment["url"])

    @property
    def controls(self):
        return self.parts(limits.BUTTON, limits.SELECT)

    @property
    def labels(self):
        return [button.get("label") for button in self.parts(limits.BUTTON)]

    def payloads(self, scope="play"):
        """Those of the enabled controls."""
        ids = [control["custom_id"] for control in self.controls if not control.get("disabled")]
        return [payload_of(custom_id) for custom_id in ids if custom_id.startswith(f"{scope}:")]

    def control(self, name):
        """By payload or by label."""
        for control in self.controls:
            if name in (payload_of(control["custom_id"]), control.get("label")):
                return control
        raise AssertionError(f"no {name!r} among {self.labels} in:\n{self.text}")

    def options(self, name):
        return [option["value"] for option in self.control(name).get("options", ())]

    def tap(self, player, name, *values):
        control = self.control(name)
        assert not control.get("disabled"), f"{name!r} is disabled"
        assert set(values) <= set(self.options(name))
        return Tap(player, self, control["custom_id"], values)

    async def press(self, player, name, *values):
        return await self.world.send(self.tap(player, name, *values))


def payload_of(custom_id):
    return custom_id.rsplit(":", 1)[1]


class Answer:
    """What came of an interaction."""

    def __init__(self, world, result):
        self.world = world
        self.result = result

    @property
    def private(self):
        """The private message that it opened or changed, if any."""
        messages = [m for m in (self.result.response, *self.result.followups) if m and m.ephemeral]
        return self.world.seen(messages[-1]) if messages else None

    @property
    def said(self):
        return self.private.text if self.private else ""


class World:
    def __init__(self, env, database, names):
        self.env = env
        self.database = database
        self.guild = env.create_guild("Tablée")
        self.channel = self.guild.create_text_channel("games")
        self.players = [self.guild.add_member(env.create_user(name)) for name in names]
        self.locale = "en-US"
        self.locales = {}  # By user id, for those who differ.
        self.answers = []
        self.pace = 0.5  # Seconds a press: as fast as the bot allows for long.
        self.expect_errors = False
        self.expect_unanswered = False
        self._held = None
        self._emit = env.backend.emit
        env.backend.emit = self._intercept

    def _intercept(self, event, payload):
        if event == "INTERACTION_CREATE":
            payload["locale"] = self.locales.get(int(payload["member"]["user"]["id"]), self.locale)
            if self._held is not None:
                self._held.append(payload)
                return
        self._emit(event, payload)

    # Acting

    def newcomer(self, name="Zoé", **permissions):
        role = self.guild.create_role(name, permissions=discord.Permissions(**permissions))
        return self.guild.add_member(self.env.create_user(name), roles=[role])

    async def slash(self, player, command, channel=None, /, **options):
        return self._answer(await player.slash(channel or self.channel, command, **options))

    async def send(self, tap):
        """Whether or not the message still has that control, as from a phone that is behind."""
        kind = limits.SELECT if tap.values else limits.BUTTON
        data = {"custom_id": tap.custom_id, "component_type": kind}
        if tap.values:
            data["values"] = list(tap.values)
        stored = tap.message.stored
        if self._held is None:
            self.env.backend.advance_clock(self.pace)
        return self._answer(await actors._component_interaction(tap.player, stored, data))

    async def press(self, player, name, *values):
        """On the live board."""
        return await self.board().press(player, name, *values)

    def _answer(self, result):
        self.answers.append(result)
        return Answer(self, result)

    @contextlib.asynccontextmanager
    async def at_once(self):
        """The block's interactions reach the bot in one turn of the event loop."""
        held = self._held = []
        try:
            yield
        finally:
            self._held = None
        for payload in held:
            self._emit("INTERACTION_CREATE", payload)
        await self.env.settle()

    def stall(self, seconds):
        """Call from a worker thread to make its work count as slow on simcord's clock."""
        if seconds:
            self.env.backend.advance_clock(seconds)
            time.sleep(0.15)  # Lets the loop run the timers that have just come due.

    def lag(self, *seconds):
        """Delay the next interaction requests, one value each; simcord's own never even yield."""
        adapter, delays = self.env._webhook_adapter, iter(seconds)
        request = adapter.request

        async def delayed(*args, **kwargs):
            await asyncio.to_thread(self.stall, next(delays, 0))
            return await request(*args, **kwargs)

        adapter.request = delayed

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def deny(self, channel, **permissions):
        """Take permissions from the bot; with none, give them all back."""
        backend, denied = self.env.backend, discord.Permissions(**permissions).value
        overwrite = Overwrite(target_id=backend.bot_user.id, type=1, allow=0, deny=denied)
        backend.set_overwrite(channel.id, overwrite)

    async def restart(self, *, after=0):
        await self.env.bot.close()
        self.env.backend.advance_clock(after)
        await self.env.restart_bot(create_bot(self.database))

    async def arrange(self, state):
        """Put the running game in this position, and show it."""
        snapshot = await self.snapshot()
        table = replace(snapshot.table, version=snapshot.table.version + 1)
        position, now = snapshot.game.codec.dump_position(state), self.env.now().timestamp()
        revision = Revision(snapshot.revision + 1, now, None, "", pack(()), pack(()), position)
        await self.store.save(table, revision)
        await self.slash(self.players[0], "table board")

    # Looking

    @property
    def store(self):
        return self.env.bot.store

    def seen(self, message):
        return Seen(self, self.env.backend.get_message(message.channel_id, message.id))

    def messages(self, channel=None):
        """The bot's public messages, oldest first."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        mine = [Seen(self, m) for m in stored if m.author_id == self.env.backend.bot_user.id]
        return [message for message in mine if not message.private]

    def boards(self, channel=None):
        return [message for message in self.messages(channel) if message.payloads()]

    def board(self, channel=None):
        """There is never more than one."""
        [board] = self.boards(channel)
        return board

    async def snapshot(self, channel=None):
        """The table of the channel's latest board."""
        *_, last = (m for m in self.messages(channel) if m.payloads() or m.payloads("table"))
        return await self.store.load(last.controls[0]["custom_id"].split(":")[1])

    async def state(self):
        return (await self.snapshot()).state

    async def revision(self):
        return (await self.snapshot()).revision

    async def holders(self):
        return [seat.name for seat in (await self.snapshot()).table.seats]

    async def board_is_current(self):
        shown = self.board().text, self.board().alt, self.board().payloads()
        await self.slash(self.players[0], "table board")
        return shown == (self.board().text, self.board().alt, self.board().payloads())

    def sent(self):
        """The body of every message sent or edited."""
        bodies = [request.json for request in self.env.http_requests]
        bodies = [body.get("data", body) for body in bodies if isinstance(body, dict)]
        return [body for body in bodies if "components" in body]

    def pinged(self):
        """Everyone whom a message was allowed to notify."""
        return {int(u) for body in self.sent() for u in body["allowed_mentions"].get("users", ())}


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@contextlib.asynccontextmanager
async def open_world(database, names=("Alice", "Bruno", "Chloé", "Denis")):
    """At the end: no error was logged, all was answered, and every message kept to the limits."""
    bot, env, errors = create_bot(database), None, Errors()
    options = {"approved_intents": discord.Intents.default(), "settle_timeout": 15}
    logging.getLogger().addHandler(errors)
    try:
        async with simcord.run(bot, **options) as env:
            world = World(env, database, names)
            world.errors = errors.records
            await env.settle()
            yield world
            if errors.records and not world.expect_errors:
                raise AssertionError(errors.format(errors.records[0]))
            assert world.expect_unanswered or all(r.acknowledged for r in world.answers)
            for body in world.sent():
                limits.check_message(body)
            assert all(len(f) <= limits.UPLOAD_BYTES for f in env.backend.cdn._blobs.values())
    finally:  # simcord never does this, and an open connection blocks the exit.
        logging.getLogger().removeHandler(errors)
        await (env.bot if env else bot).close()


async def due_player(world, rng):
    snapshot = await world.snapshot()
    due = {snapshot.table.seats[seat].person for seat in snapshot.game.due(snapshot.state)}
    return rng.choice([player for player in world.players if player.id in due])
