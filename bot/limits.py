"""How fast one person may ask for things, and how much the bot takes on at once."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil

from rules import Refusal

MOST_AT_ONCE = 96  # Interactions under way: under two seconds' work for a small machine.
MOST_A_CHANNEL = 12  # So that a channel that Discord keeps waiting cannot take all the room.


class Allowance:
    """`burst` uses at once, earned back at one every `interval` seconds."""

    def __init__(self, clock: Callable[[], float], burst: int, interval: float) -> None:
        self._clock = clock
        self._burst = burst
        self._interval = interval
        self.whole_at: OrderedDict[int, float] = OrderedDict()  # Only for those who have spent.

    def spend(self, person: int) -> None:
        now = self._clock()
        while self.whole_at and next(iter(self.whole_at.values())) <= now:
            self.whole_at.popitem(last=False)
        whole_at = max(self.whole_at.get(person, now), now) + self._interval
        if (wait := whole_at - now - self._burst * self._interval) > 0:
            raise Refusal("too-fast", seconds=ceil(wait))
        self.whole_at[person] = whole_at
        self.whole_at.move_to_end(person)


class Door:
    """Turns work away while too much is under way, since a queue would only grow."""

    def __init__(self) -> None:
        self.inside: Counter[int] = Counter()  # By channel.

    @contextmanager
    def admit(self, channel: int) -> Iterator[None]:
        if self.inside.total() >= MOST_AT_ONCE or self.inside[channel] >= MOST_A_CHANNEL:
            raise Refusal("too-busy")
        self.inside[channel] += 1
        try:
            yield
        finally:
            self.inside[channel] -= 1
            if not self.inside[channel]:
                del self.inside[channel]


class Limits:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.door = Door()
        # Far above real use: these only stop scripts.
        self.presses = Allowance(clock, burst=120, interval=0.5)
        self.heavy_commands = Allowance(clock, burst=10, interval=30)
