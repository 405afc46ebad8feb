"""A small Discord: one server, four people, their group and the bot, in real time.

simcord's own runner is made for tests: its clock stands still, and it does one thing at a time,
until the bot has nothing left to do. So this joins the bot to simcord's backend without it,
through internals that hold for the pinned version.
"""

import asyncio
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any

import discord
from simcord import _dpy_internals, interactions
from simcord._clock import Clock
from simcord._modal import _modal_submit_nodes
from simcord.backend import Backend, serializers
from simcord.backend.errors import SetupError
from simcord.backend.models import Channel, Interaction, Message
from simcord.enums import InteractionType, OptionType
from simcord.gateway import ShardRouter
from simcord.http import FakeHTTPClient, FakeWebhookAdapter

from bot.demo.commands import File, Invocation
from bot.demo.outside import USER_INSTALL
from bot.demo.wire import Wire, offered
from rules import Refusal

# Ids follow from this order, and a kept database holds them: add to the end of `World.__init__`.
PLAYERS = ("Alice", "Bruno", "Chloé", "David")
CHANNELS = ("games", "lounge")
ANSWER_SECONDS = 3
MESSAGE_LENGTH = 2000
SPARE_FILES = 40  # Kept once replaced, for the tabs that are still fetching them.


class RealClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class WatchedWire(Wire):
    def __init__(self, backend: Backend, after_request: Callable[[], None]) -> None:
        super().__init__(backend)
        self._after_request = after_request

    def carry(self, method: str, path: str, **details: Any) -> Any:
        result = super().carry(method, path, **details)
        self._after_request()
        return result


