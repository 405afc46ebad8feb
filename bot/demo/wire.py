"""Discord's rules that simcord lacks. The tests apply them too, and add faults."""

import re
from base64 import b64decode
from collections import Counter
from collections.abc import Collection
from datetime import datetime
from typing import Any

import discord
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel, Message
from simcord.components import walk_components
from simcord.http import router

from bot.demo.outside import Outside

NONCE_LIFE = 120
OLD_MESSAGE_SECONDS, OLD_MESSAGE_EDITS = 3600, 3  # A message this old takes only a few more edits.
EMOJI_NAME, EMOJI_BYTES, MOST_EMOJIS = re.compile(r"\w{2,32}", re.ASCII), 256 * 1024, 2000


def emoji_file(body: dict[str, Any], taken: Collection[str]) -> bytes:
    """Reads an emoji's upload, or refuses it."""
    image = b64decode(body["image"].partition(",")[2])
    if not EMOJI_NAME.fullmatch(body["name"]) or body["name"] in taken or len(image) > EMOJI_BYTES:
        raise BackendError(400, 50035, "Invalid Form Body")
    if len(taken) >= MOST_EMOJIS:
        raise BackendError(400, 30008, "Maximum number of emojis reached")
    return image


def accept_emojis(body: dict[str, Any], known: Collection[int]) -> None:
    """Discord refuses an id that it never gave, and keeps the others as text."""
    for part in walk_components(body.get("data", body).get("components") or []):
        for control in part.get("options", [part]):
            if own := (control.get("emoji") or {}).get("id"):
                if int(own) not in known:
                    raise BackendError(400, 50035, "Invalid Form Body: Invalid emoji")
                control["emoji"]["id"] = str(own)


def offered(backend: Backend, message: Message, custom_id: str) -> dict[str, Any] | None:
    """Finds the control if it can still be pressed. Otherwise Discord drops the press."""
    thread = backend.get_channel(message.channel_id).thread_metadata
    if message.id not in backend.messages[message.channel_id] or (thread and thread.locked):
        return None
    enabled = (part for part in walk_components(message.components) if not part.get("disabled"))
    return next((part for part in enabled if part.get("custom_id") == custom_id), None)


class Wire:
    """Carries each of the bot's requests to simcord's backend, under Discord's rules."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.emoji_files: dict[str, bytes] = {}  # By id.
        self._nonces: dict[str, tuple[float, Any]] = {}
        self._old_edits: Counter[int] = Counter()
        self.outside = Outside(backend)
        backend.wire = self  # type: ignore[attr-defined]

    def carry(self, method: str, path: str, **details: Any) -> Any:
        now, words = self.backend.clock.now().timestamp(), path.split("/")[1:]
        self.outside.check(method, path, details.get("json"))
        if isinstance(body := details.get("json"), dict):
            if method == "POST" and words[::2] == ["applications", "emojis"]:
                return self._create_emoji(path, body)
            accept_emojis(body, self.backend.application_emojis)
        if words[0] == "webhooks":
            self._check_token(method, words[2])
        elif words[0] == "channels" and (channel := self.backend.channels.get(int(words[1]))):
            self._check_access(channel, has_files=bool(details.get("files")))
            if words[2::2] == ["messages", "threads"] and int(words[3]) in self.backend.channels:
                raise BackendError(400, 160004, "A thread has already been created")
            if method == "POST":
                self._reopen(channel)
            elif method == "PUT":
                self._require_editable(channel)
            elif method == "PATCH" and len(words) == 2:
                return self._edit_thread(channel, details["json"])
            elif method == "PATCH":
                self._check_edit(now, channel, int(words[-1]))
        return self.outside.complete(path, self._send_once(now, method, path, **details))

    def _edit_thread(self, thread: Channel, changes: dict[str, Any]) -> Any:
        """A thread's creator may rename and archive it. simcord would want Manage Threads."""
        if thread.owner_id != self.backend.bot_user.id:
            raise BackendError(403, 50013, "Missing Permissions")
        if changes.get("archived") is False:
            self._reopen(thread)
        self._require_editable(thread)
        named = {"name": changes.get("name", thread.name)}
        state = {"archived": changes.get("archived", False)}
        self.backend.edit_channel(thread.id, named, thread_metadata=state)
        return {}

    def _create_emoji(self, path: str, body: dict[str, Any]) -> Any:
        """simcord would discard the image."""
        backend = self.backend
        image = emoji_file(body, [emoji.name for emoji in backend.application_emojis.values()])
        emoji = _dispatch(backend, "POST", path, json=body)
        self.emoji_files[emoji["id"]] = image
        return emoji

    def _check_token(self, method: str, token: str) -> None:
        backend = self.backend
        if token not in backend.interaction_tokens:
            return
        interaction = backend.interactions[backend.interaction_tokens[token]]
        if interaction.expires_at and backend.now_iso() >= interaction.expires_at:
            raise BackendError(401, 50027, "Invalid Webhook Token")
        if method == "PATCH":
            self._require_editable(backend.get_channel(interaction.channel_id))

    def _check_access(self, channel: Channel, *, has_files: bool) -> None:
        bot = self.backend.bot_user.id
        is_private = channel.type == discord.ChannelType.private_thread.value
        if is_private and bot not in channel.thread_members:
            raise BackendError(403, 50001, "Missing Access")
        if has_files and channel.guild_id:
            allowed = self.backend.compute_permissions(channel.guild_id, bot, channel.id)
            if not discord.Permissions(allowed).attach_files:
                raise BackendError(403, 50013, "Missing Permissions")

    def _reopen(self, channel: Channel) -> None:
        if thread := channel.thread_metadata:
            if thread.locked:
                raise BackendError(403, 160005, "Thread is locked")
            thread.archived = False

    def _check_edit(self, now: float, channel: Channel, message_id: int) -> None:
        if not (message := self.backend.messages[channel.id].get(message_id)):
            return
        self._require_editable(channel)
        if now - datetime.fromisoformat(message.timestamp).timestamp() > OLD_MESSAGE_SECONDS:
            self._old_edits[message.id] += 1
            if self._old_edits[message.id] > OLD_MESSAGE_EDITS:
                raise BackendError(429, 30046, "Too many edits to old messages")

    def _require_editable(self, channel: Channel) -> None:
        if (thread := channel.thread_metadata) and thread.locked:
            raise BackendError(403, 160005, "Thread is locked")
        if thread and thread.archived:
            raise BackendError(400, 50083, "Thread is archived")

    def _send_once(self, now: float, method: str, path: str, **details: Any) -> Any:
        body = details.get("json")
        nonce = body["nonce"] if isinstance(body, dict) and body.get("enforce_nonce") else ""
        if nonce in self._nonces and now < self._nonces[nonce][0] + NONCE_LIFE:
            return self._nonces[nonce][1]
        result = _dispatch(self.backend, method, path, **details)
        if nonce:
            self._nonces[nonce] = now, result
        return result


def _through_the_wire(backend: Backend, method: str, path: str, **details: Any) -> Any:
    if wire := getattr(backend, "wire", None):
        return wire.carry(method, path, **details)
    return _dispatch(backend, method, path, **details)


_dispatch, router.dispatch = router.dispatch, _through_the_wire
