"""The real bot on a simulated server, with what simcord lacks: locales, races, lag, restarts.

It leans on simcord's internals, which is why that version is pinned.
"""

import asyncio
import contextlib
import dataclasses
import itertools
import logging
import time
from datetime import datetime
from typing import Any, NamedTuple
from unittest.mock import patch

import discord
import simcord
from msgspec.structs import replace
from simcord import actors
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle, GuildHandle

from bot import create_bot
from bot.demo.outside import USER_INSTALL
from bot.demo.wire import offered
from bot.store import Change, Revision, StoreError
from rules.saving import pack
from tests import limits
from tests.wire import Wire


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

    @property
    def at(self):
        return datetime.fromisoformat(self.stored.timestamp).timestamp()

    def parts(self, *types):
        return [part for part in limits.walk(self.stored.components) if part["type"] in types]

    @property
    def text(self):
        text = "\n".join(part["content"] for part in self.parts(limits.TEXT))
        return (text or self.stored.content or "").replace("\u00a0", " ")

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
        answer = await self.world.send(self.tap(player, name, *values))
        assert not answer.dropped
        return answer


def payload_of(custom_id):
    return custom_id.rsplit(":", 1)[1]


class Answer:
    """What came of an interaction."""

    def __init__(self, world, result):
        self.world = world
        self.result = result

    @property
    def dropped(self):
        return self.result is None

    @property
    def private(self):
        """The private message that it opened or changed, if any."""
        assert not self.dropped, "Discord dropped this press"
        messages = [m for m in (self.result.response, *self.result.followups) if m and m.ephemeral]
        return self.world.seen(messages[-1]) if messages else None

    @property
    def form(self):
        """The inputs of the form that it opened, by name."""
        labels = self.result.modal["components"]
        return {label["component"]["custom_id"]: label["component"] for label in labels}

    @property
    def prefilled(self):
        return {
            name: [option["value"] for option in field["options"] if option.get("default")]
            if "options" in field
            else field.get("value", "")
            for name, field in self.form.items()
        }

    async def submit(self, player, values=()):
        """Send the form, with these fields changed."""
        world, values = self.world, self.prefilled | dict(values)
        world.env.backend.advance_clock(world.pace)
        actor = player if self.result._interaction.guild_id else player.user
        return await world._answer(await actor.submit_modal(self.result, values))

    @property
    def said(self):
        return self.private.text if self.private else ""