class World:
    def __init__(self) -> None:
        # Ids are made of the time, which stands still until the server is built.
        backend = self.backend = Backend()
        backend.bot_user.name = "Tablée"
        self.players = {user.id: user.name for user in map(backend.make_user, PLAYERS)}
        self.manager, *members = self.players
        self.guild = backend.create_guild("Tablée", owner_id=self.manager)
        for member in members:
            backend.add_member(self.guild.id, member)
        self.channels = [backend.create_channel(self.guild.id, name) for name in CHANNELS]
        self.direct = {player: backend.get_dm_channel(player) for player in self.players}
        self.wire = WatchedWire(backend, self.note_change)
        self.wire.outside.installs.add(USER_INSTALL)
        self.group = self.wire.outside.new_group("group", self.players)
        backend.clock = RealClock()
        # Nothing of the last run's Discord is left, so the bot must send its commands again.
        self.guild.members[backend.bot_user.id].joined_at = backend.now_iso()

        self.dismissed: set[int] = set()
        self.changed = asyncio.Event()  # Set at the next change, and then replaced.

    async def log_in(self, bot: discord.Client) -> None:
        """The bot opens its store and sends its commands, and hears of no server yet."""
        _dpy_internals.install_http(bot, FakeHTTPClient(self.backend, asyncio.get_running_loop()))
        # For this task and those that it starts, answers to interactions go to the backend too.
        _dpy_internals.set_webhook_adapter(FakeWebhookAdapter(self.backend))
        await bot.login("demo")

    async def connect(self, bot: discord.Client) -> None:
        gateway = ShardRouter(self.backend, _dpy_internals.get_state(bot), bot.dispatch, 1, (0,))
        _dpy_internals.set_guild_ready_timeout(bot, 0)
        _dpy_internals.install_websocket(bot, gateway.websockets[0])
        self.backend.subscribers.append(gateway.feed)
        gateway.identify(0, replay_guilds=True)
        await bot.wait_until_ready()
        while self.guild.id not in self.backend.commands:
            await self.changed.wait()

    def note_change(self) -> None:
        self._drop_history()
        self.changed.set()
        self.changed = asyncio.Event()

    def _drop_history(self) -> None:
        """simcord keeps every request and every picture, for tests to look at."""
        backend = self.backend
        backend.transcript.clear()
        backend.http_requests.clear()
        messages = (m for channel in backend.messages.values() for m in channel.values())
        shown = {file["url"] for message in messages for file in message.attachments}
        for url in [url for url in backend.cdn._blobs if url not in shown][:-SPARE_FILES]:
            del backend.cdn._blobs[url]

    # What a player sees

    def commands(self, guild: int | None = None) -> list[dict[str, Any]]:
        return list(self.backend.commands[guild].values())

    def channels_of(self, player: int) -> list[Channel]:
        """Each channel with its threads, then their direct messages and their group."""
        threads = [self.backend.channels[thread] for thread in self.guild.thread_ids]
        seen = []
        for channel in self.channels:
            seen += [channel, *(thread for thread in threads if thread.parent_id == channel.id)]
        return [*seen, self.direct[player], self.group]

    def messages(self, player: int, channel: Channel) -> list[Message]:
        return [
            message
            for message in self.backend.messages[channel.id].values()
            if message.visible_to(player)
            and message.id not in self.dismissed
            and not message.system_metadata
        ]

    # What a player does

    def chat(self, player: int, channel: Channel, text: str) -> None:
        if len(text) > MESSAGE_LENGTH:
            raise Refusal("demo-too-long", most=MESSAGE_LENGTH)
        self.backend.create_message(channel.id, player, text)
        self.note_change()

    def dismiss(self, player: int, channel: Channel, message_id: int) -> None:
        """As on Discord, the bot is not told."""
        private = (message for message in self.messages(player, channel) if message.is_ephemeral)
        self.dismissed |= {message.id for message in private} & {message_id}
        self.note_change()

    async def press(
        self,
        player: int,
        channel: Channel,
        locale: str,
        message_id: int,
        custom_id: str,
        values: list[str],
    ) -> Interaction:
        message = next((m for m in self.messages(player, channel) if m.id == message_id), None)
        control = message and offered(self.backend, message, custom_id)
        if not (message and control and _can_choose(control, values)):
            raise Refusal("demo-dropped")
        data: dict[str, Any] = {"custom_id": custom_id, "component_type": control["type"]}
        if values:
            data["values"] = values
        return await self._interact(player, channel, locale, data, message)

    async def submit(
        self, player: int, locale: str, opened_by: int, filled: Mapping[str, list[str]]
    ) -> None:
        opening = self.backend.interactions[opened_by]
        if not (form := opening.modal) or opening.user_id != player:
            raise Refusal("demo-dropped")
        channel = self.backend.get_channel(opening.channel_id)
        values: dict[str, Any] = {}
        for field in (label["component"] for label in form["components"]):
            given = filled.get(field["custom_id"], [])
            values[field["custom_id"]] = given if "options" in field else "".join(given)
        try:
            sent = _modal_submit_nodes(form["components"], None, values, {}, channel.id, [])
        except SetupError as error:  # The page checks its fields, so this is not from the page.
            raise ValueError(error) from None
        data = {"custom_id": form["custom_id"], "components": sent}
        pressed = self.backend.messages[channel.id].get(opening.source_message_id or 0)
        await self._interact(player, channel, locale, data, pressed)

    async def run(self, player: int, channel: Channel, locale: str, invocation: Invocation) -> None:
        group = invocation.command.group
        if invocation.command.needs_the_bot and channel.guild_id != self.guild.id:
            raise Refusal("demo-unknown-command", command=f"/{invocation.command.name(locale)}")
        resolved: dict[str, Any] = {}
        options = []
        for option, value in invocation.values:
            if isinstance(value, File):
                value = interactions.store_interaction_attachment(
                    self.backend, channel.id, value.name, value.content, resolved
                )
            elif option["type"] == OptionType.USER:
                user = serializers.user_payload(self.backend.get_user(int(value)))
                resolved.setdefault("users", {})[value] = user
            options.append({"name": option["name"], "type": option["type"], "value": value})
        data = {key: group[key] for key in ("id", "name", "type", "guild_id") if key in group} | {
            "options": interactions.nest_options(group, [invocation.command.leaf["name"]], options),
            "resolved": resolved,
        }
        await self._interact(player, channel, locale, data)

    async def _interact(
        self,
        player: int,
        channel: Channel,
        locale: str,
        data: dict[str, Any],
        pressed: Message | None = None,
    ) -> Interaction:
        """Returns once the bot has answered or deferred, whatever it still has to do."""
        kind = InteractionType.MESSAGE_COMPONENT if pressed else InteractionType.APPLICATION_COMMAND
        record, payload = interactions.base_payload(
            self.backend,
            type=InteractionType.MODAL_SUBMIT if "components" in data else kind,
            channel_id=channel.id,
            guild_id=channel.guild_id,
            user_id=player,
            data=data,
        )
        payload["locale"] = "fr" if locale == "fr" else "en-US"
        if pressed:
            record.source_message_id = pressed.id
            payload["message"] = serializers.message_payload(self.backend, pressed)
        elif "name" in data:
            record.command_name = f"{data['name']} {data['options'][0]['name']}"
        self.backend.emit("INTERACTION_CREATE", payload)
        await self._wait_for_answer(record)
        return record

    async def _wait_for_answer(self, interaction: Interaction) -> None:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                while not interaction.responded:
                    await self.changed.wait()
        except TimeoutError:
            raise Refusal("demo-no-answer") from None


def _can_choose(control: Mapping[str, Any], values: list[str]) -> bool:
    if "options" not in control:
        return not values
    known = {option["value"] for option in control["options"]}
    return 1 <= len(known & set(values)) == len(values) <= control["max_values"]
