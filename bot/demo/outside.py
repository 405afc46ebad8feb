"""Places where people have brought the app and the bot is not, as Discord documents them.

simcord has no groups. So each place is a channel of a server that the bot never hears of, and a
group's interactions are stripped of that server.
"""

from collections.abc import Iterable, Mapping
from typing import Any

import discord
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel, Guild

MOST_FOLLOW_UPS = 5
GUILD_INSTALL, USER_INSTALL = 0, 1
PRIVATE_CHANNEL = 2  # It is an interaction's context.
EXTERNAL_APPS = discord.Permissions.use_external_apps.flag
IN_ANSWERS = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)


class _Guilds(dict[int, Guild]):
    """simcord tells a connecting bot of all these values."""

    hidden: frozenset[int] = frozenset()

    def values(self) -> Any:
        return [guild for guild in super().values() if guild.id not in self.hidden]


class Outside:
    def __init__(self, backend: Backend) -> None:
        self.installs = {GUILD_INSTALL}  # The host chooses them in the portal.
        self.groups: set[int] = set()
        self.trespasses: list[str] = []  # The bot should never have made these requests.
        self._backend = backend
        backend.guilds = self._guilds = _Guilds(backend.guilds)
        self._emit = backend.emit
        backend.emit = self._filter  # type: ignore[method-assign]

    def new_server(self, name: str, people: Iterable[int]) -> Channel:
        """Return the one channel of a server that lacks the bot."""
        backend = self._backend
        listeners, backend.subscribers = backend.subscribers, []
        guild = backend.create_guild(name)
        backend.subscribers = listeners
        self._guilds.hidden |= {guild.id}
        guild.roles[guild.id].permissions |= EXTERNAL_APPS
        for person in people:
            backend.add_member(guild.id, person)
        return backend.create_channel(guild.id, name)

    def new_group(self, name: str, people: Iterable[int]) -> Channel:
        group = self.new_server(name, people)
        self.groups.add(group.id)
        return group

    def remove_bot_from(self, guild: int) -> None:
        self._emit("GUILD_DELETE", {"id": str(guild)})
        self._guilds.hidden |= {guild}
        self._backend.commands.pop(guild, None)

    def is_outside(self, channel_id: int) -> bool:
        channel = self._backend.channels.get(channel_id)
        return channel_id in self.groups or bool(
            channel and channel.guild_id in self._guilds.hidden
        )

    def _filter(self, event: str, payload: Mapping[str, Any]) -> None:
        is_hidden = int(payload.get("guild_id") or 0) in self._guilds.hidden
        if not (is_hidden or int(payload.get("channel_id") or 0) in self.groups):
            self._emit(event, payload)
        elif event == "INTERACTION_CREATE":
            self._emit(event, self._as_brought(dict(payload)))

    def _as_brought(self, interaction: dict[str, Any]) -> dict[str, Any]:
        user = interaction["member"]["user"]
        interaction["authorizing_integration_owners"] = {str(USER_INSTALL): user["id"]}
        interaction["app_permissions"] = str(IN_ANSWERS.value)
        if int(channel := interaction["channel_id"]) in self.groups:
            for key in ("guild_id", "guild_locale", "member"):
                del interaction[key]
            interaction["data"].get("resolved", {}).pop("members", None)
            group = {"id": channel, "type": discord.ChannelType.group.value, "recipients": []}
            interaction |= {"user": user, "context": PRIVATE_CHANNEL, "channel": group}
        return interaction

    def check(self, method: str, path: str, body: Any) -> None:
        """Refuse what Discord refuses, and make private what it would."""
        match method, path.split("/")[1:]:
            case _, ["channels", channel_id, *_] if self.is_outside(int(channel_id)):
                self.trespasses.append(f"{method} {path}")
                raise BackendError(403, 50001, "Missing Access")
            case "PUT", ["applications", _, "commands"]:
                if any(set(command["integration_types"]) - self.installs for command in body):
                    raise BackendError(400, 50035, "Invalid Form Body")
            case "POST", ["webhooks", _, token]:
                self._check_post(token, body)
            case "POST", ["interactions", _, token, "callback"] if body["type"] in (4, 5):
                self._check_post(token, body.setdefault("data", {}))

    def _check_post(self, token: str, message: dict[str, Any]) -> None:
        backend = self._backend
        asked = backend.interactions.get(backend.interaction_tokens.get(token, 0))
        if not (asked and asked.guild_id and self.is_outside(asked.channel_id)):
            return
        if len(asked.followup_ids) >= MOST_FOLLOW_UPS:
            self.trespasses.append("a sixth follow-up")
            raise BackendError(400, 40094, "Maximum number of follow up messages")
        rights = backend.compute_permissions(asked.guild_id, asked.user_id, asked.channel_id)
        if not (asked.channel_id in self.groups or rights & EXTERNAL_APPS):
            message["flags"] = (message.get("flags") or 0) | discord.MessageFlags.ephemeral.flag

    def complete(self, path: str, reply: Any) -> Any:
        """simcord's application has no installs."""
        if path == "/oauth2/applications/@me":
            return reply | {"integration_types_config": {str(kind): {} for kind in self.installs}}
        return reply