class SimulatedTime(simcord.Env):
    """Timers follow the simulated clock alone. simcord would sit out the short ones."""

    def number_commands_apart(self):
        """Frozen releases hold the ids that follow four commands, so a fifth may not shift them."""
        register, ids = self.backend.register_commands, itertools.count(1)
        for _ in range(4):
            self.backend.snowflake()

        def register_apart(guild, payloads):
            with patch.object(self.backend, "snowflake", ids.__next__):
                return register(guild, payloads)

        self.backend.register_commands = register_apart

    def _schedule_timer(self, record, *details):
        if record.when - self._virtual_time < 0.001:  # Meant for now.
            super()._schedule_timer(record, *details)

    async def _settle_internal(self, **options):
        """Only a task's end wakes simcord. After a mere callback, it would sleep on for 50 ms."""
        await super()._settle_internal(**options | {"idle": 0.003})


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
        self.taps = []
        self.dropped = []
        self.last_heard = {}  # By person, the time of their last press or command.
        self.panels_answered = {}  # By person, their latest panel with a picture, and its time.
        self.pace = 0.5  # Seconds a press: as fast as the bot allows for long.
        self.waits_for_the_board = True  # If it is held back, before the next press.
        self.wire = Wire(env)
        self.expect_errors = False
        self.expect_unanswered = False
        self._held = None
        self._emit = env.backend.emit
        env.backend.emit = self._intercept

    def _intercept(self, event, payload):
        if event == "INTERACTION_CREATE":
            person = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = self.locales.get(person, self.locale)
            self.last_heard[person] = self.env.now().timestamp()
            if self._held is not None:
                self._held.append(payload)
                return
        self._emit(event, payload)

    # Acting

    def newcomer(self, name="Zoé", **permissions):
        role = self.guild.create_role(name, permissions=discord.Permissions(**permissions))
        return self.guild.add_member(self.env.create_user(name), roles=[role])

    async def slash(self, player, command, channel=None, /, **options):
        channel = channel or self.channel
        if channel.guild is None:
            return await self._answer(await player.user.slash(command, **options))
        backend, (name, leaf) = self.env.backend, command.split()
        if channel.guild.id != self.guild.id and self.wire.outside.is_outside(channel.id):
            installs = backend.find_command(name, None)["integration_types"]
            assert USER_INSTALL in installs, f"Discord does not offer /{name} here"
        if channel.guild.id in backend.commands:  # simcord would let its group hide the global one.
            groups = (backend.find_command(name, scope) for scope in (channel.guild.id, None))
            root = next(g for g in groups if leaf in [option["name"] for option in g["options"]])
            asking = actors._slash_resolved(player, channel, command, options, root)
            return await self._answer(await asking)
        return await self._answer(await player.slash(channel, command, **options))

    async def go_outside(self, kind="group"):
        """The host switches user install on, and the players move to a group or another server."""
        outside, users = self.wire.outside, [player.user for player in self.players]
        if USER_INSTALL not in outside.installs:
            outside.installs.add(USER_INSTALL)
            await self.restart()
        create = outside.new_group if kind == "group" else outside.new_server
        channel = create(kind, [user.id for user in users])
        guild = GuildHandle(self.env, self.env.backend.get_guild(channel.guild_id))
        self.players = [actors.MemberActor(self.env, guild, user) for user in users]
        self.channel = ChannelHandle(self.env, guild, channel)

    async def send(self, tap):
        """As Discord does, this drops a press whose control is no longer on its message."""
        if not offered(self.env.backend, tap.message.stored, tap.custom_id):
            self.dropped.append(tap)
            return Answer(self, None)
        return await self.send_overtaken(tap)

    async def send_overtaken(self, tap):
        """A press that Discord accepted just before an edit, and that reaches the bot after it."""
        kind = limits.SELECT if tap.values else limits.BUTTON
        data = {"custom_id": tap.custom_id, "component_type": kind}
        if tap.values:
            data["values"] = list(tap.values)
        stored = tap.message.stored
        if self._held is None:
            self.env.backend.advance_clock(self.pace)
        self.taps.append(tap)
        on_a_server = self.env.backend.get_channel(stored.channel_id).guild_id
        actor = tap.player if on_a_server else tap.player.user
        answer = await self._answer(await actors._component_interaction(actor, stored, data))
        if answer.private and answer.private.alt:
            self.panels_answered[tap.player.id] = answer.private, self.last_heard[tap.player.id]
        return answer

    async def press(self, player, name, *values):
        """On the live board."""
        return await self.board().press(player, name, *values)

    async def _answer(self, result):
        self.answers.append(result)
        await self._let_the_board_catch_up()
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
        await self._let_the_board_catch_up()

    async def _let_the_board_catch_up(self):
        channel = self.env.bot.publisher.channel
        while self.waits_for_the_board and (channel.refresher or channel.cards.refresher):
            await self.wait(1)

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

    def open_thread(self, *, private=False, parent=None):
        """As a player would."""
        backend, parent = self.env.backend, parent or self.channel
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        thread = backend.create_thread(parent.id, "aside", self.players[0].id, type=kind.value)
        for player in self.players:
            backend.add_thread_member(thread.id, player.id)
        return self.handle(thread.id)

    def handle(self, channel_id):
        return ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id))

    async def set_thread(self, thread, **state):
        self.env.backend.edit_channel(thread.id, {}, thread_metadata=state)
        await self.env.settle()

    def deny(self, channel, player=None, **permissions):
        """Take permissions from the bot or a player; with none, give them all back."""
        backend, denied = self.env.backend, discord.Permissions(**permissions).value
        overwrite = Overwrite(
            target_id=(player or backend.bot_user).id, type=1, allow=0, deny=denied
        )
        backend.set_overwrite(channel.id, overwrite)

    async def restart(self, *, after=0):
        await self.env.bot.close()
        self.env.backend.advance_clock(after)
        self.wire.check_rates()  # A new process cannot know of the last one's writes.
        await self.env.restart_bot(create_bot(self.database))

    @contextlib.asynccontextmanager
    async def killed_after(self, requests):
        """The bot dies that far into the block, if it gets so far, and is then started again."""

        async def dead(*_):
            raise StoreError("The process is dead.")

        def kill():
            self.store._db.transaction = self.store._db.commit = dead
            self.env.bot.tables.scheduler._job = None
            self.env.bot.tables.tournament_scheduler._job = None

        errors, panels = len(self.errors), dict(self.panels_answered)
        self.wire.cut_after, self.wire.on_cut = requests, kill
        yield
        await self.env.bot.close()
        if self.wire.is_cut:
            del self.errors[errors:]
            self.answers.clear()
            # A panel that was sent as the bot died was never stored, and cannot be followed.
            self.panels_answered = dict(panels.items() & self.panels_answered.items())
        self.wire.cut_after, self.wire.is_cut = None, False
        await self.restart()

    async def arrange(self, state):
        """Put the running game in this position, and show it."""
        snapshot = await self.snapshot()
        position, now = snapshot.game.codec.dump_position(state), self.env.now().timestamp()
        revision = Revision(
            snapshot.revision + 1, now, None, "", pack(()), pack(()), position, False
        )
        await self.store.save(following(snapshot, revision, wake=now + 20))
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

    def calls(self, channel=None):
        return [message for message in self.messages(channel) if message.text.startswith("🔔")]

    def board(self, channel=None):
        """There is never more than one."""
        [board] = self.boards(channel)
        return board

    async def snapshot(self, channel=None):
        """The table of the channel's latest board."""
        *_, last = (
            m
            for m in self.messages(channel)
            if m.controls and not m.stored.content and "sit" not in m.payloads("table")
        )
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
        return [body for body in bodies if "allowed_mentions" in body]

    def pinged(self):
        """Everyone whom a message was allowed to notify."""
        return {int(u) for body in self.sent() for u in body["allowed_mentions"].get("users", ())}


