"""What stands between the bot and simcord: what Discord does and simcord does not, and faults."""

from fnmatch import fnmatch

from simcord.backend.errors import BackendError
from simcord.http import router

CHANNEL_WRITES, WINDOW = 5, 5
NONCE_LIFE = 120


class Wire:
    def __init__(self, env):
        self.env = env
        self.writes = {}  # By channel, the time of each post, edit or deletion.
        self.lost_replies = []  # A method and a path each: Discord acts, then answers 502.
        self.cut_after = None  # Requests that still get through, before the process is killed.
        self.on_cut = None
        self.is_cut = False
        self._nonces = {}
        env.backend.wire = self

    def carry(self, backend, method, path, **details):
        if self.cut_after == 0 and not self.is_cut:
            self._cut()
        if self.is_cut:
            raise BackendError(503, 0, "the process is dead")
        now = self.env.now().timestamp()
        if method != "GET" and fnmatch(path, "/channels/*/messages*"):
            self.writes.setdefault(path.split("/")[2], []).append(now)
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
