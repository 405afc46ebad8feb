"""The application's emojis, under the same rules as on simcord."""

import contextlib

from simcord.backend.errors import BackendError

from bot.demo import wire
from tests.loopback.errors import Refused
from tests.loopback.records import BOT_USER


class Emojis:
    def __init__(self, ids):
        self._ids = ids
        self.names = {}  # By id.

    async def list(self, body):
        return {"items": [self._payload(id) for id in self.names]}

    async def create(self, body):
        with _refusing():
            wire.emoji_file(body, self.names.values())
        self.names[id := next(self._ids)] = body["name"]
        return self._payload(id)

    def check(self, body):
        if isinstance(body, dict):
            with _refusing():
                wire.accept_emojis(body, self.names)

    def _payload(self, id):
        return {"id": str(id), "name": self.names[id], "user": BOT_USER}


@contextlib.contextmanager
def _refusing():
    try:
        yield
    except BackendError as error:
        raise Refused(error.status, error.code, error.message) from None