def following(snapshot, revision=None, *, wake=0.0, **saved):
    """The change that saves a table's next version, behind the bot's back."""
    table = replace(snapshot.table, version=snapshot.table.version + 1)
    recent = (revision, *snapshot.recent) if revision else snapshot.recent
    snapshot = dataclasses.replace(snapshot, table=table, recent=recent)
    return Change(snapshot, wake, moved=bool(revision), **saved)


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@contextlib.asynccontextmanager
async def open_world(database, names=("Alice", "Bruno", "Chloé", "Denis"), prepare=None):
    """At the end: no error was logged, all was answered, and every message kept to the limits."""
    bot, env, errors = create_bot(database), None, Errors()
    options = {"approved_intents": discord.Intents.default(), "settle_timeout": 15}
    logging.getLogger().addHandler(errors)
    running = simcord.run(bot)
    running._env = SimulatedTime(bot, **options)
    running._env.number_commands_apart()
    try:
        async with running as env:
            world = World(env, database, names)
            world.errors = errors.records
            if prepare:  # Before the bot hears of the server.
                prepare(world)
            await env.settle()
            yield world
            if errors.records and not world.expect_errors:
                raise AssertionError(errors.format(errors.records[0]))
            assert world.expect_unanswered or all(r.acknowledged for r in world.answers)
            world.wire.check_rates()
            assert not world.wire.outside.trespasses
            for body in world.sent():
                limits.check_message(body)
            for form in filter(None, (result.modal for result in world.answers)):
                limits.check_form(form)
            assert all(len(f) <= limits.UPLOAD_BYTES for f in env.backend.cdn._blobs.values())
    finally:  # simcord never does this, and an open connection blocks the exit.
        logging.getLogger().removeHandler(errors)
        await (env.bot if env else bot).close()


async def due_player(world, rng):
    snapshot = await world.snapshot()
    due = {snapshot.table.seats[seat].person for seat in snapshot.game.due(snapshot.state)}
    return rng.choice([player for player in world.players if player.id in due])
