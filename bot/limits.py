"""How fast one person may ask for things, and how much the bot takes on at once."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil

from rules import Refusal

MOST_AT_ONCE = 96  # Requests and pictures: under two seconds' work for a small machine.
MOST_A_CHANNEL = 12  # So that one channel cannot take all the room.


class RateLimit:
    """`burst` uses at once, earned back at one every `interval` seconds."""

    def __init__(self, clock: Callable[[], float], burst: int, interval: float) -> None:
        self._clock = clock
        self._burst = burst
        self._interval = interval
        # When each person will have earned everything back. Only those who have spent are kept.
        self.refilled_at: OrderedDict[int, float] = OrderedDict()

    def spend(self, person: int) -> None:
        now = self._clock()
        while self.refilled_at and next(iter(self.refilled_at.values())) <= now:
            self.refilled_at.popitem(last=False)
        refilled_at = max(self.refilled_at.get(person, now), now) + self._interval
        if (wait := refilled_at - now - self._burst * self._interval) > 0:
            raise Refusal("too-fast", seconds=ceil(wait))
        self.refilled_at[person] = refilled_at
        self.refilled_at.move_to_end(person)


class Capacity:
    """Turns work away while too much is under way, since a queue would only grow."""

    def __init__(self, pictures: Callable[[], int]) -> None:
        self._pictures = pictures  # How many are waiting to be drawn.
        self.under_way: Counter[int] = Counter()  # By channel.

    @contextmanager
    def admit(self, channel: int) -> Iterator[None]:
        load = self.under_way.total() + self._pictures()
        if load >= MOST_AT_ONCE or self.under_way[channel] >= MOST_A_CHANNEL:
            raise Refusal("too-busy")
        self.under_way[channel] += 1
        try:
            yield
        finally:
            self.under_way[channel] -= 1
            if not self.under_way[channel]:
                del self.under_way[channel]


class Limits:
    def __init__(self, clock: Callable[[], float], pictures: Callable[[], int]) -> None:
        self.capacity = Capacity(pictures)
        # Far above real use: these only stop scripts.
        self.presses = RateLimit(clock, burst=120, interval=0.5)
        self.heavy_commands = RateLimit(clock, burst=10, interval=30)
