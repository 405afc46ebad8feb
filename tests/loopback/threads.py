"""Threads that the bot opens from a message, and the wait that Discord can put on that."""

import time

from tests.loopback.errors import RateLimited, Refused

THREAD_EXISTS = 400, 160004, "A thread has already been created for this message"


class Threads:
    def __init__(self, messages):
        self.names = {}  # By thread.
        self.members = set()  # Each is a thread and a person.
        self.wait = 0  # None is opened for this many seconds, from the first request.
        self._closed_until = None
        self._messages = messages

    async def open(self, body, channel, id):
        self._closed_until = self._closed_until or time.time() + self.wait
        if (wait := self._closed_until - time.time()) > 0:
            raise RateLimited(wait, everywhere=False)
        card = self._messages._message(channel, id)
        if card.id in self.names:
            raise Refused(*THREAD_EXISTS)
        self._messages.new_channel(card.id, self._messages.channels[card.channel_id].guild)
        self.names[card.id] = body["name"]
        return {"id": str(card.id)}

    async def add_member(self, body, channel, person):
        self.members.add((self._messages._channel(channel).id, int(person)))
