"""What stands between the bot and simcord: what Discord does and simcord does not, and faults."""

from collections import Counter
from datetime import datetime
from fnmatch import fnmatch

import discord
from simcord.backend.errors import BackendError
from simcord.http import router

CHANNEL_WRITES, WINDOW = 5, 5
NONCE_LIFE = 120
OLD, OLD_EDITS = 3600, 3  # A message this old takes only a few more edits.


class Wire:
    def __init__(self, env):
        self.env = env
        self.writes = {}  # By channel, the time of each post, edit or deletion.
        self.lost_replies = []  # A method and a path each: Discord acts, then answers 502.
        self.cut_after = None  # Requests that still get through, before the process is killed.
        self.on_cut = None
        self.is_cut = False
        self._nonces = {}
        self._old_edits = Counter()
        env.backend.wire = self

    def carry(self, backend, method, path, **details):
        if self.cut_after == 0 and not self.is_cut:
            self._cut()
        if self.is_cut:
            raise BackendError(503, 0, "the process is dead")
        now = self.env.now().timestamp()
        if method != "GET" and fnmatch(path, "/channels/*/messages*"):
            self.writes.setdefault(path.split("/")[2], []).append(now)
        self._apply_discords_rules(now, method, path.split("/")[1:], details.get("files"))
        result = self._once_a_nonce(now, backend, method, path, **details)
        if self.cut_after is not None:
            self.cut_after -= 0.5  # Half a request is one that Discord took, and nobody heard back.
            if self.cut_after == 0:
                self._cut()
                raise BackendError(503, 0, "the process is dead")
            self.cut_after -= 0.5
        for lost in self.lost_replies:
            if lost[0] == method and fnmatch(path, lost[1]):
                self.lost_replies.remove(lost)
                raise BackendError(502, 0, "Bad Gateway")
        return result

    def _apply_discords_rules(self, now, method, words, files):
        backend = self.env.backend
        if words[0] == "webhooks" and words[2] in backend.interaction_tokens:
            interaction = backend.interactions[backend.interaction_tokens[words[2]]]
            if backend.now_iso() >= interaction.expires_at:
                raise BackendError(401, 50027, "Invalid Webhook Token")
            if method == "PATCH":
                self._require_editable(backend.get_channel(interaction.channel_id))
        if words[0] != "channels" or not (channel := backend.channels.get(int(words[1]))):
            return
        allowed = self._permissions(channel)
        is_private = channel.type == discord.ChannelType.private_thread.value
        if is_private and backend.bot_user.id not in channel.thread_members:
            raise BackendError(403, 50001, "Missing Access")
        if files and not allowed.attach_files:
            raise BackendError(403, 50013, "Missing Permissions")
        if method == "POST" and (thread := channel.thread_metadata):
            if thread.locked:
                raise BackendError(403, 160005, "Thread is locked")
            thread.archived = False
        if method == "PATCH" and (message := backend.messages[channel.id].get(int(words[-1]))):
            self._require_editable(channel)
            if now - datetime.fromisoformat(message.timestamp).timestamp() > OLD:
                self._old_edits[message.id] += 1
                if self._old_edits[message.id] > OLD_EDITS:
                    raise BackendError(429, 30046, "Too many edits to old messages")

    def _permissions(self, channel):
        backend = self.env.backend
        if not channel.guild_id:
            return discord.Permissions(attach_files=True)
        value = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id)
        return discord.Permissions(value)

    def _require_editable(self, channel):
        if (thread := channel.thread_metadata) and thread.locked:
            raise BackendError(403, 160005, "Thread is locked")
        if thread and thread.archived:
            raise BackendError(400, 50083, "Thread is archived")

    def _cut(self):
        self.is_cut = True
        self.on_cut()

    def _once_a_nonce(self, now, *request, **details):
        body = details.get("json")
        nonce = isinstance(body, dict) and body.get("enforce_nonce") and body["nonce"]
        if nonce in self._nonces and now < self._nonces[nonce][0] + NONCE_LIFE:
            return self._nonces[nonce][1]
        result = _dispatch(*request, **details)
        if nonce:
            self._nonces[nonce] = now, result
        return result

    def check_rates(self):
        for times in self.writes.values():
            for first, one_too_many in zip(times, times[CHANNEL_WRITES:], strict=False):
                assert one_too_many - first >= WINDOW, "a channel was written to too fast"
        self.writes.clear()


def _through_the_wire(backend, *request, **details):
    wire = getattr(backend, "wire", None)
    return (wire.carry if wire else _dispatch)(backend, *request, **details)


_dispatch, router.dispatch = router.dispatch, _through_the_wire
