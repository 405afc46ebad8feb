"""How much a bot may ask of Discord, and of one channel."""

import time
from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from tests.loopback.errors import RateLimited

CHANNEL_WRITES, CHANNEL_SECONDS = 5, 5
GLOBAL_REQUESTS, GLOBAL_SECONDS = 50, 1


@dataclass
class Bucket:
    """Full again `seconds` after its first use."""

    size: int
    seconds: float
    left: int = 0
    refill_at: float = 0

    def take(self):
        if time.time() >= self.refill_at:
            self.left, self.refill_at = self.size, time.time() + self.seconds
        if not self.left:
            return False
        self.left -= 1
        return True

    @property
    def wait(self):
        return round(max(self.refill_at - time.time(), 0) + 0.001, 3)


class Rates:
    def __init__(self):
        self.enforced = True
        # discord.py paces itself by the headers, which hides a bot that writes too often.
        self.announced = True
        self._shut_out = 0
        self._global = Bucket(GLOBAL_REQUESTS, GLOBAL_SECONDS)
        self._channels = defaultdict(partial(Bucket, CHANNEL_WRITES, CHANNEL_SECONDS))

    def shut_out(self, seconds):
        """Answer with a global 429 for so long, from the next request."""
        self._shut_out = seconds

    def charge(self, request):
        if request.by_token or not self.enforced:
            return
        if self._shut_out:
            self._global.left, self._global.refill_at = 0, time.time() + self._shut_out
            self._shut_out = 0
        if not self._global.take():
            raise RateLimited(self._global.wait, everywhere=True)
        if request.is_channel_write and not (bucket := self._channels[request.channel]).take():
            raise RateLimited(bucket.wait, everywhere=False)

    def headers(self, request):
        if not (self.enforced and self.announced and request.is_channel_write):
            return {}
        bucket = self._channels[request.channel]
        return {
            "X-RateLimit-Bucket": "channel-writes",
            "X-RateLimit-Limit": str(bucket.size),
            "X-RateLimit-Remaining": str(bucket.left),
            "X-RateLimit-Reset": f"{bucket.refill_at:.3f}",
            "X-RateLimit-Reset-After": str(bucket.wait),
        }
