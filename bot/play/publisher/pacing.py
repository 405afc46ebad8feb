"""Keeps the bot's own writes within each channel's rate. Answers to presses do not count."""

from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.locks import Locks
from bot.play.outlets import TimedOut, Undelivered

MOST_WRITES = 5
WINDOW = 5.1  # Seconds: Discord's five, and a margin for its clock.


class TooSoon(Exception):
    """It is raised and not slept through, so that the latest state is shown when time comes."""

    def __init__(self, delay: float) -> None:
        self.delay = delay


class Pacer:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.writes: OrderedDict[int, list[float]] = OrderedDict()  # Their times, by channel.

    def require_room(self, channel: int) -> None:
        if len(recent := self._recent(channel)) >= MOST_WRITES:
            raise TooSoon(min(recent) + WINDOW - self._clock())

    @contextmanager
    def write(self, channel: int) -> Iterator[None]:
        """A write counts from its end, since Discord may have taken it at any time until then."""
        self.require_room(channel)
        began = self._clock()
        self._note(channel, [*self._recent(channel), began])
        try:
            yield
        finally:
            others = self._recent(channel)
            if began in others:
                others.remove(began)
            self._note(channel, [*others, self._clock()])

    def _recent(self, channel: int) -> list[float]:
        now = self._clock()
        return [at for at in self.writes.get(channel, ()) if at <= now < at + WINDOW]

    def _note(self, channel: int, times: list[float]) -> None:
        self.writes[channel] = times
        self.writes.move_to_end(channel)
        while self.writes and not self._recent(next(iter(self.writes))):
            self.writes.popitem(last=False)


class SlowLanes:
    """Each lane takes one request at a time, of a kind that Discord can put off for minutes.

    discord.py sleeps through that wait and then sends the request again, so no other may pile up.
    """

    def __init__(self) -> None:
        self._locks = Locks()
        self._late: set[Hashable] = set()

    @asynccontextmanager
    async def enter(self, lane: Hashable) -> AsyncIterator[None]:
        async with self._locks[lane]:
            if lane in self._late:
                raise Undelivered("an earlier request is still under way")
            try:
                yield
            except TimedOut as late:
                self._late.add(lane)
                late.request.add_done_callback(lambda _: self._late.discard(lane))
                raise
