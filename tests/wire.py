"""What stands between the bot and simcord in tests: Discord's rules, its rates, and faults."""

from fnmatch import fnmatch

from simcord.backend.errors import BackendError

from bot.demo import wire

CHANNEL_WRITES, WINDOW = 5, 5


class Wire(wire.Wire):
    def __init__(self, env):
        super().__init__(env.backend)
        self.env = env
        self.writes = {}  # By channel, the time of each post, edit or deletion.
        self.lost_replies = []  # A method and a path each: Discord acts, then answers 502.
        self.cut_after = None  # Requests that still get through, before the process is killed.
        self.on_cut = None
        self.is_cut = False
        self._commit, env.backend.commit_message = env.backend.commit_message, self._commit_message

    def _commit_message(self, message, *, broadcast=True):
        """In a direct message, Discord sends the bot its own private replies too."""
        is_direct = not self.backend.get_channel(message.channel_id).guild_id
        return self._commit(message, broadcast=broadcast or is_direct)

    def carry(self, method, path, **details):
        if self.cut_after == 0 and not self.is_cut:
            self._cut()
        if self.is_cut:
            raise BackendError(503, 0, "the process is dead")
        if method != "GET" and fnmatch(path, "/channels/*/messages*") and "threads" not in path:
            self.writes.setdefault(path.split("/")[2], []).append(self.env.now().timestamp())
        result = super().carry(method, path, **details)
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

    def _cut(self):
        self.is_cut = True
        self.on_cut()

    def check_rates(self):
        for times in self.writes.values():
            for first, one_too_many in zip(times, times[CHANNEL_WRITES:], strict=False):
                assert one_too_many - first >= WINDOW, "a channel was written to too fast"
        self.writes.clear()
